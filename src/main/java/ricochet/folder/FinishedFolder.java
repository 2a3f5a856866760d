package ricochet.folder;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import ricochet.folder.write.OwnNames;
import ricochet.support.Failure;
import ricochet.support.storage.Storage;

/** An output folder that has its manifest. */
public record FinishedFolder(Path path, Manifest manifest) {

    /** A usage failure if the folder is unfinished, holds no tables, or is of a newer format. */
    static FinishedFolder open(Path path, FileSystem storage) throws IOException {
        String name = Storage.display(path);
        if (!storage.exists(new Path(path, OwnNames.MANIFEST))) {
            throw Failure.usage(name + " is unfinished: it has no manifest.json, so its run is still going or did not"
                    + " succeed; wait, or run it again with --overwrite");
        }
        Manifest manifest = Manifest.read(storage, new Path(path, OwnNames.MANIFEST));
        if (manifest.command().equals("prompts")) {
            throw Failure.usage(name + " was written by prompts; expected the output folder of solve or generate");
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
