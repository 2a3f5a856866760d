package ricochet.folder.write;

import java.util.List;
import java.util.function.Supplier;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;
import ricochet.core.Symbols;
import ricochet.game.Game;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadNotes;
import ricochet.read.record.Records;
import ricochet.result.ResultRow;
import ricochet.support.spark.Spark;

/**
 * The results of one task.
 *
 * @param next gives them in order, and null after the last
 * @param notes what the task notices while it reads its records; complete after the last result
 */
public record TaskResults(Supplier<@Nullable ResultRow> next, ReadNotes notes) {
    /** Solves the records one at a time. */
    public static TaskResults of(Records records, ResultTable table, Symbols symbols) {
        Game.Engine engine = table.game().engine(symbols, table.metrics(), Spark::stopIfKilled);
        Supplier<@Nullable ResultRow> next = () -> {
            Spark.stopIfKilled();
            InputRecord record = records.next();
            return record == null ? null : engine.resultOf(record);
        };
        return new TaskResults(next, records.notes());
    }

    /** The partitions of results that were not read from any input. */
    public static JavaRDD<TaskResults> of(JavaRDD<ResultRow> results) {
        return results.mapPartitions(rows -> List.of(
                        new TaskResults(() -> rows.hasNext() ? rows.next() : null, new ReadNotes(0)))
                .iterator());
    }
}
