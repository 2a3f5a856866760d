package ricochet.job.solve;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import ricochet.core.Status;
import ricochet.core.Symbols;
import ricochet.folder.Manifest;
import ricochet.folder.write.Destination;
import ricochet.folder.write.OutputFolder;
import ricochet.folder.write.ResultTable;
import ricochet.folder.write.ResultsWriter;
import ricochet.folder.write.RunSummary;
import ricochet.folder.write.Staging;
import ricochet.folder.write.TaskResults;
import ricochet.read.Input;
import ricochet.read.OpenedInput;
import ricochet.result.Tally;
import ricochet.support.Failure;
import ricochet.support.Numbers;
import ricochet.support.spark.Spark;

/**
 * {@code solve}: reads records, solves them and writes an output folder.
 *
 * @param earlierRecords the records of results that may not be replaced by fewer; 0 if any may
 */
public record SolveJob(Input input, SolveSettings settings, Destination destination, long earlierRecords) {
    public RunSummary run(Spark spark) throws IOException {
        OutputFolder folder = new OutputFolder(spark, destination, List.of());
        OpenedInput source = settings.open(input, spark, folder.ownPaths());
        ObjectNode options = settings.options(source.kept(), spark);
        Manifest.Start run =
                new Manifest.Start("solve", settings.game(), options, input.names(spark), source.listedFiles());
        try (Closeable ending = source::reportEnd) {
            return folder.replace(
                    run, staging -> requireEnough(solve(spark, source, staging), folder), RunSummary::counts);
        }
    }

    private Tally solve(Spark spark, OpenedInput source, Staging staging) throws IOException {
        ResultTable table = settings.table(source);
        Symbols symbols = settings.read().symbols();
        InputWarnings.columnsLeftBehind(source.outputFolders(), settings).ifPresent(spark.feedback()::warn);
        JavaRDD<TaskResults> tasks = source.tasks(table.kept()).map(records -> TaskResults.of(records, table, symbols));
        if (tasks.getNumPartitions() == 0) {
            return new Tally();
        }
        ResultsWriter.Written written;
        try (Closeable step = spark.describe("Solving")) {
            written = ResultsWriter.write(spark, staging, tasks, table, /* splits= */ null);
        }
        source.requireParquetUnchanged();
        InputWarnings.of(settings.game(), source.options(), source.outputFolders(), written.notes())
                .forEach(spark.feedback()::warn);
        written.notes().keptWarnings(table.kept()).forEach(spark.feedback()::warn);
        written.warnOfRejects(spark.feedback());
        return written.tally();
    }

    private RunSummary requireEnough(Tally tally, OutputFolder folder) throws IOException {
        RunSummary counted = new RunSummary(settings.game(), tally, folder.toString());
        long records = tally.records();
        long invalid = tally.count(Status.INVALID);
        if (records == 0) {
            throw new Shortfall("no valid board: the input has no records", counted);
        }
        InvalidLimit limit = settings.maxInvalid();
        if (invalid == records || (limit != null && limit.isExceeded(invalid, records))) {
            String tooMany = Numbers.count(invalid, "invalid record") + " of " + Numbers.whole(records)
                    + " is more than --max-invalid " + limit;
            String cause = invalid == records ? "no valid board in " + Numbers.count(invalid, "record") : tooMany;
            Shortfall shortfall = new Shortfall(
                    cause + "; no results were written, and the rejects are in " + folder.keepRejects(), counted);
            folder.keepError(shortfall);
            throw shortfall;
        }
        if (records < earlierRecords) {
            String fewer = "the input now has " + Numbers.count(records, "record") + ", but the results have "
                    + Numbers.whole(earlierRecords);
            throw new Shortfall(fewer + ", so they were kept; give --overwrite to replace them", counted);
        }
        return counted;
    }

    /** The input was read and counted, but too little of it is valid. */
    public static final class Shortfall extends Failure {
        private final transient RunSummary counted;

        Shortfall(String message, RunSummary counted) {
            super(FELL_SHORT, message, null);
            this.counted = counted;
        }

        /** The counts, which {@code --json} prints although no results were written. */
        public RunSummary counted() {
            return counted;
        }
    }
}
