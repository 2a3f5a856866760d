package ricochet.read.files;

import java.io.IOException;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import ricochet.support.Failure;
import ricochet.support.storage.Listing;
import ricochet.support.storage.Storage;

/**
 * Refuses the folders of Delta, Iceberg, Hudi and Spark's streaming sinks. A log says which of their files and rows
 * count, so reading the files would bring deleted and uncommitted rows back.
 */
final class TableLogs {
    /** The folder that holds each kind of log, and what it makes of the folder above it. */
    private static final Map<String, String> LOGS = new TreeMap<>(Map.of(
            "_delta_log", "a Delta table",
            ".hoodie", "a Hudi table",
            "_spark_metadata", "the output of a Spark stream",
            "metadata", "an Iceberg table"));

    private final Set<Path> checked = new HashSet<>();

    /** A usage failure if the path lies anywhere inside such a folder. */
    void refuseAbove(FileSystem storage, Path path) throws IOException {
        for (Path folder : Listing.ancestors(path)) {
            if (!checked.add(folder)) {
                return;
            }
            refuse(storage, folder, name -> Listing.holds(storage, folder, name));
        }
    }

    /** A usage failure if the folder, which holds these names, has a log. */
    static void refuse(FileSystem storage, Path folder, Predicate<String> holds) throws IOException {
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
