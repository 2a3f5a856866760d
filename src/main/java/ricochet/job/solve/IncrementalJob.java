package ricochet.job.solve;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import org.apache.commons.io.function.IORunnable;
import org.apache.hadoop.fs.FSError;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import ricochet.folder.FinishedFolder;
import ricochet.folder.FolderLayout;
import ricochet.folder.Manifest;
import ricochet.folder.open.StoredTally;
import ricochet.folder.parquet.Compressor;
import ricochet.folder.write.Destination;
import ricochet.folder.write.OutputFolder;
import ricochet.folder.write.RunSummary;
import ricochet.job.solve.SolveJob.Shortfall;
import ricochet.read.Input;
import ricochet.read.files.InputFiles;
import ricochet.read.files.InputPartitions;
import ricochet.result.Tally;
import ricochet.support.Failure;
import ricochet.support.spark.Feedback;
import ricochet.support.spark.Spark;
import ricochet.support.storage.Listing;
import ricochet.support.storage.Storage;

/** {@code solve --incremental}: a {@link SolveJob} for each partition of the input whose files have changed. */
public final class IncrementalJob {
    /** A small partition is one task, and spends longer on the driver than in it. So more run than there are cores. */
    private static final int PARTITIONS_PER_CORE = 2;

    private static final int MAX_AT_ONCE = 64;

    private final Spark spark;
    private final SolveSettings settings;
    private final boolean overwrite;
    private final Path output;
    private final FileSystem storage;
    private final Map<String, PartitionRun> runs = new ConcurrentSkipListMap<>();

    /** {@code earlierRecords} are those of its results, unless it has none or they may be overwritten. */
    private record Changed(String name, Path input, long earlierRecords) {}

    public IncrementalJob(Spark spark, SolveSettings settings, Destination destination) throws IOException {
        this.spark = spark;
        this.settings = settings;
        this.overwrite = destination.overwrite();
        this.output = Storage.path(destination.folder(), spark.hadoop());
        this.storage = Storage.fileSystem(output, spark.hadoop());
    }

    /** What became of each partition that is not empty, by name. One that fails does not stop the others. */
    public List<PartitionRun> run(String input) throws IOException {
        Compressor.requireSupported(spark.hadoop());
        Map<String, Path> partitions = InputPartitions.of(input, output, spark.hadoop());
        requireNoOutputFolderAbove(partitions.keySet());
        Map<String, Manifest> earlier = earlierRuns(partitions.keySet());
        List<Changed> changed = new ArrayList<>();
        partitions.forEach((name, folder) -> attempt(name, () -> {
            List<FileStatus> files = InputFiles.under(folder, spark.hadoop());
            Manifest manifest = earlier.get(name);
            Tally stored = manifest == null ? null : countsIfUnchanged(name, manifest, files);
            if (stored != null) {
                record(name, State.UNCHANGED, stored, null);
            } else if (files.stream().anyMatch(file -> file.getLen() > 0)) {
                changed.add(new Changed(name, folder, manifest == null || overwrite ? 0 : manifest.records()));
            }
        }));
        // A night with nothing new does not even start Spark.
        if (!changed.isEmpty()) {
            solveAll(changed);
        }
        return List.copyOf(runs.values());
    }

    public String output() {
        return Storage.display(output);
    }

    private Path outputOf(String name) {
        return Storage.child(output, name);
    }

    /** The commands that read folders do not look for one inside another, so such a partition would never be seen. */
    private void requireNoOutputFolderAbove(Set<String> names) throws IOException {
        for (Path folder : names.stream()
                .flatMap(name -> Listing.ancestors(outputOf(name)).stream())
                .filter(folder -> folder.depth() >= output.depth())
                .collect(Collectors.toSet())) {
            if (FolderLayout.isOutputFolder(storage, folder, name -> Listing.holds(storage, folder, name))) {
                throw Failure.usage(Storage.display(folder) + " is the output folder of one run, so it can't hold"
                        + " those of partitions; remove it, or choose another --output");
            }
        }
    }

