package ricochet.folder.write;

import java.io.IOException;
import java.io.Serializable;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.commons.io.function.IOConsumer;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.util.LongAccumulator;
import org.jspecify.annotations.Nullable;
import ricochet.core.Status;
import ricochet.folder.FolderLayout;
import ricochet.folder.SplitShares;
import ricochet.folder.Statistics;
import ricochet.folder.Table;
import ricochet.game.Game;
import ricochet.read.record.ReadNotes;
import ricochet.result.Column;
import ricochet.result.InvalidWarning;
import ricochet.result.Origin;
import ricochet.result.Reject;
import ricochet.result.ResultRow;
import ricochet.result.SolvedPuzzle;
import ricochet.result.Tally;
import ricochet.support.spark.Feedback;
import ricochet.support.spark.InternalRows;
import ricochet.support.spark.Spark;

/**
 * Writes results as the tables of an output folder: {@code results}, {@code rejects} and the statistics. It takes one
 * Spark job, and a second, small one only if there are rejects. The tasks count while they write, so the statistics
 * need no pass of their own.
 *
 * @param sparkWriter null unless the table has types that our own writer lacks
 * @param accumulators only for Spark's UI, since an accumulator may count a retried task twice
 */
public record ResultsWriter(
        ResultTable table,
        @Nullable SplitShares splits,
        @Nullable SparkParquet sparkWriter,
        Map<Status, LongAccumulator> accumulators)
        implements Serializable {
    /** Loaders expect a dataset without splits to be all training data. */
    private static final String ONLY_SPLIT = SplitShares.NAMES.get(0);

    /** What some tasks have written: the counts of each split that has rows, their notes, and their first rejects. */
    public record Written(Map<String, Tally> bySplit, ReadNotes notes, List<Reject> firstRejects)
            implements Serializable {
        /** The counts of all splits together. */
        public Tally tally() {
            return Tally.sum(bySplit.values());
        }

        /** Tells the user how many records are invalid, and what is wrong with the first few. */
        public void warnOfRejects(Feedback feedback) {
            UnaryOperator<Origin> numbering = notes.numbering();
            InvalidWarning warning = new InvalidWarning();
            for (Reject reject : firstRejects) {
                // A row of a table has no line, so its id must say which it is.
                String id = reject.origin().line() < 0 && reject.id() != null ? " (id " + reject.id() + ")" : "";
                warning.add(numbering.apply(reject.origin()) + id, reject.message());
            }
            warning.report(tally(), feedback::warn);
        }

        private Written merge(Written later) {
            later.bySplit.forEach((split, tally) -> bySplit.merge(split, tally, Tally::merge));
            return new Written(bySplit, notes.merge(later.notes), Rejects.first(firstRejects, later.firstRejects));
        }
    }

    /** With {@code splits}, each split gets a folder of its own within {@code results}. */
    public static Written write(
            Spark spark, Staging staging, JavaRDD<TaskResults> tasks, ResultTable table, @Nullable SplitShares splits)
            throws IOException {
        Written written = writeRows(spark, staging, tasks, table, splits);
        writeStatistics(staging, written.tally(), table.game());
        return written;
    }

    /** Writes only {@code results} and {@code rejects}. */
    public static Written writeRows(
            Spark spark, Staging staging, JavaRDD<TaskResults> tasks, ResultTable table, @Nullable SplitShares splits)
            throws IOException {
        SparkParquet sparkWriter =
                SparkParquet.isNeeded(table.schema(), spark.hadoop()) ? new SparkParquet(spark, table.schema()) : null;
        ResultsWriter writer = new ResultsWriter(table, splits, sparkWriter, new EnumMap<>(Status.class));
        for (Status status : table.game().statuses()) {
            writer.accumulators.put(status, spark.context().sc().longAccumulator(status.code()));
        }
        Written written = staging.write(tasks, writer::writeTask, Written::merge);
        Tally tally = written.tally();
        Rejects.write(spark, staging, tally.count(Status.INVALID), written.notes());
        if (tally.records() == 0) {
            // A table with no rows still has a file, which holds its schema.
            staging.write(files -> files.table(Table.RESULTS.folder(), table.columns()));
        }
        return written;
    }

    public static void writeStatistics(Staging staging, Tally tally, Game game) throws IOException {
        staging.write(files -> {
            for (Statistics.Contents<?> contents : Statistics.of(tally, game.statuses())) {
                files.writeTable(contents);
            }
        });
    }

    private Written writeTask(Iterator<TaskResults> partition, FileSet files) throws IOException {
        TaskResults task = partition.hasNext() ? partition.next() : new TaskResults(() -> null, new ReadNotes(0));
        Map<String, IOConsumer<ResultRow>> tables = new HashMap<>();
        Map<String, Tally> tallies = new HashMap<>();
        Rejects rejects = new Rejects(files);
        for (ResultRow result = task.next().get();
                result != null;
                result = task.next().get()) {
            SolvedPuzzle puzzle = result.puzzle();
            String split = splits == null || puzzle == null ? ONLY_SPLIT : splits.of(puzzle.layoutId());
            IOConsumer<ResultRow> rows = tables.get(split);
            if (rows == null) {
                rows = open(files, split).andThen(tallies.computeIfAbsent(split, unused -> new Tally())::add);
                tables.put(split, rows);
            }
            rows.accept(result);
            if (puzzle == null) {
                rejects.add(result);
            }
        }
        tallies.values().forEach(tally -> accumulators.forEach((status, sum) -> sum.add(tally.count(status))));
        return new Written(tallies, task.notes(), rejects.first);
    }

    private IOConsumer<ResultRow> open(FileSet files, String split) throws IOException {
        String folder = splits == null ? Table.RESULTS.folder() : FolderLayout.splitFolder(split);
        List<Column<ResultRow>> columns = table.columns();
        if (sparkWriter == null) {
            return files.table(folder, columns);
        }
        IOConsumer<InternalRow> rows = files.table(folder, sparkWriter);
        return result -> rows.accept(InternalRows.of(columns, result));
    }
}
