package ricochet.folder.write;

import static ricochet.folder.FolderLayout.FAILED;
import static ricochet.folder.FolderLayout.MANIFEST;
import static ricochet.folder.FolderLayout.MARKER;
import static ricochet.folder.FolderLayout.STAGING;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import ricochet.folder.FinishedFolder;
import ricochet.folder.FolderSet;
import ricochet.folder.Manifest;
import ricochet.folder.Table;
import ricochet.folder.parquet.Compressor;
import ricochet.support.Failure;
import ricochet.support.spark.Spark;
import ricochet.support.storage.Storage;

/**
 * The folder that a run writes. Whenever the run ends, even by a kill, a manifest in the folder means that the tables
 * beside it are one run's and whole, and the same command with {@code --overwrite} can start over.
 */
public final class OutputFolder {
    private static final String CLAIM = "claim";

    /** Writes a run's output, and gives what it has counted. */
    @FunctionalInterface
    public interface Contents<T> {
        T writeTo(Staging staging) throws IOException;
    }

    private final Path path;
    private final FileSystem storage;
    private final ReplaceableEntries own;
    private final Staging staging;
    private final List<String> extraNames;

    /** The text of the marker, by which a retried driver recognizes the folder as its own. */
    private final String retryName;

    /**
     * Refuses whatever would make writing fail later, and changes nothing yet.
     *
     * @param extraNames the top-level names that the run will write besides the tables
     */
    public OutputFolder(Spark spark, Destination destination, List<String> extraNames) throws IOException {
        Compressor.requireSupported(spark.hadoop());
        this.path = Storage.path(destination.folder(), spark.hadoop());
        this.storage = Storage.fileSystem(path, spark.hadoop());
        this.own = new ReplaceableEntries(path, storage);
        // Each run stages under a new name, since the executors of a killed driver may still be writing to the old one.
        this.staging = new Staging(new Path(path, STAGING + "/" + UUID.randomUUID()), storage, spark.hadoop());
        this.extraNames = extraNames;
        this.retryName = Objects.requireNonNullElse(spark.retryName(), "");
        if (storage.exists(path)) {
            check(destination.overwrite());
        }
    }

    public static boolean isFinished(Path folder, Configuration conf) throws IOException {
        return Storage.fileSystem(folder, conf).exists(new Path(folder, MANIFEST));
    }

    private void check(boolean overwrite) throws IOException {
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
        Manifest.requireReplaceable(storage, path);
        if (!overwrite && !isRetry()) {
            throw Failure.usage("the output folder " + this + " is not empty; give --overwrite to replace its results");
        }
        own.requireFree(extraNames);
    }

    private boolean isRetry() throws IOException {
        try (InputStream marker = storage.open(new Path(path, MARKER))) {
            return !retryName.isEmpty() && retryName.equals(new String(marker.readAllBytes(), StandardCharsets.UTF_8));
        }
    }

    /** Tells by its {@link Storage#identity} whether a path is one that this run replaces. */
    public Predicate<String> ownPaths() throws IOException {
        return own.paths();
    }

    /** A usage failure if this run would replace one of the folders that it reads. */
    public void requireApartFrom(FolderSet inputs) throws IOException {
        Predicate<String> replaced = ownPaths().or(Storage.identity(path)::equals);
        for (FinishedFolder input : inputs.folders()) {
            if (replaced.test(Storage.identity(input.path()))) {
                throw Failure.usage("the output would replace the boards in " + input + "; choose another --output");
            }
        }
    }

    /** Has the contents written to a staging folder, adds their manifest, and swaps them in. Gives what they counted. */
    public <T> T replace(Contents<T> contents, Function<T, Manifest> manifest) throws IOException {
        claim();
        try (Closeable cleaning = this::clean) {
            T counted;
            try {
                counted = contents.writeTo(staging);
                String json = manifest.apply(counted).toJson();
                staging.write(files -> files.writeText(MANIFEST, json));
            } finally {
                // If another run has taken the folder, that is the real cause of any other failure.
                requireClaim();
            }
            swap();
            return counted;
        }
    }

    /** Marks the folder as Ricochet's, and clears away what unfinished runs have left. */
    private void claim() {
        try {
            if (!has(MARKER) || !retryName.isEmpty()) {
                try (OutputStream marker = storage.create(new Path(path, MARKER))) {
                    marker.write(retryName.getBytes(StandardCharsets.UTF_8));
                }
            }
            delete(STAGING);
            staging.write(files -> files.writeText(CLAIM, ""));
        } catch (IOException e) {
            throw Failure.failed("can't write to " + this, e);
        }
    }

    private void requireClaim() throws IOException {
        if (staging.find(CLAIM).isEmpty()) {
            throw Failure.failed("another run has started on " + this + "; only one at a time can write to a folder");
        }
    }

    private void swap() throws IOException {
        own.requireFree(extraNames);
        Set<String> names = own.replaceable();
        names.addAll(extraNames);
        own.mark(names);
        delete(MANIFEST);
        for (String name : names) {
            delete(name);
            moveIn(name, new Path(path, name));
        }
        own.mark(extraNames);
        moveIn(MANIFEST, new Path(path, MANIFEST));
    }

    /** Keeps the staged rejects of a run that is about to fail, apart from any earlier results, and says where. */
    public String keepRejects() throws IOException {
        Path kept = new Path(path, FAILED + "/" + Table.REJECTS.folder());
        delete(FAILED);
        storage.mkdirs(kept.getParent());
        moveIn(Table.REJECTS.folder(), kept);
        return Storage.display(kept);
    }

    /** Removes the staging folder. If that leaves nothing but the marker, the folder is as good as new again. */
    private void clean() throws IOException {
        staging.delete();
        if (has(STAGING) && storage.listStatus(new Path(path, STAGING)).length == 0) {
            delete(STAGING);
        }
        if (storage.listStatus(path).length == 1) {
            delete(MARKER);
        }
    }

    private boolean has(String name) throws IOException {
        return storage.exists(Storage.child(path, name));
    }

    private void delete(String name) throws IOException {
        if (!storage.delete(Storage.child(path, name), true) && has(name)) {
            throw Failure.failed("can't remove " + Storage.display(Storage.child(path, name)));
        }
    }

    private void moveIn(String name, Path target) {
        try {
            for (Path staged : staging.find(name)) {
                move(staged, target);
            }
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
