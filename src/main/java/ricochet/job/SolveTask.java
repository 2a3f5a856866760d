package ricochet.job;

import java.io.IOException;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.hadoop.fs.FSError;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskKilledException;
import ricochet.core.GoalRule;
import ricochet.core.Solver;
import ricochet.error.Failure;
import ricochet.input.InputRecord;
import ricochet.input.ReadOptions;
import ricochet.input.RecordReader;
import ricochet.output.FileSet;
import ricochet.output.Staging;
import ricochet.parquet.TableWriter;
import ricochet.schema.Reject;
import ricochet.schema.Result;
import ricochet.schema.ResultColumns;
import ricochet.schema.Table;
import ricochet.schema.Tally;
import ricochet.source.Split;

/** Takes a task's share of the input from bytes to Parquet, one board at a time. */
record SolveTask(ReadOptions read, GoalRule rule, ResultColumns.Choice columns)
        implements Staging.Task<List<Split>, SolveTask.Report> {

    /** The counts of some tasks, and for each task what {@link Rejects} must know of it. */
    record Report(Tally tally, SortedMap<Integer, Rejects.Found> rejects) implements Serializable {
        Report merge(Report other) {
            tally.merge(other.tally);
            rejects.putAll(other.rejects);
            return this;
        }
    }

    @Override
    public Report run(Iterator<List<Split>> partition, FileSet files) throws IOException {
        TaskContext task = TaskContext.get();
        Solver solver = new Solver(rule);
        Tally tally = new Tally();
        RejectLog log = new RejectLog(files);
        TableWriter<Result> results = files.table(Table.RESULTS.folder(), ResultColumns.of(columns));
        for (Split split : partition.next()) {
            try (RecordReader reader = split.open(files.conf(), read)) {
                String file = split.file();
                for (InputRecord record = reader.next(); record != null; record = reader.next()) {
                    // Spark only flags a task that it no longer needs, such as the slower of two attempts.
                    if (task.isInterrupted()) {
                        throw new TaskKilledException();
                    }
                    Result result = columns.metrics()
                            ? Result.measure(record, solver, file, reader.offset())
                            : Result.solve(record, solver, file, reader.offset());
                    results.write(result);
                    tally.add(result);
                    if (record.reason() != null) {
                        String message = Objects.requireNonNull(record.message());
                        log.add(new Reject(
                                file, reader.offset(), reader.line(), record.id(), record.reason(), message));
                    }
                }
                log.endSplit(reader.lines());
            } catch (IOException | FSError e) {
                throw Failure.failed("can't read " + split.file(), e);
            }
        }
        return new Report(tally, new TreeMap<>(Map.of(files.part(), log.found())));
    }
}
