package ricochet.folder.write;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.URI;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import ricochet.folder.Table;
import ricochet.read.record.ReadNotes;
import ricochet.result.InvalidWarning;
import ricochet.result.Origin;
import ricochet.result.Reject;
import ricochet.result.Tally;
import ricochet.support.Failure;
import ricochet.support.spark.Feedback;
import ricochet.support.spark.JavaSerialization;
import ricochet.support.spark.JobDescription;
import ricochet.support.spark.Spark;
import ricochet.support.storage.Storage;

/**
 * Builds the {@code rejects} table. A task that starts inside a file can't know its line numbers, so it logs its rejects
 * with lines counted from its own start. Once every task has told how many lines it read, a second job numbers them.
 */
final class Rejects {
    private static final int REJECTS_PER_TASK = 500_000;
    private static final int MAX_LOGS_PER_TASK = 200;

    private Rejects() {}

    /** The first few rejects of both lists. Tasks that share a file take its records in turns, so their rejects must be sorted. */
    static List<Reject> first(List<Reject> earlier, List<Reject> later) {
        List<Reject> all = Stream.concat(earlier.stream(), later.stream()).toList();
        List<String> files = all.stream()
                .map(reject -> String.valueOf(reject.origin().file()))
                .toList();
        return all.stream()
                .sorted(Comparator.comparingInt((Reject reject) ->
                                files.indexOf(String.valueOf(reject.origin().file())))
                        .thenComparingLong(reject -> reject.origin().offset()))
                .limit(InvalidWarning.NAMED)
                .toList();
    }

    static void write(Spark spark, Staging staging, List<URI> logs, long count, ReadNotes notes) throws IOException {
        if (count == 0) {
            // A table with no rows still has a file, which holds its schema.
            staging.write(files -> files.table(Table.REJECTS.folder(), Reject.COLUMNS));
            return;
        }
        int logsPerTask = (int) Math.max(1, Math.min(MAX_LOGS_PER_TASK, (long) logs.size() * REJECTS_PER_TASK / count));
        long copied;
        try (JobDescription step = spark.describe("writing the rejects")) {
            copied = staging.write(
                    JavaSerialization.batches(spark.context(), logs, logsPerTask),
                    (batch, files) -> copy(batch.next(), notes.numbering(), files),
                    Long::sum);
        }
        if (copied != count) {
            throw Failure.failed(
                    "only " + copied + " of " + count + " rejects could be read back from the staging folder");
        }
    }

    private static long copy(List<URI> logs, UnaryOperator<Origin> numbering, FileSet files) throws IOException {
        RowWriter<Reject> table = files.table(Table.REJECTS.folder(), Reject.COLUMNS);
        long copied = 0;
        for (URI log : logs) {
            Path path = new Path(log);
            try (DataInputStream in = new DataInputStream(new BufferedInputStream(
                    Storage.fileSystem(path, files.conf()).open(path)))) {
                for (Reject next = RejectLog.read(in); next != null; next = RejectLog.read(in), copied++) {
                    table.write(new Reject(numbering.apply(next.origin()), next.id(), next.reason(), next.message()));
                }
            }
        }
        return copied;
    }

    static void warn(Feedback feedback, Tally tally, List<Reject> first, ReadNotes notes) {
        UnaryOperator<Origin> numbering = notes.numbering();
        InvalidWarning warning = new InvalidWarning();
        for (Reject reject : first) {
            // A row of a table has no line, so its id must say which it is.
            String id = reject.origin().line() < 0 && reject.id() != null ? " (id " + reject.id() + ")" : "";
            warning.add(numbering.apply(reject.origin()) + id, reject.message());
        }
        warning.report(tally, feedback::warn);
    }
}
