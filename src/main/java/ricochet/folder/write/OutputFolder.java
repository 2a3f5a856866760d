package ricochet.folder.write;

import static ricochet.folder.FolderLayout.FAILED;
import static ricochet.folder.FolderLayout.MANIFEST;
import static ricochet.folder.FolderLayout.MARKER;
import static ricochet.folder.FolderLayout.STAGING;
import static ricochet.folder.FolderLayout.USUAL_NAMES;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import ricochet.folder.FinishedFolder;
import ricochet.folder.FolderLayout;
import ricochet.folder.FolderSet;
import ricochet.folder.Manifest;
import ricochet.folder.Table;
import ricochet.folder.parquet.Compressor;
import ricochet.support.Failure;
import ricochet.support.Json;
import ricochet.support.spark.Spark;
import ricochet.support.storage.Storage;

/**
 * The folder that a run writes. Whenever the run ends, even by a kill, a manifest in the folder means that the tables
 * beside it are one run's and whole, and the same command with {@code --overwrite} can start over.
 *
 * <p>File systems have no locks, and a paused run looks like a killed one, so of two runs the later wins. When it starts,
 * it takes the earlier run's claim, without which that run can't begin its swap. A swap that has begun may go on until
 * the later run is ready to replace the tables itself, and removes the other's staging folder.
 */
public final class OutputFolder {
    private final Instant started = Instant.now();
    private final Spark spark;
    private final Path path;
    private final FileSystem storage;
    private final ReplaceableEntries own;
    private final Staging staging;
    private final List<String> extraNames;
    private final boolean overwrite;

    /** The text of the marker, by which a retried driver recognizes the folder as its own. */
    private final String retryName;

    /**
     * Refuses whatever would make writing fail later, and changes nothing yet.
     *
     * @param extraNames the top-level names that the run will write besides the tables
     */
    public OutputFolder(Spark spark, Destination destination, List<String> extraNames) throws IOException {
        Compressor.requireSupported(spark.hadoop());
        this.spark = spark;
        this.path = Storage.path(destination.folder(), spark.hadoop());
        this.storage = Storage.fileSystem(path, spark.hadoop());
        this.own = new ReplaceableEntries(path, storage);
        // Each run stages under a new name, since the executors of a killed driver may still be writing to the old one.
        this.staging = new Staging(new Path(path, STAGING + "/" + UUID.randomUUID()), storage, spark.hadoop());
        this.extraNames = extraNames;
        this.overwrite = destination.overwrite();
        this.retryName = Objects.requireNonNullElse(spark.retryName(), "");
        if (storage.exists(path)) {
            check();
        }
    }

    public static boolean isFinished(Path folder, Configuration conf) throws IOException {
        return Storage.fileSystem(folder, conf).exists(new Path(folder, MANIFEST));
    }

    private void check() throws IOException {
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
        requireOverwrite();
        own.requireFree(extraNames);
    }

