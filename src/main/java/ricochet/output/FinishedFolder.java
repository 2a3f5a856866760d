package ricochet.output;

import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import ricochet.error.Failure;
import ricochet.schema.Table;
import ricochet.source.Storage;

/** An output folder that has its manifest, opened for reading. */
public final class FinishedFolder {
    private final Path path;
    private final Configuration conf;
    private final Manifest manifest;

    /** Opens the folder; a usage failure if it is missing, unfinished or of a newer format. */
    public FinishedFolder(String typed, Configuration conf) throws IOException {
        FileStatus status = Storage.find(typed, conf);
        this.path = status.getPath();
        this.conf = conf;
        FileSystem storage = Storage.fileSystem(path, conf);
        Path manifestPath = new Path(path, OutputFolder.MANIFEST);
        if (!status.isDirectory()) {
            throw Failure.usage(this + " is a file; expected the output folder of solve or generate");
        }
        if (!storage.exists(manifestPath)) {
            throw Failure.usage(
                    storage.exists(new Path(path, OutputFolder.MARKER))
                            ? this + " is unfinished: it has no manifest.json, so its run is still going or did not"
                                    + " succeed; wait, or run it again with --overwrite"
                            : this + " has no manifest.json: it is unfinished, or not an output folder of Ricochet");
        }
        try (InputStream in = storage.open(manifestPath)) {
            this.manifest = Manifest.read(in, Storage.display(manifestPath));
        }
    }

    public Manifest manifest() {
        return manifest;
    }

    public String name() {
        return path.getName();
    }

    public Path path(Table table) {
        return new Path(path, table.folder());
    }

    /** Writes the report, and gives its path. */
    public String writeReport(String html) throws IOException {
        try (FileSet files = new FileSet(path, conf, 0)) {
            files.writeText(OutputFolder.REPORT, html);
        }
        return Storage.display(new Path(path, OutputFolder.REPORT));
    }

    @Override
    public String toString() {
        return Storage.display(path);
    }
}
