package ricochet.folder.write;

import com.fasterxml.jackson.databind.MappingIterator;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;
import ricochet.folder.Table;
import ricochet.read.record.ReadNotes;
import ricochet.result.InvalidWarning;
import ricochet.result.Origin;
import ricochet.result.Reject;
import ricochet.result.ResultRow;
import ricochet.support.Failure;
import ricochet.support.Json;
import ricochet.support.Text;
import ricochet.support.spark.JavaSerialization;
import ricochet.support.spark.Spark;
import ricochet.support.storage.Storage;

/**
 * Builds the {@code rejects} table. A task that starts inside a file can't know its line numbers, so it logs its rejects
 * with lines counted from its own start. Once every task has told how many lines it read, a second job numbers them.
 */
final class Rejects {
    private static final String LOGS = "reject-log";
    private static final int REJECTS_PER_TASK = 500_000;
    private static final int MAX_LOGS_PER_TASK = 200;

    private final FileSet files;
    private @Nullable OutputStream log;

    /** The first few, with their ids cut short. */
    final List<Reject> first = new ArrayList<>();

    /** The rejects of one task. */
    Rejects(FileSet files) {
        this.files = files;
    }

    void add(ResultRow invalid) throws IOException {
        if (log == null) {
            log = files.create(files.numbered(LOGS + "/part"));
        }
        String id = invalid.id();
        Reason reason = Objects.requireNonNull(invalid.reason());
        Reject reject = new Reject(invalid.origin(), id, reason, Objects.requireNonNull(invalid.message()));
        log.write(Json.MAPPER.writeValueAsBytes(reject));
        if (first.size() < InvalidWarning.NAMED) {
            first.add(new Reject(reject.origin(), id == null ? null : Text.brief(id), reason, reject.message()));
        }
    }

    /** The first few rejects of both lists. Tasks that share a file take its records in turns, so their rejects must be sorted. */
    static List<Reject> first(List<Reject> earlier, List<Reject> later) {
        List<Reject> all = Stream.concat(earlier.stream(), later.stream()).toList();
        List<@Nullable String> files =
                all.stream().map(Reject::origin).map(Origin::file).collect(Collectors.toList());
        Comparator<Origin> byFile = Comparator.comparingInt(origin -> files.indexOf(origin.file()));
        Comparator<Reject> inOrder = Comparator.comparing(Reject::origin, byFile.thenComparingLong(Origin::offset));
        return all.stream().sorted(inOrder).limit(InvalidWarning.NAMED).toList();
    }

    static void write(Spark spark, Staging staging, long count, ReadNotes notes) throws IOException {
        List<URI> logs = staging.filesOfLastJob(LOGS);
        if (count == 0) {
            // A table with no rows still has a file, which holds its schema.
            staging.write(files -> files.table(Table.REJECTS.folder(), Reject.COLUMNS));
            return;
        }
        int logsPerTask = (int) Math.max(1, Math.min(MAX_LOGS_PER_TASK, (long) logs.size() * REJECTS_PER_TASK / count));
        JavaRDD<List<URI>> batches = JavaSerialization.batches(spark.context(), logs, logsPerTask);
        try (Closeable step = spark.describe("writing the rejects")) {
            long copied =
                    staging.write(batches, (batch, files) -> copy(batch.next(), notes.numbering(), files), Long::sum);
            if (copied != count) {
                throw Failure.failed("only " + copied + " of " + count + " staged rejects could be read back");
            }
        }
    }

    private static long copy(List<URI> logs, UnaryOperator<Origin> numbering, FileSet files) throws IOException {
        IOConsumer<Reject> table = files.table(Table.REJECTS.folder(), Reject.COLUMNS);

        for (URI log : logs) {
            try (MappingIterator<Reject> rejects =
                    Json.MAPPER.readerFor(Reject.class).readValues(Storage.open(new Path(log), files.conf()))) {
                while (rejects.hasNextValue()) {
                    Reject next = rejects.nextValue();
                    table.accept(new Reject(numbering.apply(next.origin()), next.id(), next.reason(), next.message()));
                }
            }
        }
        return files.rows();
    }
}
