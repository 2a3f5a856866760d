package ricochet.job.solve;

import java.io.IOException;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.jspecify.annotations.Nullable;
import ricochet.core.Symbols;
import ricochet.folder.Table;
import ricochet.folder.write.FileSet;
import ricochet.folder.write.RejectLog;
import ricochet.folder.write.Rejects;
import ricochet.folder.write.ResultTable;
import ricochet.folder.write.RowWriter;
import ricochet.folder.write.SparkParquet;
import ricochet.folder.write.Staging;
import ricochet.read.record.ReadNotes;
import ricochet.read.record.Records;
import ricochet.result.Column;
import ricochet.result.Reject;
import ricochet.result.Result;
import ricochet.result.Tally;
import ricochet.support.spark.InternalRows;

/**
 * Takes a task's records to Parquet, one at a time.
 *
 * @param sparkWriter null unless the table needs it
 */
record SolveTask(
        ResultTable table, Symbols symbols, @Nullable SparkParquet sparkWriter)
        implements Staging.Task<Records, SolveTask.Counted> {

    /** What some tasks have counted and noticed, and the first of their rejects. */
    record Counted(Tally tally, ReadNotes notes, List<Reject> firstRejects) implements Serializable {
        Counted merge(Counted later) {
            return new Counted(
                    tally.merge(later.tally),
                    notes.merge(later.notes),
                    Rejects.first(firstRejects, later.firstRejects));
        }
    }

    @Override
    public Counted run(Iterator<Records> partition, FileSet files) throws IOException {
        Records records = partition.next();
        SolvingIterator results = new SolvingIterator(records, table.game(), symbols, table.metrics());
        RowWriter<Result> writer = open(files);
        RejectLog log = new RejectLog(files);
        Tally tally = new Tally();
        for (Result result = results.next(); result != null; result = results.next()) {
            writer.write(result);
            tally.add(result);
            if (result.finding() == null) {
                log.add(result);
            }
        }
        return new Counted(tally, records.notes(), log.first());
    }

    private RowWriter<Result> open(FileSet files) throws IOException {
        List<Column<Result>> columns = table.columns();
        if (sparkWriter == null) {
            return files.table(Table.RESULTS.folder(), columns);
        }
        RowWriter<InternalRow> rows = files.table(Table.RESULTS.folder(), sparkWriter);
        return result -> rows.write(InternalRows.of(columns, result));
    }
}
