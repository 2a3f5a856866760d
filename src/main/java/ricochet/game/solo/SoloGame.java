package ricochet.game.solo;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.GoalRule;
import ricochet.core.Grade;
import ricochet.core.Metrics;
import ricochet.core.Reply;
import ricochet.core.Solver;
import ricochet.core.Symbols;
import ricochet.game.Game;
import ricochet.game.GameSettings;
import ricochet.game.Wording;
import ricochet.game.generate.Recipe;
import ricochet.game.generate.RecipeOptions;
import ricochet.game.solo.generate.BoardRecipe;
import ricochet.read.record.ReadOptions;
import ricochet.render.board.Picture;
import ricochet.result.Column;
import ricochet.result.DisplayRow;
import ricochet.result.ResultColumns;
import ricochet.result.ResultRow;
import ricochet.support.Failure;
import ricochet.support.Json;

/**
 * The game of one robot.
 *
 * @param robotField the field with the robot's cell, if the robot is not drawn on the board
 * @param goalField likewise for the goal
 */
public record SoloGame(
        @Override GoalRule rule,
        @Nullable String robotField,
        @Nullable String goalField) implements Game {
    public static final String CODE = "solo";

    private static final Wording WORDING = Wording.read("solo/wording");
    private static final Wording WORDING_OF_PASS = Wording.read("solo/wording", "solo/wording-pass");

    public static SoloGame of(GameSettings settings) {
        if (settings.maxStates() != null) {
            throw Failure.usage("--max-states is for --game robots; with one robot, every search is short");
        }
        if (settings.mustTurn()) {
            throw Failure.usage("--must-turn is for --game robots, which can also play a board of one robot");
        }
        GoalRule rule = Objects.requireNonNullElse(settings.rule(), GoalRule.STOP);
        return new SoloGame(rule, settings.robotField(), settings.goalField());
    }

    @Override
    public String code() {
        return CODE;
    }

    @Override
    public ObjectNode options() {
        return Json.object().put("robot_field", robotField).put("goal_field", goalField);
    }

    @Override
    public List<ReadOptions.PuzzleField> fields() {
        List<ReadOptions.PuzzleField> fields = new ArrayList<>();
        if (robotField != null) {
            fields.add(new ReadOptions.PuzzleField(robotField, "--robot-field"));
        }
        if (goalField != null) {
            fields.add(new ReadOptions.PuzzleField(goalField, "--goal-field"));
        }
        return fields;
    }

    @Override
    public Optional<String> warnOfUnreadFields(Map<String, String> firstFields, ReadOptions options) {
        return firstFields.keySet().stream()
                .filter(name -> name.matches("(?i)walls|robots"))
                .findFirst()
                .map(name -> firstFields.get(name) + " has a field '" + name + "', which the one-robot game ignores;"
                        + " for several robots and walls between cells, give --game robots");
    }

    @Override
    public List<Column<ResultRow>> columns(boolean board, boolean metrics) {
        List<Column<ResultRow>> columns = ResultColumns.common(board ? Column.Contents.BOARDS : null);
        if (metrics) {
            SolvedBoard.METRICS.forEach(column -> columns.add(
                    column.within(result -> result.puzzle() instanceof SolvedBoard solved ? solved.metrics() : null)));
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
        boolean drawnWhole = robotField == null && goalField == null;
        return record -> {
            Board board =
                    drawnWhole ? record.board().toBoard(symbols) : BoardWithPlacedPieces.toBoard(record, this, symbols);
            Metrics measured = metrics ? solver.measure(board) : null;
            return new SolvedBoard(board, measured == null ? solver.solve(board) : measured.solution(), measured);
        };
    }

    @Override
    public Picture draw(DisplayRow result) {
        return BoardPicture.of(result.id(), Board.parse(result.validBoard()), this);
    }

    @Override
    public String drawForPrompt(DisplayRow result, Symbols symbols) {
        return String.join("\n", Board.parse(result.validBoard()).rows(symbols));
    }

    @Override
    public @Nullable String findAnswer(@Nullable String reply) {
        return Reply.answer(reply);
    }

    @Override
    public Grade grade(String board, int fewestMoves, @Nullable String answer) {
        return new Solver(rule).grade(Board.parse(board), answer);
    }

    @Override
    public Recipe recipe(RecipeOptions options) {
        options.refuse("is for --game robots", "--robots", "--needs-helper");
        if (!options.given().contains("--unreachable")) {
            options.refuse("needs an --unreachable share", "--unreachable-reasons");
        }
        return new BoardRecipe(
                options.size(),
                options.density(),
                rule,
                options.uniqueSolution(),
                options.noDeadEnds(),
                options.minimal(),
                options.unreachableReasons());
    }

    @Override
    public Wording wording() {
        return rule == GoalRule.STOP ? WORDING : WORDING_OF_PASS;
    }
}
