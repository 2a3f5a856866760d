package ricochet.schema;

import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.Metrics;
import ricochet.core.Reason;
import ricochet.core.Solution;
import ricochet.core.Solver;
import ricochet.core.Status;
import ricochet.input.InputRecord;

/** A row of {@code results}: a record, what became of it, and where it came from. */
public record Result(
        InputRecord record,
        @Nullable Solution solution,
        @Nullable Metrics metrics,
        @Nullable String sourceFile,
        long sourceOffset) {

    public static Result solve(InputRecord record, Solver solver, @Nullable String file, long offset) {
        Board board = record.board();
        return new Result(record, board == null ? null : solver.solve(board), null, file, offset);
    }

    public static Result measure(InputRecord record, Solver solver, @Nullable String file, long offset) {
        Board board = record.board();
        Metrics metrics = board == null ? null : solver.measure(board);
        return new Result(record, metrics == null ? null : metrics.solution(), metrics, file, offset);
    }

    public Status status() {
        return solution == null ? Status.INVALID : solution.status();
    }

    public @Nullable Reason reason() {
        return solution == null ? record.reason() : solution.reason();
    }

    @Nullable
    Board board() {
        return record.board();
    }
}
