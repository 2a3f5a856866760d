package ricochet.read.files;

import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSError;
import org.apache.hadoop.fs.FileStatus;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.executor.InputMetrics;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;
import ricochet.read.decode.CorruptFileException;
import ricochet.read.format.Readers;
import ricochet.read.format.RecordReader;
import ricochet.read.record.InputRecord;
import ricochet.read.record.KeptValues;
import ricochet.read.record.ReadNotes;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.ReadSettings;
import ricochet.read.record.Records;
import ricochet.result.Origin;
import ricochet.support.Failure;
import ricochet.support.spark.JavaSerialization;
import ricochet.support.spark.ShippedConfiguration;
import ricochet.support.spark.Spark;
import ricochet.support.storage.Storage;

/** One task's records from files that need no Spark SQL, split by split. */
public final class FileRecords implements Records {
    private static final String IGNORE_CORRUPT_FILES = "spark.sql.files.ignoreCorruptFiles";
    private static final int OVERSIZED_NAMED = 3;
    private static final int LEAST_RECORD_BYTES = 64;

    /**
     * A task's part of the input. It reads these splits, and keeps one record in {@code every}, starting with record
     * number {@code first}. Where solving costs far more than reading, several tasks share the same splits in this way.
     * That needs no shuffle, and works on files that can't be split.
     */
    private record Share(TaskPlan.Task task, int first, int every) implements Serializable {}

    private final Share share;
    private final Iterator<Split> splits;
    private final Configuration conf;
    private final ReadOptions options;

    private final ReadNotes notes;
    private final KeptValues keptValues;
    private final InputMetrics metrics = TaskContext.get() == null
            ? new InputMetrics()
            : TaskContext.get().taskMetrics().inputMetrics();

    private Split split;
    private String file;
    private @Nullable RecordReader reader;
    private int toSkip;

    /** The records of each task. They are closed when the task ends, since a query may stop before their end. */
    public static JavaRDD<Records> tasks(Spark spark, List<FileStatus> files, ReadSettings reading) throws IOException {
        JavaSparkContext context = spark.context();
        TaskPlan plan = TaskPlan.of(files, reading.options().format(), spark.hadoop(), context.defaultParallelism());
        int fewest = reading.fewestTasks(context.defaultParallelism());
        List<Share> shares = new ArrayList<>();
        for (TaskPlan.Task task : plan.tasks()) {
            int every = (int) Math.min((fewest - 1) / plan.tasks().size(), task.bytes() / LEAST_RECORD_BYTES) + 1;
            IntStream.range(0, every).forEach(first -> shares.add(new Share(task, first, every)));
        }
        plan.oversized().stream()
                .limit(fewest == 1 ? OVERSIZED_NAMED : 0)
                .forEach(file -> spark.feedback()
                        .warn(Storage.display(file.getPath()) + " can't be split, so one task will read all of it;"
                                + " uncompressed JSON Lines, or several smaller files, are read in parallel"));
        ShippedConfiguration conf = new ShippedConfiguration(spark.hadoop());
        boolean hasIdleCores =
                fewest == 1 && !plan.oversized().isEmpty() && shares.size() < context.defaultParallelism();
        return JavaSerialization.tasks(context, shares, share -> share.task().hosts())
                .map(share -> new FileRecords(share, conf.value(), reading))
                .map(records -> closedWithTask(hasIdleCores ? new ReadAhead(records) : records));
    }

    private static Records closedWithTask(Records records) {
        TaskContext.get().addTaskCompletionListener((TaskCompletionListener) done -> IOUtils.closeQuietly(records));
        return records;
    }

    /** All the files' records, on this thread. */
    public static Records onThisThread(List<FileStatus> files, Configuration conf, ReadSettings reading) {
        List<Split> splits = files.stream().map(Split::whole).toList();
        return new FileRecords(new Share(new TaskPlan.Task(splits, 0, List.of()), 0, 1), conf, reading);
    }

    private FileRecords(Share share, Configuration conf, ReadSettings reading) {
        this.share = share;
        this.splits = share.task().splits().iterator();
        this.conf = conf;
        this.options = reading.options();
        this.notes = new ReadNotes(reading.kept().size());
        this.keptValues = new KeptValues(reading, notes);
        this.split = share.task().splits().get(0);
        this.file = split.file();
        this.toSkip = share.first();
    }

    @Override
    public @Nullable InputRecord next() {
        try {
            while (reader != null || splits.hasNext()) {
                InputRecord record = read();
                RecordReader open = Objects.requireNonNull(reader);
                if (record == null) {
                    endSplit(open);
                } else if (toSkip-- == 0) {
                    toSkip = share.every() - 1;
                    metrics.incRecordsRead(1);
                    int firstKept = options.puzzleFields().size();
                    List<@Nullable Object> kept = keptValues.of(column -> record.field(firstKept + column), file);
                    return record.at(new Origin(file, open.offset(), open.line(), split.start()), kept);
                }
            }
            return null;
        } catch (IOException | FSError e) {
            throw Failure.failed("can't read " + file, e);
        }
    }

    /** The split's next record, or null after its last. */
    private @Nullable InputRecord read() throws IOException {
        try {
            return (reader == null ? openNext() : reader).next();
        } catch (IOException e) {
            checkFile(); // A file that changes while it is read can seem to have any other fault.
            if (!(e instanceof CorruptFileException corrupt && conf.getBoolean(IGNORE_CORRUPT_FILES, false))) {
                throw e;
            }
            notes.sawCorruptFile(file);
            reader = Readers.restOf(reader, corrupt);
            return reader.next();
        }
    }

    private void checkFile() throws IOException {
        split.checkFile(conf, /* shared= */ share.every() > 1, notes);
    }

    private RecordReader openNext() throws IOException {
        split = splits.next();
        file = split.file();
        reader = split.open(conf, options, metrics);
        return reader;
    }

    private void endSplit(RecordReader ended) throws IOException {
        checkFile();
        if (!split.endsFile()) {
            notes.endedSplit(file, split.end(), ended.lines());
        }
        if (split.start() == 0) {
            notes.sawFirstRecord("the first record of " + file, ended.firstRecord());
        }
        if (options.whole()) {
            notes.sawColumns(ended.columns());
        }
        close();
    }

    @Override
    public ReadNotes notes() {
        return notes;
    }

    @Override
    public void close() throws IOException {
        if (reader != null) {
            reader.close();
            reader = null;
        }
    }
}