    /** The manifests of the runs that had these options. Any other is a usage failure, unless it may be overwritten. */
    private Map<String, Manifest> earlierRuns(Set<String> names) throws IOException {
        Map<String, Manifest> manifests = new HashMap<>();
        for (String name : names) {
            if (!OutputFolder.isFinished(outputOf(name), spark.hadoop())) {
                continue;
            }
            try {
                Manifest manifest = Manifest.read(storage, outputOf(name));
                settings.firstDifference(manifest, spark).ifPresent(difference -> {
                    throw Failure.usage(Storage.display(outputOf(name)) + " was made with another " + difference
                            + "; give the same options, or --overwrite to solve it again");
                });
                manifests.put(name, manifest);
            } catch (Failure failure) {
                if (!overwrite) {
                    throw failure;
                }
            }
        }
        return manifests;
    }

    /** Null if the partition has other files now, or if its folder is damaged, which solving it again mends. */
    private @Nullable Tally countsIfUnchanged(String name, Manifest manifest, List<FileStatus> files)
            throws IOException {
        FinishedFolder folder = new FinishedFolder(outputOf(name), manifest);
        Set<Manifest.InputFile> now = files.stream().map(Manifest.InputFile::of).collect(Collectors.toSet());
        boolean same = manifest.inputFiles() != null && now.equals(Set.copyOf(manifest.inputFiles()));
        try {
            return same && folder.damage(storage).isEmpty() ? StoredTally.of(folder, spark.hadoop()) : null;
        } catch (Failure unreadable) {
            return null;
        }
    }

    private void solveAll(List<Changed> partitions) {
        int atOnce = Math.min(MAX_AT_ONCE, PARTITIONS_PER_CORE * spark.context().defaultParallelism());
        ExecutorService pool = Executors.newFixedThreadPool(atOnce);
        try {
            partitions.stream()
                    .map(next -> CompletableFuture.runAsync(() -> attempt(next.name(), () -> solve(next)), pool))
                    .toList()
                    .forEach(CompletableFuture::join);
        } finally {
            pool.shutdownNow();
        }
    }

    private void solve(Changed partition) throws IOException {
        String name = partition.name();
        Input input = new Input.Paths(List.of(partition.input().toString()));
        try (Closeable step = spark.describe(name)) {
            Feedback named = (message, details) -> spark.feedback().warn(name + ": " + message, details);
            SolveJob job = new SolveJob(input, settings, destination(name), partition.earlierRecords());
            RunSummary solved = job.run(spark.withFeedback(named));
            record(name, State.SOLVED, solved.tally(), null);
        }
    }

    private Destination destination(String name) {
        return new Destination(outputOf(name).toString(), /* overwrite= */ true);
    }

    /** Runs one partition's step. Its failure is recorded here, and in its folder for whoever reads the days. */
    private void attempt(String name, IORunnable step) {
        try {
            step.run();
        } catch (Exception | FSError thrown) { // Scala throws checked exceptions without declaring them.
            Failure failure = Failure.of(thrown);
            Tally counted =
                    failure instanceof Shortfall shortfall ? shortfall.counted().tally() : null;
            if (counted != null && counted.records() == 0) {
                // Its files hold no records, so the partition is empty.
                return;
            }
            record(name, State.FAILED, counted, failure);
            spark.feedback().warn(name + " failed: " + failure.getMessage());
            try {
                new OutputFolder(spark, destination(name), List.of()).keepError(failure);
            } catch (IOException | Failure unwritable) {
                failure.addSuppressed(unwritable);
            }
        }
    }

    private void record(String name, State state, @Nullable Tally counts, @Nullable Failure failure) {
        runs.put(name, new PartitionRun(name, Storage.display(outputOf(name)), state, counts, failure));
    }

    /**
     * What an incremental run did with one partition.
     *
     * @param name the partition's path below the input and the output
     * @param counts null if it failed before anything was counted
     * @param failure null unless it failed
     */
    public record PartitionRun(
            String name,
            String output,
            State state,
            @Nullable Tally counts,
            @Nullable Failure failure) {}

    /** Whether its results are new, the same as before, or missing or out of date. */
    public enum State {
        SOLVED,
        UNCHANGED,
        FAILED
    }
}
