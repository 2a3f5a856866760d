package ricochet.folder.write;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import ricochet.folder.FolderLayout;
import ricochet.support.Failure;
import ricochet.support.spark.JavaSerialization;
import ricochet.support.spark.ShippedConfiguration;
import ricochet.support.storage.Storage;

/** The folder where a run builds its output before that replaces the earlier one. Each Spark job has a folder in it. */
public final class Staging {
    /** An empty file that gives a run the right to begin its swap. */
    static final String CLAIM = "claim";

    private static final String DRIVER = "driver";
    private static final String REPORTS = "reports";
    private static final int REPORTS_PER_TASK = 100;

    /** The work of one task: it writes files, and reports what it wrote. */
    @FunctionalInterface
    public interface Task<T, R> extends Serializable {
        R run(Iterator<T> items, FileSet files) throws IOException;
    }

    /** Joins the reports of earlier and later tasks. It may change and return the first. */
    @FunctionalInterface
    public interface Merge<R> extends Serializable {
        R apply(R earlier, R later);
    }

    private final Path path;
    private final FileSystem storage;
    private final Configuration conf;

    /** The driver's folder, and then one for each job. */
    private final List<Path> folders = new ArrayList<>();

    Staging(Path path, FileSystem storage, Configuration conf) {
        this.path = path;
        this.storage = storage;
        this.conf = conf;
        folders.add(new Path(path, DRIVER));
    }

    /**
     * Makes this run's claim, and then takes every other. A run stages its manifest before it looks for its claim, so
     * one that has no manifest now will never begin its swap, and is cleared away. The others are returned.
     */
    List<Path> claim() throws IOException {
        write(files -> files.writeText(CLAIM, ""));
        List<Path> swapping = new ArrayList<>();
        for (FileStatus run :
                storage.listStatus(path.getParent(), other -> !other.getName().equals(path.getName()))) {
            Path driver = new Path(run.getPath(), DRIVER);
            storage.delete(new Path(driver, CLAIM), false);
            if (storage.exists(new Path(driver, FolderLayout.MANIFEST))) {
                swapping.add(run.getPath());
            } else {
                storage.delete(run.getPath(), true);
            }
        }
        return swapping;
    }

    /** Removes another run's staging folder. Its manifest goes first, so that it can't publish what is left. */
    static void stopSwap(Path staging, FileSystem storage) throws IOException {
        storage.delete(new Path(new Path(staging, DRIVER), FolderLayout.MANIFEST), false);
        storage.delete(staging, true);
    }

    Path driverFile(String name) {
        return Storage.child(folders.get(0), name);
    }

    /**
     * Runs one Spark job with a task for each partition, and gives the merged reports. They are committed with the
     * tasks' other files: as results of the tasks, thousands of them would pass {@code spark.driver.maxResultSize}.
     */
    public <T, R extends Serializable> R write(JavaRDD<T> items, Task<T, R> task, Merge<R> merge) throws IOException {
        JavaRDD<T> tasks = items.getNumPartitions() == 0 ? items.repartition(1) : items;
        Path folder = new Path(path, "job-" + folders.size());
        folders.add(folder);
        new CommittedJob(folder, conf).run(tasks, (partition, files) -> {
            byte[] report = JavaSerialization.pack(task.run(partition, files));
            files.create(files.numbered(REPORTS + "/part")).write(report);
        });
        List<URI> reports = list(new Path(folder, REPORTS));
        if (reports.size() != tasks.getNumPartitions()) {
            throw Failure.failed(tasks.getNumPartitions() + " tasks have run, but " + Storage.display(folder)
                    + " has the files of " + reports.size()
                    + "; the output must be on a file system that the driver and all executors share");
        }
        return merge(JavaSparkContext.fromSparkContext(items.context()), reports, merge);
    }

    private <R extends Serializable> R merge(JavaSparkContext context, List<URI> reports, Merge<R> merge)
            throws IOException {
        if (reports.size() <= REPORTS_PER_TASK) {
            return read(reports, conf, merge);
        }
        ShippedConfiguration shipped = new ShippedConfiguration(conf);
        JavaRDD<List<URI>> batches = JavaSerialization.batches(context, reports, REPORTS_PER_TASK);
        Stream<R> merged = JavaSerialization.collect(batches, batch -> read(batch, shipped.value(), merge));
        return merged.reduce(merge::apply).orElseThrow();
    }

    private static <R extends Serializable> R read(List<URI> reports, Configuration conf, Merge<R> merge)
            throws IOException {
        R merged = null;
        for (URI report : reports) {
            try (InputStream in = Storage.open(new Path(report), conf)) {
                R next = JavaSerialization.unpack(in.readAllBytes());
                merged = merged == null ? next : merge.apply(merged, next);
            }
        }
        return Objects.requireNonNull(merged);
    }

    /** Writes files from the driver. */
    public void write(IOConsumer<FileSet> work) throws IOException {
        try (FileSet files = new FileSet(folders.get(0), conf, 0)) {
            work.accept(files);
        }
    }

    /** The files that the last job wrote into a folder, in the order of its tasks. */
    List<URI> filesOfLastJob(String name) throws IOException {
        return list(new Path(folders.get(folders.size() - 1), name));
    }

    private List<URI> list(Path folder) throws IOException {
        return Arrays.stream(storage.exists(folder) ? storage.listStatus(folder) : new FileStatus[0])
                .map(FileStatus::getPath)
                .sorted(Comparator.comparingInt((Path file) -> file.getName().length())
                        .thenComparing(Path::getName))
                .map(Path::toUri)
                .toList();
    }

    /** The paths at which the driver or a job has staged this top-level name. */
    List<Path> find(String name) throws IOException {
        List<Path> found = new ArrayList<>();
        for (Path folder : folders) {
            if (storage.exists(new Path(folder, name))) {
                found.add(new Path(folder, name));
            }
        }
        return found;
    }

    void delete() throws IOException {
        storage.delete(path, true);
        try {
            storage.delete(path.getParent(), /* recursive= */ false);
        } catch (IOException notEmpty) {
            // Another run's staging folder is in it.
        }
    }
}
