package ricochet.output;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import ricochet.error.Failure;
import ricochet.schema.Table;
import ricochet.source.Storage;

/**
 * The folder that a run writes. Whenever the run ends, even by a kill, a manifest in the folder means that the tables
 * beside it are one run's and whole, and the same command with {@code --overwrite} can start over.
 */
public final class OutputFolder implements AutoCloseable {
    public static final String CARD = "README.md";
    public static final String EXPORT = "boards";

    static final String MANIFEST = "manifest.json";
    static final String REPORT = "report.html";
    static final String MARKER = ".ricochet";

    /** Until {@code generate} has written here, a README.md or a boards/ in the folder is the user's. */
    private static final String DATASET_MARKER = ".ricochet-dataset";

    private static final String STAGING = "_staging";
    private static final String FAILED = "_failed";
    private static final String CLAIM = "claim";
    private static final List<String> TABLES = List.of("results", "rejects", "stats");
    private static final List<String> DATASET = List.of(CARD, EXPORT);

    private final Path path;
    private final FileSystem storage;
    private final Staging staging;
    private boolean claimed;

    public OutputFolder(String typed, Configuration conf) throws IOException {
        this.path = Storage.path(typed, conf);
        this.storage = Storage.fileSystem(path, conf);
        // A name of its own, since the executors of a killed driver may still be writing to the last one.
        this.staging = new Staging(new Path(path, STAGING + "/" + UUID.randomUUID()), conf);
    }

    /** Refuses a folder that holds anything, unless it may be overwritten and is Ricochet's. */
    public void check(boolean overwrite) throws IOException {
        if (!storage.exists(path)) {
            return;
        }
        if (!storage.getFileStatus(path).isDirectory()) {
            throw Failure.usage("the output " + this + " is a file; expected a folder");
        }
        if (storage.listStatus(path).length == 0) {
            return;
        }
        if (!has(MARKER)) {
            throw Failure.usage("the output folder " + this + " is not empty and is not marked as Ricochet's own (by "
                    + MARKER + "), so not even --overwrite replaces it; choose a new or empty folder");
        }
        if (!overwrite) {
            throw Failure.usage("the output folder " + this + " is not empty; give --overwrite to replace its results");
        }
    }

    /** Tells by its {@link Storage#identity} whether a path is, or is under, one of Ricochet's own names here. */
    public Predicate<String> ownPaths() throws IOException {
        String folder = Storage.identity(path).replaceAll("/$", "");
        List<String> names = replacedNames();
        names.addAll(List.of(MANIFEST, STAGING, MARKER, DATASET_MARKER));
        List<String> own = names.stream().map(name -> folder + "/" + name + "/").toList();
        return identity -> own.stream().anyMatch((identity + "/")::startsWith);
    }

    private List<String> replacedNames() throws IOException {
        List<String> names = new ArrayList<>(TABLES);
        names.addAll(List.of(REPORT, FAILED));
        if (has(DATASET_MARKER)) {
            names.addAll(DATASET);
        }
        return names;
    }

    /** Marks the folder as Ricochet's, and clears away what unfinished runs have left. */
    public Staging stage() {
        try {
            mark(MARKER);
            claimed = true;
            delete(STAGING);
            staging.write(files -> files.writeText(CLAIM, ""));
            return staging;
        } catch (IOException e) {
            throw Failure.failed("can't write to " + this, e);
        }
    }

    /** Swaps the staged output in. */
    public void publish(Manifest manifest) throws IOException {
        staging.write(files -> files.writeText(MANIFEST, manifest.toJson()));
        if (!isStaged(CLAIM)) {
            throw Failure.failed("another run has started on " + this + "; only one at a time can write to a folder");
        }
        boolean dataset = isStaged(CARD);
        if (dataset) {
            mark(DATASET_MARKER);
        }
        delete(MANIFEST);
        for (String name : replacedNames()) {
            delete(name);
            if (TABLES.contains(name) || isStaged(name)) {
                move(name, new Path(path, name));
            }
        }
        if (!dataset) {
            delete(DATASET_MARKER);
        }
        move(MANIFEST, new Path(path, MANIFEST));
    }

    /** Keeps the staged rejects of a run that is not published, apart from any earlier results, and says where. */
    public String keepRejects() throws IOException {
        Path kept = new Path(path, FAILED + "/" + Table.REJECTS.folder());
        delete(FAILED);
        storage.mkdirs(kept.getParent());
        move(Table.REJECTS.folder(), kept);
        return Storage.display(kept);
    }

    /** Removes the staging folder. If that leaves nothing but the marker, the folder is as good as new again. */
    @Override
    public void close() throws IOException {
        if (!claimed) {
            return;
        }
        storage.delete(staging.path(), true);
        if (has(STAGING) && storage.listStatus(new Path(path, STAGING)).length == 0) {
            delete(STAGING);
        }
        if (storage.listStatus(path).length == 1) {
            delete(MARKER);
        }
    }

    private boolean has(String name) throws IOException {
        return storage.exists(new Path(path, name));
    }

    private boolean isStaged(String name) throws IOException {
        return storage.exists(new Path(staging.path(), name));
    }

    private void mark(String name) throws IOException {
        if (!has(name)) {
            storage.create(new Path(path, name)).close();
        }
    }

    private void delete(String name) throws IOException {
        if (!storage.delete(new Path(path, name), true) && has(name)) {
            throw Failure.failed("can't remove " + Storage.display(new Path(path, name)));
        }
    }

    private void move(String name, Path target) {
        try {
            move(new Path(staging.path(), name), target);
        } catch (IOException e) {
            throw Failure.failed("can't move the new " + name + " to " + Storage.display(target), e);
        }
    }

    /** Some S3 stores list a deleted folder for a while longer, and refuse a rename onto it. Its contents move instead. */
    private void move(Path source, Path target) throws IOException {
        if (storage.exists(target) && storage.getFileStatus(source).isDirectory()) {
            for (FileStatus child : storage.listStatus(source)) {
                move(child.getPath(), Storage.child(target, child.getPath().getName()));
            }
        } else if (!storage.rename(source, target)) {
            throw new IOException("the file system refused");
        }
    }

    @Override
    public String toString() {
        return Storage.display(path);
    }
}
