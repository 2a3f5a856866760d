package ricochet.sql;

import static org.apache.spark.sql.types.DataTypes.IntegerType;
import static org.apache.spark.sql.types.DataTypes.StringType;
import static ricochet.sql.Parameter.GOAL_RULE;
import static ricochet.sql.Parameter.POSITION;
import static ricochet.sql.Parameter.REPLY;
import static ricochet.sql.Parameter.SYMBOLS;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.catalog.Identifier;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reply;
import ricochet.core.StopLabels;
import ricochet.game.solo.SolvedBoard;
import ricochet.result.ResultColumns;
import ricochet.result.ResultRow;
import ricochet.result.SolvedPuzzle;
import ricochet.support.Text;
import ricochet.support.spark.InternalRows;

/**
 * The SQL functions. An invalid board or position gives null, unless a function's description says otherwise. The
 * fields of the structs are the columns that {@code solve} writes.
 */
@SuppressWarnings("ImmutableEnumChecker") // Spark's types and our lambdas are immutable without saying so.
enum SqlFunction {
    MOVES(
            "the fewest moves; -1 if unreachable",
            List.of(Parameter.BOARD, GOAL_RULE),
            IntegerType,
            arguments -> arguments.solver().solve(arguments.board()).moves()),
    SOLVE(
            "a struct of status, moves, path, reason and message, for an invalid board too",
            List.of(Parameter.BOARD, GOAL_RULE),
            InternalRows.schema(ResultColumns.OUTCOME),
            arguments -> outcome(arguments::solveBoard)),
    METRICS(
            "a struct of the difficulty columns",
            List.of(Parameter.BOARD, GOAL_RULE),
            InternalRows.schema(SolvedBoard.METRICS),
            arguments -> InternalRows.of(SolvedBoard.METRICS, arguments.solver().measure(arguments.board()))),
    STOPS(
            "every cell that the robot can rest on, with row, column, from_start, to_goal and best_moves",
            List.of(Parameter.BOARD, GOAL_RULE),
            StopRows.TYPE,
            arguments -> new StopRows(StopLabels.of(arguments.solver(), arguments.board()))),
    GRADE(
            "optimal, valid, wrong or unreadable",
            List.of(Parameter.BOARD, Parameter.ANSWER, GOAL_RULE),
            StringType,
            Arguments::gradeBoard),
    BOARD(
            "a board that is drawn in the given symbols, as the text of the board column",
            List.of(Parameter.BOARD, SYMBOLS),
            StringType,
            arguments -> arguments.board(arguments.symbols()).toString()),
    ANSWER(
            "the final answer in a model's whole reply, or null",
            List.of(REPLY),
            StringType,
            arguments -> Reply.answer(arguments.text(REPLY))),
    ROBOTS_MOVES(
            "the fewest moves; -1 if unreachable, null if undecided",
            List.of(POSITION),
            IntegerType,
            arguments -> arguments.solvePosition().moves()),
    ROBOTS_SOLVE(
            "a struct of status, moves, path, reason and message, for an invalid position too",
            List.of(POSITION),
            InternalRows.schema(ResultColumns.OUTCOME),
            arguments -> outcome(arguments::solvePosition)),
    ROBOTS_GRADE(
            "optimal, valid, wrong or unreadable; null if that is undecided",
            List.of(POSITION, Parameter.ANSWER),
            StringType,
            Arguments::gradePosition),
    ROBOTS_ANSWER(
            "the final answer in a model's whole reply, or null",
            List.of(REPLY),
            StringType,
            arguments -> Reply.robotsAnswer(arguments.text(REPLY)));

    /** The name within the catalog, such as {@code moves} or {@code robots.moves}. */
    final String qualifiedName = Text.code(this).replace('_', '.');

    final String description;
    final List<Parameter> parameters;
    final DataType resultType;

    /** Computes the result: a String, or a value in Spark's internal form. */
    final Function<Arguments, @Nullable Object> body;

    SqlFunction(
            String description,
            List<Parameter> parameters,
            DataType resultType,
            Function<Arguments, @Nullable Object> body) {
        this.description = description;
        this.parameters = parameters;
        this.resultType = resultType;
        this.body = body;
    }

    Identifier identifier() {
        String[] parts = qualifiedName.split("\\.", -1);
        return Identifier.of(Arrays.copyOf(parts, parts.length - 1), parts[parts.length - 1]);
    }

    /** The struct of a function that explains an invalid puzzle. */
    private static InternalRow outcome(Supplier<SolvedPuzzle> solve) {
        return InternalRows.of(ResultColumns.OUTCOME, ResultRow.solving(null, solve));
    }
}
