package ricochet.job.solve;

import org.apache.commons.io.IOUtils;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskKilledException;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;
import ricochet.core.Symbols;
import ricochet.game.Game;
import ricochet.read.record.InputRecord;
import ricochet.read.record.Records;
import ricochet.result.Result;

/** Solves one task's records, one at a time. */
public final class SolvingIterator {
    private final TaskContext task = TaskContext.get();
    private final Records records;
    private final Game.Engine engine;

    public SolvingIterator(Records records, Game game, Symbols symbols, boolean metrics) {
        this.records = records;
        this.engine = game.engine(symbols, metrics, this::stopIfKilled);
        task.addTaskCompletionListener((TaskCompletionListener) done -> IOUtils.closeQuietly(records));
    }

    /** The next result, or null after the last. */
    public @Nullable Result next() {
        stopIfKilled();
        InputRecord record = records.next();
        if (record == null) {
            return null;
        }
        Result rejected = records.rejected();
        return (rejected == null ? engine.solve(record) : rejected).from(records.origin(), records.kept());
    }

    /** Spark only flags a task that it no longer needs, such as the slower of two attempts. */
    private void stopIfKilled() {
        if (task.isInterrupted()) {
            throw new TaskKilledException();
        }
    }
}
