package ricochet.job.solve;

import org.apache.spark.TaskContext;
import org.apache.spark.TaskKilledException;
import org.jspecify.annotations.Nullable;
import ricochet.core.Symbols;
import ricochet.folder.write.ResultTable;
import ricochet.folder.write.TaskResults;
import ricochet.game.Game;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadNotes;
import ricochet.read.record.Records;
import ricochet.result.ResultRow;

/** Solves one task's records, one at a time. */
public final class SolvedRecords implements TaskResults {
    private final TaskContext task = TaskContext.get();
    private final Records records;
    private final Game.Engine engine;

    public SolvedRecords(Records records, ResultTable table, Symbols symbols) {
        this.records = records;
        this.engine = table.game().engine(symbols, table.metrics(), this::stopIfKilled);
    }

    @Override
    public @Nullable ResultRow next() {
        stopIfKilled();
        InputRecord record = records.next();
        return record == null ? null : engine.resultOf(record).from(records.origin(), records.kept());
    }

    @Override
    public ReadNotes notes() {
        return records.notes();
    }

    /** Spark only flags a task that it no longer needs, such as the slower of two attempts. The task must end itself. */
    private void stopIfKilled() {
        if (task.isInterrupted()) {
            throw new TaskKilledException();
        }
    }
}
