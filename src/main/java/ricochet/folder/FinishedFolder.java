package ricochet.folder;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import ricochet.support.Failure;
import ricochet.support.Numbers;
import ricochet.support.storage.Listing;
import ricochet.support.storage.Storage;

/** An output folder that has its manifest. */
public record FinishedFolder(Path path, Manifest manifest) {
    /** A usage failure if the folder holds prompts, or is of a later format. A failure if it is damaged. */
    public static FinishedFolder open(Path path, FileSystem storage) throws IOException {
        Manifest manifest = Manifest.read(storage, path);
        if (manifest.command().equals("prompts")) {
            throw Failure.usage(Storage.display(path)
                    + " was written by prompts; expected the output folder of solve, generate, curate or census");
        }
        FinishedFolder folder = new FinishedFolder(path, manifest);
        folder.damage(storage).ifPresent(damage -> {
            throw Failure.failed(folder + " is damaged: " + damage + "; restore it, or run it again with --overwrite");
        });
        return folder;
    }

    /**
     * Which table has lost or gained a file, if any. Releases up to 1.2.0 recorded no numbers, but left no table empty.
     * Their folders may lack a whole table other than the results, since reading that one fails anyway.
     */
    public Optional<String> damage(FileSystem storage) throws IOException {
        Map<String, Long> recorded = Objects.requireNonNullElse(manifest.tableFiles(), Map.of());
        for (Table table : Stream.of(Table.values()).filter(manifest::has).toList()) {
            Long written = recorded.get(table.folder());
            long found = countFiles(storage, path(table));
            if (written == null && found == 0 && (table == Table.RESULTS || storage.exists(path(table)))) {
                return Optional.of("it has no " + table.folder());
            } else if (written != null && found != written) {
                String wrote = "its run wrote " + Numbers.count(written, "file") + " of " + table.folder();
                return Optional.of(wrote + ", but it has " + Numbers.whole(found));
            }
        }
        return Optional.empty();
    }

    /** The files that Spark would read as a table. */
    public static long countFiles(FileSystem storage, Path table) throws IOException {
        long count = 0;
        for (FileStatus child : storage.exists(table) ? Listing.visible(storage, table) : List.<FileStatus>of()) {
            count += child.isDirectory() ? countFiles(storage, child.getPath()) : 1;
        }
        return count;
    }

    public Path path(Table table) {
        return new Path(path, table.folder());
    }

    @Override
    public String toString() {
        return Storage.display(path);
    }
}
