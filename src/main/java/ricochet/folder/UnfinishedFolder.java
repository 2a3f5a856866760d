package ricochet.folder;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import ricochet.support.storage.Listing;
import ricochet.support.storage.Storage;

/**
 * An output folder that has no manifest.
 *
 * @param error what its last run failed with; null if that run is still going, or left no word
 */
public record UnfinishedFolder(Path path, @Nullable String error) {
    public static UnfinishedFolder open(Path path, FileSystem storage) throws IOException {
        try (InputStream in = storage.open(new Path(path, FolderLayout.FAILED_ERROR))) {
            return new UnfinishedFolder(path, new String(in.readAllBytes(), StandardCharsets.UTF_8).strip());
        } catch (FileNotFoundException e) {
            return new UnfinishedFolder(path, null);
        }
    }

    /** The rejects of a failed run, if the path is those, their {@code _failed}, or a folder that has nothing else. */
    public static Optional<Path> failedRejects(Path path, FileSystem storage) throws IOException {
        for (Path folder :
                List.of(path, new Path(path, Table.REJECTS.folder()), new Path(path, FolderLayout.FAILED_REJECTS))) {
            if (folder.toString().endsWith("/" + FolderLayout.FAILED_REJECTS)
                    && Listing.status(storage, folder) != null
                    && !Listing.holds(storage, path, FolderLayout.MANIFEST)) {
                return Optional.of(folder);
            }
        }
        return Optional.empty();
    }

    /** Why the folder has no results. */
    public String cause() {
        return error == null
                ? "it has no " + FolderLayout.MANIFEST + ", so its run is still going or did not succeed"
                : "its run failed: " + error;
    }

    @Override
    public String toString() {
        return Storage.display(path) + " is unfinished: " + cause();
    }
}
