package ricochet.job;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.GoalRule;
import ricochet.core.Metrics;
import ricochet.core.Solver;
import ricochet.core.Symbols;
import ricochet.generate.Splits;
import ricochet.input.InputRecord;
import ricochet.output.FileSet;
import ricochet.output.OutputFolder;
import ricochet.output.Staging;
import ricochet.parquet.TableWriter;
import ricochet.schema.Result;
import ricochet.schema.ResultColumns;
import ricochet.schema.Table;
import ricochet.schema.Tally;

/** Measures the chosen candidates of a task, and writes each to the files of its split. */
public record DatasetTask(
        GoalRule rule, @Nullable Splits splits, @Nullable Export export, Symbols symbols)
        implements Staging.Task<byte[], DatasetTask.Report> {

    static final ResultColumns.Choice COLUMNS = new ResultColumns.Choice(true, true, List.of());

    /** The counts of each split that has boards. A dataset without splits is all {@code train}, as loaders expect. */
    public record Report(Map<String, Tally> bySplit) implements Serializable {
        Report merge(Report other) {
            other.bySplit.forEach((split, tally) -> bySplit.merge(split, tally, Tally::merge));
            return this;
        }
    }

    private record Part(TableWriter<Result> table, OutputStream exported) {}

    @Override
    public Report run(Iterator<byte[]> candidates, FileSet files) throws IOException {
        Solver solver = new Solver(rule);
        Map<String, Part> parts = new HashMap<>();
        Map<String, Tally> tallies = new HashMap<>();
        while (candidates.hasNext()) {
            Board board = Candidate.board(candidates.next());
            String split = splits == null ? Splits.NAMES.get(0) : splits.of(board);
            Part part = parts.get(split);
            if (part == null) {
                part = open(split, files);
                parts.put(split, part);
            }
            Metrics metrics = solver.measure(board);
            InputRecord record = InputRecord.valid(metrics.canonicalId(), board, List.of());
            Result result = new Result(record, metrics.solution(), metrics, null, 0);
            part.table().write(result);
            tallies.computeIfAbsent(split, unused -> new Tally()).add(result);
            if (export != null) {
                export.write(part.exported(), board.rows(symbols), metrics, splits == null ? null : split);
            }
        }
        return new Report(tallies);
    }

    /** The folder of a split's Parquet files. */
    String folder(String split) {
        return Table.RESULTS.folder() + (splits == null ? "" : "/split=" + split);
    }

    private Part open(String split, FileSet files) throws IOException {
        String name = OutputFolder.EXPORT + "/" + FileSet.numbered(splits == null ? "part" : split, files.part());
        return new Part(
                files.table(folder(split), ResultColumns.of(COLUMNS)),
                export == null ? OutputStream.nullOutputStream() : files.create(name + export.extension));
    }
}