    private void requireOverwrite() throws IOException {
        if (!overwrite && !isRetry()) {
            throw Failure.usage("the output folder " + this + " is not empty; give --overwrite to replace its results");
        }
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
    public <T> T replace(Manifest.Start run, IOFunction<Staging, T> contents, Function<T, Map<String, Long>> counts)
            throws IOException {
        if (has(MANIFEST)) {
            // Another run may have finished while this one listed its input.
            requireOverwrite();
        }
        try (Closeable cleaning = this::clean) {
            List<Path> swapping = claim();
            T counted;
            Map<String, List<Path>> staged = new HashMap<>();
            try {
                counted = contents.apply(staging);
                stageManifest(run, counts.apply(counted));
                for (String name :
                        Stream.of(USUAL_NAMES, extraNames).flatMap(List::stream).toList()) {
                    staged.put(name, staging.find(name));
                }
            } finally {
                // If another run has taken the folder, that is the real cause of any other failure.
                require(Staging.CLAIM);
            }
            for (Path other : swapping) {
                Staging.stopSwap(other, storage);
            }
            swap(staged);
            return counted;
        }
    }

    /** Marks the folder as Ricochet's, and claims it. Gives the staging folders of the runs that may be in their swap. */
    private List<Path> claim() {
        try {
            mark();
            return staging.claim();
        } catch (IOException e) {
            throw Failure.failed("can't write to " + this, e);
        }
    }

    private void mark() throws IOException {
        if (!has(MARKER) || !retryName.isEmpty()) {
            try (OutputStream marker = storage.create(new Path(path, MARKER))) {
                marker.write(retryName.getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    private void stageManifest(Manifest.Start run, Map<String, Long> counts) throws IOException {
        Map<String, Long> tableFiles = new LinkedHashMap<>();
        for (Table table : Table.values()) {
            for (Path part : staging.find(table.folder())) {
                tableFiles.merge(table.folder(), FinishedFolder.countFiles(storage, part), Long::sum);
            }
        }
        Manifest manifest = run.finish(spark, started, overwrite, counts, tableFiles);
        String json = Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(manifest);
        staging.write(files -> files.writeText(MANIFEST, json + "\n"));
    }

    /** A failure if another run has removed this staged file. */
    private void require(String name) throws IOException {
        if (!storage.exists(staging.driverFile(name))) {
            throw Failure.failed("another run has started on " + this + "; only one at a time can write to a folder");
        }
    }

    private void swap(Map<String, List<Path>> staged) throws IOException {
        own.requireFree(extraNames);
        Set<String> names = own.replaceable();
        names.addAll(extraNames);
        own.mark(names);
        replaceEntry(MANIFEST, List.of());
        for (String name : names) {
            replaceEntry(name, staged.getOrDefault(name, List.of()));
        }
        require(MANIFEST);
        own.mark(extraNames);
        moveIn(MANIFEST, List.of(staging.driverFile(MANIFEST)));
    }

    /**
     * The old entry is moved aside, not deleted. If this run was paused after its check, the entry may be a later run's
     * by now, and must then go back.
     */
    private void replaceEntry(String name, List<Path> staged) throws IOException {
        Path entry = Storage.child(path, name);
        if (has(name)) {
            require(MANIFEST);
            Path aside = staging.driverFile("old-" + name);
            try {
                move(entry, aside);
            } finally {
                if (!storage.exists(staging.driverFile(MANIFEST)) && storage.exists(aside) && !has(name)) {
                    move(aside, entry);
                }
                require(MANIFEST);
            }
        }
        moveIn(name, staged);
    }

    /** Keeps the staged rejects of a run that is about to fail, apart from any earlier results, and says where. */
    public String keepRejects() throws IOException {
        List<Path> rejects = staging.find(Table.REJECTS.folder());
        require(Staging.CLAIM);
        storage.delete(new Path(path, FAILED), true);
        storage.mkdirs(new Path(path, FAILED));
        moveIn(FolderLayout.FAILED_REJECTS, rejects);
        return Storage.display(new Path(path, FolderLayout.FAILED_REJECTS));
    }

    /** Records why the run has failed, for the commands that find the folder unfinished. */
    public void keepError(Failure failure) throws IOException {
        mark();
        try (OutputStream out = storage.create(new Path(path, FolderLayout.FAILED_ERROR))) {
            out.write((failure.getMessage() + "\n").getBytes(StandardCharsets.UTF_8));
        }
    }

    /** Removes the staging folder. If that leaves nothing but the marker, the folder is as good as new again. */
    private void clean() throws IOException {
        staging.delete();
        if (has(MARKER) && storage.listStatus(path).length == 1) {
            storage.delete(new Path(path, MARKER), false);
        }
    }

    private boolean has(String name) throws IOException {
        return storage.exists(Storage.child(path, name));
    }

    private void moveIn(String name, List<Path> staged) throws IOException {
        Path target = Storage.child(path, name);
        try {
            for (Path source : staged) {
                move(source, target);
            }
        } catch (IOException e) {
            require(Staging.CLAIM);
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
            throw new IOException("the file system refused to rename " + Storage.display(source));
        }
    }

    @Override
    public String toString() {
        return Storage.display(path);
    }
}
