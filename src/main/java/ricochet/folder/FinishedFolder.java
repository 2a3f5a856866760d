package ricochet.folder;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import ricochet.support.Failure;
import ricochet.support.storage.Storage;

/** An output folder that has its manifest. */
public record FinishedFolder(Path path, Manifest manifest) {

    /** A usage failure if the folder holds prompts, or is of a later format. */
    static FinishedFolder open(Path path, FileSystem storage) throws IOException {
        Manifest manifest = Manifest.read(storage, path);
        if (manifest.command().equals("prompts")) {
            throw Failure.usage(Storage.display(path)
                    + " was written by prompts; expected the output folder of solve, generate or census");
        }
        return new FinishedFolder(path, manifest);
    }

    public Path path(Table table) {
        return new Path(path, table.folder());
    }

    @Override
    public String toString() {
        return Storage.display(path);
    }
}
