package ricochet.read.files;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import ricochet.support.Failure;
import ricochet.support.storage.Listing;
import ricochet.support.storage.Storage;

/**
 * Refuses the folders of Delta, Iceberg, Hudi and Spark's streaming sinks. A log says which of their files and rows
 * count, so reading the files would bring deleted and uncommitted rows back. Databricks marks a write that
 * did not finish in a like way.
 */
final class TableLogs {
    /** The folder that holds each kind of log, and what it makes of the folder above it. */
    private static final Map<String, String> LOGS = new TreeMap<>(Map.of(
            "_delta_log", "a Delta table",
            ".hoodie", "a Hudi table",
            "_spark_metadata", "the output of a Spark stream",
            "metadata", "an Iceberg table"));

    private static final String STARTED = "_started_";

    private final Set<Path> checked = new HashSet<>();

    /** A usage failure if a folder, or a file that a glob matches, lies anywhere inside such a folder. */
    void refuseAbove(FileSystem storage, FileStatus match) throws IOException {
        for (Path folder : Listing.ancestors(match.getPath())) {
            if (!checked.add(folder)) {
                return;
            }
            refuseLog(storage, folder, name -> Listing.holds(storage, folder, name));
            if (!match.isDirectory() && folder.equals(match.getPath().getParent())) {
                refuseUncommitted(folder, Listing.names(List.of(storage.listStatus(folder))));
            }
        }
    }

    /** A usage failure if the folder, which holds these names, has a log or a write that did not finish. */
    static void refuse(FileSystem storage, Path folder, Set<String> names) throws IOException {
        refuseLog(storage, folder, names::contains);
        refuseUncommitted(folder, names);
    }

    private static void refuseUncommitted(Path folder, Set<String> names) {
        for (String name : names) {
            if (name.startsWith(STARTED) && !names.contains(name.replace(STARTED, "_committed_"))) {
                throw Failure.usage(Storage.display(folder) + " holds the files of a write that did not finish (it has "
                        + name + " and no " + name.replace(STARTED, "_committed_")
                        + "); wait for that write, or remove its files with Databricks' VACUUM");
            }
        }
    }

    private static void refuseLog(FileSystem storage, Path folder, Predicate<String> holds) throws IOException {
        for (Map.Entry<String, String> log : LOGS.entrySet()) {
            if (holds.test(log.getKey()) && isLog(storage, new Path(folder, log.getKey()))) {
                throw Failure.usage(Storage.display(folder) + " is " + log.getValue() + " (it has " + log.getKey()
                        + "), and its files may hold deleted or uncommitted rows; read it with --table, or with Spark's"
                        + " own reader and write.format(\"ricochet\")");
            }
        }
    }

    /** Anybody may have a folder named {@code metadata}, so that one must have Iceberg's files in it. */
    private static boolean isLog(FileSystem storage, Path log) throws IOException {
        return !log.getName().equals("metadata")
                || Listing.names(Listing.children(storage, log)).stream()
                        .anyMatch(name -> name.matches(".*\\.metadata\\.json(\\.gz)?"));
    }
}
