package ricochet.game.full;

import static ricochet.result.Column.ofInt;
import static ricochet.result.Column.ofText;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ricochet.core.GoalRule;
import ricochet.core.Grade;
import ricochet.core.Reply;
import ricochet.core.Status;
import ricochet.core.Symbols;
import ricochet.game.Game;
import ricochet.game.GameSettings;
import ricochet.game.Wording;
import ricochet.game.full.generate.PositionRecipe;
import ricochet.game.generate.Recipe;
import ricochet.game.generate.RecipeOptions;
import ricochet.read.record.ReadOptions;
import ricochet.render.board.Picture;
import ricochet.render.board.TextDrawing;
import ricochet.result.Column;
import ricochet.result.DisplayRow;
import ricochet.result.InvalidRecordException;
import ricochet.result.ResultColumns;
import ricochet.result.ResultRow;
import ricochet.result.SolvedPuzzle;
import ricochet.robots.InvalidPositionException;
import ricochet.robots.Position;
import ricochet.robots.PositionSolver;
import ricochet.support.Failure;

/**
 * The full game: several robots, and walls between cells.
 *
 * @param mustTurn the rule for positions that don't state one
 */
public record FullGame(int maxStates, boolean mustTurn) implements Game {
    public static final String CODE = "robots";

    /** The full game under the default limit. */
    public static final FullGame DEFAULT = new FullGame(PositionSolver.DEFAULT_MAX_STATES, false);

    private static final int LONGER_SEARCH_FACTOR = 10;

    /** What the shared columns hold in this game, where that differs. */
    private static final Map<String, String> MEANINGS = Map.of(
            "status", "`solved`, `unreachable`, `undecided` or `invalid`",
            "moves", "fewest moves; -1 if unreachable, null if undecided",
            "path", "a shortest solution as robots and directions, such as `1L 0D 0R`; null unless solved",
            "reason", "why the position is unreachable or invalid, such as `walled_off`; else null");

    private static final List<Column<SolvedPosition>> SEARCH = List.of(
            ofInt(
                    "robots",
                    "how many robots there are",
                    solved -> solved.position().robots().size()),
            ofInt(
                    "lower_bound",
                    "the moves that are proven necessary; null if unreachable",
                    solved -> solved.solution().lowerBound()));

    private static final List<Column<SolvedPosition>> METRICS = List.of(
            ofInt(
                    "solo_moves",
                    "fewest moves if only the target moves, or -1",
                    solved -> PositionSolver.soloMoves(solved.position())),
            ofInt(
                    "robots_moved",
                    "how many robots `path` moves",
                    solved -> solved.solution().robotsMoved()),
            ofText(
                    "canonical_id",
                    "a hash shared by the position's rotations and reflections, however its robots are numbered",
                    solved -> solved.position().canonicalId()));

    public static FullGame of(GameSettings settings) {
        if (settings.rule() == GoalRule.PASS) {
            throw Failure.usage(
                    "--goal-rule pass is for --game solo; with --game robots, a robot must come to rest on the goal");
        }
        if (settings.robotField() != null || settings.goalField() != null) {
            throw Failure.usage(
                    "--robot-field and --goal-field are for one robot; a position has the fields robots and goal");
        }
        Long maxStates = settings.maxStates();
        if (maxStates != null && (maxStates < 1 || maxStates > PositionSolver.MAX_STATES)) {
            throw Failure.usage("--max-states must be from 1 to " + PositionSolver.MAX_STATES + ", not " + maxStates);
        }
        return new FullGame(maxStates == null ? DEFAULT.maxStates : maxStates.intValue(), settings.mustTurn());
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
    public String describe() {
        return "--game " + CODE;
    }

    @Override
    public Map<String, @Nullable Object> options() {
        return new TreeMap<>(Map.of("max_states", maxStates, "must_turn", mustTurn));
    }

    @Override
    public List<ReadOptions.PuzzleField> fields() {
        return PositionReader.FIELDS.stream()
                .map(name -> new ReadOptions.PuzzleField(name, null))
                .toList();
    }

    @Override
    public Optional<String> warnOfUnreadFields(Map<String, String> firstFields, ReadOptions options) {
        return UnreadFields.warning(firstFields, options, columns(/* board= */ true, /* metrics= */ true));
    }

    @Override
    public List<Status> statuses() {
        return List.of(Status.SOLVED, Status.UNREACHABLE, Status.UNDECIDED, Status.INVALID);
    }

    @Override
    public List<Column<ResultRow>> columns(boolean board, boolean metrics) {
        List<Column<ResultRow>> columns = ResultColumns.common(
                board
                        ? Column.ofText("board", "the position as JSON", ResultColumns.ofPuzzle(SolvedPuzzle::board))
                        : null);
        columns.replaceAll(column -> new Column<>(
                column.name(),
                column.type(),
                column.contents(),
                MEANINGS.getOrDefault(column.name(), column.meaning()),
                column.value()));
        Stream.concat(SEARCH.stream(), metrics ? METRICS.stream() : Stream.empty())
                .forEach(column -> columns.add(
                        column.within(result -> result.puzzle() instanceof SolvedPosition solved ? solved : null)));
        return columns;
    }

    @Override
    public boolean hasTiers() {
        return false;
    }

    @Override
    public boolean isSlow() {
        return true;
    }

    @Override
    public Game withoutLongSearches() {
        return new FullGame(1, mustTurn);
    }

    @Override
    public Optional<LongerSearch> longerSearch() {
        if (maxStates == PositionSolver.MAX_STATES) {
            return Optional.empty();
        }
        long states = Math.min(
                PositionSolver.MAX_STATES, Math.max(DEFAULT.maxStates, (long) LONGER_SEARCH_FACTOR * maxStates));
        return Optional.of(new LongerSearch(states, new PositionSolver((int) states).heapNeeded()));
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
                Position position = PositionReader.read(record, symbols, mustTurn);
                return new SolvedPosition(position, solver.solve(position, Integer.MAX_VALUE, cancelled));
            } catch (InvalidPositionException fault) {
                throw new InvalidRecordException(fault.reason(), String.valueOf(fault.getMessage()));
            }
        };
    }

    @Override
    public Picture draw(DisplayRow result) {
        return PositionPicture.of(result, wording());
    }

    @Override
    public String drawForPrompt(DisplayRow result, Symbols symbols) {
        return new TextDrawing(draw(result).withoutSolution(), symbols, TextDrawing.Ink.PLAIN)
                .grid()
                .stripTrailing();
    }

    @Override
    public @Nullable String findAnswer(@Nullable String reply) {
        return Reply.robotsAnswer(reply);
    }

    @Override
    public Grade grade(String board, int fewestMoves, @Nullable String answer) {
        return PositionSolver.grade(PositionReader.parse(board), answer, fewestMoves);
    }

    @Override
    public Recipe recipe(RecipeOptions options) {
        options.refuse(
                List.of(
                        "--density",
                        "--tiers",
                        "--unique-solution",
                        "--no-dead-ends",
                        "--unreachable",
                        "--unreachable-reasons",
                        "--symbols"),
                "means nothing with --game robots");
        if (options.exportsText()) {
            throw Failure.usage("--export text can't draw the walls of --game robots; use --export jsonl");
        }
        int robots = Objects.requireNonNullElse(options.robots(), PositionRecipe.USUAL_ROBOTS);
        return new PositionRecipe(
                options.size(), robots, options.needsHelper(), options.minimal(), mustTurn, maxStates);
    }

    @Override
    public Wording wording() {
        return new FullWording();
    }
}
