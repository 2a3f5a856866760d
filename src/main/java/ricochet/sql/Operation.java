package ricochet.sql;

import static org.apache.spark.sql.types.DataTypes.IntegerType;
import static org.apache.spark.sql.types.DataTypes.StringType;
import static ricochet.sql.Parameter.ANSWER;
import static ricochet.sql.Parameter.BOARD;
import static ricochet.sql.Parameter.GOAL_RULE;
import static ricochet.sql.Parameter.POSITION;
import static ricochet.sql.Parameter.REPLY;
import static ricochet.sql.Parameter.SYMBOLS;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.apache.spark.sql.connector.catalog.Identifier;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.Grade;
import ricochet.core.InvalidBoardException;
import ricochet.core.Reply;
import ricochet.core.Solver;
import ricochet.game.solo.SolvedBoard;
import ricochet.result.RecordStatus;
import ricochet.result.Result;
import ricochet.result.ResultColumns;
import ricochet.result.Verdict;
import ricochet.robots.InvalidPositionException;
import ricochet.support.spark.InternalRows;

/**
 * The functions, each declared once. An invalid board or position makes one null, unless it says otherwise. The structs
 * have the job's own columns.
 */
@SuppressWarnings("ImmutableEnumChecker") // Spark's types and our lambdas are immutable without saying so.
enum Operation {
    MOVES(
            "moves",
            "the fewest moves; -1 if unreachable",
            List.of(BOARD, GOAL_RULE),
            IntegerType,
            given -> given.solver().solve(given.board()).moves()),
    SOLVE(
            "solve",
            "a struct of status, moves, path, reason and message, for an invalid board too",
            List.of(BOARD, GOAL_RULE),
            InternalRows.schema(ResultColumns.OUTCOME),
            given -> InternalRows.of(ResultColumns.OUTCOME, solve(given))),
    METRICS(
            "metrics",
            "a struct of the difficulty columns",
            List.of(BOARD, GOAL_RULE),
            InternalRows.schema(SolvedBoard.METRICS),
            given -> InternalRows.of(SolvedBoard.METRICS, given.solver().measure(given.board()))),
    GRADE(
            "grade",
            "optimal, valid, wrong or unreadable",
            List.of(BOARD, ANSWER, GOAL_RULE),
            StringType,
            given -> given.solver().grade(given.board(), given.answer()).code()),
    BOARD_TEXT(
            "board",
            "a board that is drawn in the given symbols, as the text of the board column",
            List.of(BOARD, SYMBOLS),
            StringType,
            given -> given.board(given.symbols()).toString()),
    FINAL_ANSWER(
            "answer",
            "the final answer in a model's whole reply, or null",
            List.of(REPLY),
            StringType,
            given -> Reply.answer(given.text(REPLY))),
    ROBOTS_MOVES(
            "robots.moves",
            "the fewest moves; -1 if unreachable, null if undecided",
            List.of(POSITION),
            IntegerType,
            given -> given.search().moves()),
    ROBOTS_SOLVE(
            "robots.solve",
            "a struct of status, moves, path, reason and message, for an invalid position too",
            List.of(POSITION),
            InternalRows.schema(ResultColumns.OUTCOME),
            given -> InternalRows.of(ResultColumns.OUTCOME, search(given))),
    ROBOTS_GRADE(
            "robots.grade",
            "optimal, valid, wrong or unreadable; null if that is undecided",
            List.of(POSITION, ANSWER),
            StringType,
            Operation::grade),
    ROBOTS_ANSWER(
            "robots.answer",
            "the final answer in a model's whole reply, or null",
            List.of(REPLY),
            StringType,
            given -> Reply.robotsAnswer(given.text(REPLY)));

    /** The name within the catalog, after its namespace if it has one. */
    final String path;

    final String description;
    final List<Parameter> parameters;
    final DataType resultType;

    /** Gives a String, or a value as Spark holds it. */
    final Function<Arguments, @Nullable Object> body;

    Operation(
            String path,
            String description,
            List<Parameter> parameters,
            DataType resultType,
            Function<Arguments, @Nullable Object> body) {
        this.path = path;
        this.description = description;
        this.parameters = parameters;
        this.resultType = resultType;
        this.body = body;
    }

    Identifier identifier() {
        String[] parts = path.split("\\.", -1);
        return Identifier.of(Arrays.copyOf(parts, parts.length - 1), parts[parts.length - 1]);
    }

    private static Result solve(Arguments given) {
        Solver solver = given.solver();
        try {
            Board board = given.board();
            return Result.of(null, new SolvedBoard(board, solver.solve(board), null));
        } catch (InvalidBoardException fault) {
            return Result.invalid(null, Verdict.of(fault.reason()), String.valueOf(fault.getMessage()));
        }
    }

    private static Result search(Arguments given) {
        try {
            return Result.of(null, given.search());
        } catch (InvalidPositionException fault) {
            return Result.invalid(
                    null, Verdict.of(RecordStatus.INVALID.code(), fault.reason()), String.valueOf(fault.getMessage()));
        }
    }

    private static @Nullable String grade(Arguments given) {
        Grade grade = given.positionSolver().grade(given.position(), given.answer(), TaskSolvers::isKilled);
        return grade == null ? null : grade.code();
    }
}
