package ricochet.game.full;

import static ricochet.result.Column.ofInt;
import static ricochet.result.Column.ofText;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ricochet.core.GoalRule;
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
import ricochet.robots.InvalidPositionException;
import ricochet.robots.Outcome;
import ricochet.robots.Position;
import ricochet.robots.PositionSolver;
import ricochet.support.Failure;

/** The full game: several robots, and walls between cells. */
public record FullGame(int maxStates) implements Game {
    public static final String CODE = "robots";

    /** The full game under the default limit. */
    public static final FullGame DEFAULT = new FullGame(PositionSolver.DEFAULT_MAX_STATES);

    /** What the shared columns hold in this game, where that differs. */
    private static final Map<String, String> MEANINGS = Map.of(
            "status", "`solved`, `unreachable`, `undecided` or `invalid`",
            "moves", "fewest moves; -1 if unreachable, null if undecided",
            "path", "a shortest solution as robots and directions, such as `1L 0D 0R`; null unless solved",
            "reason", "why the position is unreachable or invalid, such as `walled_off`; else null");

    private static final List<Column<Searched>> SEARCH = List.of(
            ofInt(
                    "robots",
                    "how many robots there are",
                    found -> found.position().robots().size()),
            ofInt(
                    "lower_bound",
                    "the moves that are proven necessary; null if unreachable",
                    found -> found.outcome().lowerBound()));

    private static final List<Column<Searched>> METRICS = List.of(
            ofInt(
                    "solo_moves",
                    "fewest moves if only robot 0 moves, or -1",
                    found -> PositionSolver.soloMoves(found.position())),
            ofInt(
                    "robots_moved",
                    "how many robots `path` moves",
                    found -> found.outcome().robotsMoved()),
            ofText(
                    "canonical_id",
                    "a hash shared by the position's rotations and reflections, with the other robots in any order",
                    found -> found.position().canonicalId()));

    /** A position and what the search made of it. */
    public record Searched(Position position, Outcome outcome) implements SolvedPuzzle {
        @Override
        public Verdict verdict() {
            return outcome.moves() == null ? Verdict.UNDECIDED : Verdict.of(outcome.reason());
        }

        @Override
        public @Nullable Integer moves() {
            return outcome.moves();
        }

        @Override
        public @Nullable String path() {
            return outcome.path();
        }

        @Override
        public int height() {
            return position.height();
        }

        @Override
        public int width() {
            return position.width();
        }

        @Override
        public int obstacles() {
            return position.obstacles().size();
        }

        @Override
        public ByteBuffer board() {
            return ByteBuffer.wrap(position.toString().getBytes(StandardCharsets.UTF_8));
        }

        @Override
        public @Nullable Tier tier() {
            return null;
        }
    }

    public static FullGame of(@Nullable GoalRule rule, @Nullable Long maxStates) {
        if (rule == GoalRule.PASS) {
            throw Failure.usage(
                    "--goal-rule pass is for --game solo; with --game robots, a robot must come to rest on the goal");
        }
        if (maxStates != null && (maxStates < 1 || maxStates > PositionSolver.MAX_STATES)) {
            throw Failure.usage("--max-states must be from 1 to " + PositionSolver.MAX_STATES + ", not " + maxStates);
        }
        return maxStates == null ? DEFAULT : new FullGame(maxStates.intValue());
    }

    @Override
    public String code() {
        return CODE;
    }

    @Override
    public GoalRule rule() {
        return GoalRule.STOP;
    }

    @Override
    public Map<String, Object> options() {
        return Map.of("max_states", maxStates);
    }

    @Override
    public List<String> fields() {
        return PositionReader.FIELDS;
    }

    @Override
    public List<RecordStatus> statuses() {
        return List.of(RecordStatus.SOLVED, RecordStatus.UNREACHABLE, RecordStatus.UNDECIDED, RecordStatus.INVALID);
    }

    @Override
    public List<Column<Result>> columns(boolean board, boolean metrics) {
        List<Column<Result>> columns = ResultColumns.common(
                board ? Column.ofText("board", "the position as JSON", ResultColumns::board) : null);
        columns.replaceAll(column -> new Column<>(
                column.name(),
                column.type(),
                column.contents(),
                MEANINGS.getOrDefault(column.name(), column.meaning()),
                column.value()));
        Stream.concat(SEARCH.stream(), metrics ? METRICS.stream() : Stream.empty())
                .forEach(column -> columns.add(
                        column.within(result -> result.finding() instanceof Searched found ? found : null)));
        return columns;
    }

    @Override
    public boolean isSlow() {
        return true;
    }

    /** The metrics need no search, so their columns work them out. */
    @Override
    public Engine engine(Symbols symbols, boolean metrics, Runnable checkpoint) {
        PositionSolver solver = new PositionSolver(maxStates);
        BooleanSupplier cancelled = () -> {
            checkpoint.run();
            return false;
        };
        return record -> {
            try {
                Position position = PositionReader.read(record, symbols);
                return Result.of(
                        record.id(), new Searched(position, solver.solve(position, Integer.MAX_VALUE, cancelled)));
            } catch (InvalidPositionException fault) {
                return Result.invalid(
                        record.id(), Verdict.of(RecordStatus.INVALID.code(), fault.reason()), fault.getMessage());
            }
        };
    }

    @Override
    public Picture draw(@Nullable String id, String board, Verdict verdict, @Nullable String path) {
        return Picture.of(id, PositionReader.parse(board), verdict, path);
    }
}
