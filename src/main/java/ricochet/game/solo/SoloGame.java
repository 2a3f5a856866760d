package ricochet.game.solo;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.GoalRule;
import ricochet.core.Metrics;
import ricochet.core.Solution;
import ricochet.core.Solver;
import ricochet.core.Symbols;
import ricochet.core.Tier;
import ricochet.game.Game;
import ricochet.render.board.Picture;
import ricochet.result.Column;
import ricochet.result.RecordStatus;
import ricochet.result.Result;
import ricochet.result.ResultColumns;
import ricochet.result.SolvedPuzzle;
import ricochet.result.Verdict;
import ricochet.support.Failure;

/** The game of one robot. */
public record SoloGame(@Override GoalRule rule) implements Game {
    public static final String CODE = "solo";

    /** A board with its solution, and its metrics if they were asked for. */
    public record Solved(
            Board puzzle, Solution solution, @Nullable Metrics metrics) implements SolvedPuzzle {
        @Override
        public Verdict verdict() {
            return Verdict.of(solution.reason());
        }

        @Override
        public Integer moves() {
            return solution.moves();
        }

        @Override
        public @Nullable String path() {
            return solution.path();
        }

        @Override
        public int height() {
            return puzzle.height();
        }

        @Override
        public int width() {
            return puzzle.width();
        }

        @Override
        public int obstacles() {
            return puzzle.obstacles();
        }

        @Override
        public ByteBuffer board() {
            return puzzle.bytes();
        }

        @Override
        public @Nullable Tier tier() {
            return metrics == null ? null : metrics.tier();
        }
    }

    public static SoloGame of(@Nullable GoalRule rule, @Nullable Long maxStates) {
        if (maxStates != null) {
            throw Failure.usage("--max-states is for --game robots; with one robot, every search is short");
        }
        return new SoloGame(Objects.requireNonNullElse(rule, GoalRule.STOP));
    }

    @Override
    public String code() {
        return CODE;
    }

    @Override
    public Map<String, Object> options() {
        return Map.of();
    }

    @Override
    public List<String> fields() {
        return List.of();
    }

    @Override
    public List<RecordStatus> statuses() {
        return List.of(RecordStatus.SOLVED, RecordStatus.UNREACHABLE, RecordStatus.INVALID);
    }

    @Override
    public List<Column<Result>> columns(boolean board, boolean metrics) {
        List<Column<Result>> columns = ResultColumns.common(
                board ? Column.ofBoards("board", "rows in `.DRG` joined by `\\n`", ResultColumns::board) : null);
        if (metrics) {
            ResultColumns.METRICS.forEach(column -> columns.add(
                    column.within(result -> result.finding() instanceof Solved solved ? solved.metrics() : null)));
        }
        return columns;
    }

    @Override
    public boolean isSlow() {
        return false;
    }

    @Override
    public Engine engine(Symbols symbols, boolean metrics, Runnable checkpoint) {
        Solver solver = new Solver(rule);
        return record -> {
            Board board = record.board();
            if (board == null) {
                return Result.invalid(record.id(), Verdict.of(record.reason()), record.message());
            }
            Metrics measured = metrics ? solver.measure(board) : null;
            Solution solution = measured == null ? solver.solve(board) : measured.solution();
            return Result.of(record.id(), new Solved(board, solution, measured));
        };
    }

    @Override
    public Picture draw(@Nullable String id, String board, Verdict verdict, @Nullable String path) {
        return Picture.of(id, Board.parse(board), new Solver(rule));
    }
}
