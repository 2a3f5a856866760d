package ricochet.job;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaSparkContext;
import ricochet.output.FileSet;
import ricochet.output.Staging;
import ricochet.parquet.TableWriter;
import ricochet.schema.Reject;
import ricochet.schema.Table;
import ricochet.source.Plan;
import ricochet.source.Split;

/**
 * Builds the {@code rejects} table. A task that starts inside a file can't know its line numbers, so it logs its rejects
 * with lines counted from its own start. Once every task has told how many lines it read, a second job numbers them.
 */
final class Rejects {
    static final int SHOWN = 5;

    private static final int REJECTS_PER_TASK = 500_000;

    /**
     * What one task found. Only its first split can start inside a file, and only its last can end inside one.
     *
     * @param inFirstSplit how many of the rejects are in the first split
     * @param lastSplitLines the lines of the last split
     */
    record Found(long count, long inFirstSplit, long lastSplitLines, List<Reject> first) implements Serializable {}

    /** A task's log, and the lines that earlier tasks read of the file that it started in. */
    private record Pending(int task, long count, long inFirstSplit, long linesBefore) implements Serializable {
        Reject number(Reject reject, long index) {
            return index < inFirstSplit ? reject.after(linesBefore) : reject;
        }
    }

    private final List<Pending> pending = new ArrayList<>();
    private final List<Reject> first = new ArrayList<>();

    Rejects(Plan plan, Map<Integer, Found> byTask) {
        long linesRead = 0;
        for (int task = 0; task < plan.tasks().size(); task++) {
            List<Split> splits = plan.tasks().get(task);
            Found found = Objects.requireNonNull(byTask.get(task));
            long linesBefore = splits.get(0).continuesFile() ? linesRead : 0;
            linesRead = (splits.size() == 1 ? linesBefore : 0) + found.lastSplitLines();
            Pending log = new Pending(task, found.count(), found.inFirstSplit(), linesBefore);
            if (log.count() > 0) {
                pending.add(log);
            }
            for (int i = 0; i < found.first().size() && first.size() < SHOWN; i++) {
                first.add(log.number(found.first().get(i), i));
            }
        }
    }

    /** The first few rejects of the input, without their ids. */
    List<Reject> first() {
        return first;
    }

    void write(JavaSparkContext context, Staging staging) throws IOException {
        if (pending.isEmpty()) {
            staging.writeNoRejects();
            return;
        }
        List<Pending> logs = pending;
        URI folder = staging.path().toUri();
        long total = logs.stream().mapToLong(Pending::count).sum();
        int tasks = (int) Math.min(logs.size(), total / REJECTS_PER_TASK + 1);
        staging.write(
                context.parallelize(IntStream.range(0, logs.size()).boxed().toList(), tasks),
                (indexes, files) -> copy(logs, indexes, new Path(folder), files),
                Long::sum);
    }

    private static long copy(List<Pending> logs, Iterator<Integer> indexes, Path folder, FileSet files)
            throws IOException {
        TableWriter<Reject> table = files.table(Table.REJECTS.folder(), Reject.COLUMNS);
        long copied = 0;
        while (indexes.hasNext()) {
            Pending log = logs.get(indexes.next());
            try (DataInputStream in = RejectLog.open(folder, log.task(), files.conf())) {
                for (long i = 0; i < log.count(); i++, copied++) {
                    table.write(log.number(RejectLog.read(in), i));
                }
            }
        }
        return copied;
    }
}
