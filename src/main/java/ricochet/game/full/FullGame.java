package ricochet.game.full;

import static ricochet.result.Column.ofInt;
import static ricochet.result.Column.ofText;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ricochet.core.GoalRule;
import ricochet.core.Grade;
import ricochet.core.Reply;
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
import ricochet.result.ResultColumns;
import ricochet.result.ResultRow;
import ricochet.result.SolvedPuzzle;
import ricochet.robots.Position;
import ricochet.robots.PositionSolver;
import ricochet.support.Failure;
import ricochet.support.Json;

/**
 * The full game: several robots, and walls between cells.
 *
 * @param mustTurn the rule for positions that don't state one
 */
public record FullGame(int maxStates, boolean mustTurn) implements Game {
    public static final String CODE = "robots";

    private static final int LONGER_SEARCH_FACTOR = 10;

    private static final Wording WORDING = Wording.read("full/wording");

    private static final List<Column<SolvedPosition>> SEARCH = List.of(
            ofInt("robots", solved -> solved.position().robots().size()),
            ofInt("lower_bound", SolvedPuzzle::lowerBound));

    private static final List<Column<SolvedPosition>> METRICS = List.of(
            ofInt("solo_moves", solved -> PositionSolver.soloMoves(solved.position())),
            ofInt("robots_moved", solved -> solved.solution().robotsMoved()),
            ofText("canonical_id", SolvedPuzzle::canonicalId));

    public static FullGame of(GameSettings settings) {
        if (settings.rule() == GoalRule.PASS) {
            throw Failure.usage(
                    "--goal-rule pass is for --game solo; with --game robots, a robot must come to rest on the goal");
        }
        if (settings.robotField() != null || settings.goalField() != null) {
            throw Failure.usage(
                    "--robot-field and --goal-field are for one robot; a position has the fields robots and goal");
        }
        long maxStates = Objects.requireNonNullElse(settings.maxStates(), (long) PositionSolver.DEFAULT_MAX_STATES);
        Failure.requireFromOneTo(PositionSolver.MAX_STATES, "--max-states", maxStates);
        return new FullGame((int) maxStates, settings.mustTurn());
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
    public ObjectNode options() {
        return Json.object().put("max_states", maxStates).put("must_turn", mustTurn);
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
    public List<Column<ResultRow>> columns(boolean board, boolean metrics) {
        List<Column<ResultRow>> columns = ResultColumns.common(board ? Column.Contents.MANY : null);
        Stream.concat(SEARCH.stream(), metrics ? METRICS.stream() : Stream.empty())
                .forEach(column -> columns.add(column.within(row -> (SolvedPosition) row.puzzle())));
        return columns;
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
    public String adviceOnUndecided() {
        if (maxStates == PositionSolver.MAX_STATES) {
            return "There is no higher limit.";
        }
        long longer = Math.max(PositionSolver.DEFAULT_MAX_STATES, (long) LONGER_SEARCH_FACTOR * maxStates);
        int states = (int) Math.min(PositionSolver.MAX_STATES, longer);
        long gigabytes = (new PositionSolver(states).heapNeeded() >> 30) + 1;
        return "Solve again with --max-states " + states + ", which needs --driver-memory " + gigabytes
                + "g (on a cluster, --executor-memory).";
    }

    /** The metrics need no search, so their columns work them out. */
    @Override
    public Engine engine(Symbols symbols, boolean metrics, Runnable checkpoint) {
        PositionSolver solver = new PositionSolver(maxStates);
        return record -> {
            Position position = PositionReader.read(record, symbols, mustTurn);
            return new SolvedPosition(position, solver.solve(position, Integer.MAX_VALUE, checkpoint));
        };
    }

    @Override
    public Picture draw(DisplayRow result) {
        return PositionPicture.of(result, wording());
    }

    @Override
    public String drawForPrompt(DisplayRow result, Symbols symbols) {
        return new TextDrawing(draw(result).withoutSolution(), symbols, /* inColor= */ false)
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
        String why = "means nothing with --game robots";
        options.refuse(why, "--density", "--tiers", "--unique-solution", "--no-dead-ends", "--symbols");
        options.refuse(why, "--unreachable", "--unreachable-reasons");
        options.refuse("can't draw the walls of --game robots; use --export jsonl", "--export text");
        int robots = Objects.requireNonNullElse(options.robots(), PositionRecipe.USUAL_ROBOTS);
        return new PositionRecipe(
                options.size(), robots, options.needsHelper(), options.minimal(), mustTurn, maxStates);
    }

    @Override
    public Wording wording() {
        return WORDING;
    }
}
