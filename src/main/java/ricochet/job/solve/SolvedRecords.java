package ricochet.job.solve;

import org.jspecify.annotations.Nullable;
import ricochet.core.Symbols;
import ricochet.folder.write.ResultTable;
import ricochet.folder.write.TaskResults;
import ricochet.game.Game;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadNotes;
import ricochet.read.record.Records;
import ricochet.result.ResultRow;
import ricochet.support.spark.Spark;

/** Solves one task's records, one at a time. */
public record SolvedRecords(Records records, Game.Engine engine) implements TaskResults {
    public SolvedRecords(Records records, ResultTable table, Symbols symbols) {
        this(records, table.game().engine(symbols, table.metrics(), Spark::stopIfKilled));
    }

    @Override
    public @Nullable ResultRow next() {
        Spark.stopIfKilled();
        InputRecord record = records.next();
        return record == null ? null : engine.resultOf(record);
    }

    @Override
    public ReadNotes notes() {
        return records.notes();
    }
}
