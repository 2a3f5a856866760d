package ricochet.sql;

import static ricochet.support.spark.InternalRows.strings;

import java.util.Objects;
import java.util.function.Function;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.GoalRule;
import ricochet.core.Grade;
import ricochet.core.Solver;
import ricochet.core.Symbols;
import ricochet.game.full.PositionReader;
import ricochet.game.full.SolvedPosition;
import ricochet.game.solo.SolvedBoard;
import ricochet.robots.Position;
import ricochet.robots.PositionSolver;
import ricochet.sql.RicochetCatalog.CatalogSettings;
import ricochet.support.Failure;
import ricochet.support.spark.Spark;

/** The arguments of a function for one row. Each is parsed when it is asked for. A board or position comes first. */
@SuppressWarnings("ArrayRecordComponent") // Arguments are never compared.
record Arguments(
        SqlFunction function,
        CatalogSettings settings,
        @Nullable Object[] values) {
    /** Whether the result is null because an argument is. A null answer is an exception: it is graded as unreadable. */
    boolean hasNullInput() {
        for (int i = 0; i < values.length; i++) {
            if (values[i] == null && function.parameters.get(i) != Parameter.ANSWER) {
                return true;
            }
        }
        return false;
    }

    String text(Parameter parameter) {
        return String.valueOf(value(parameter));
    }

    /** A board that is written exactly as in the {@code board} column is read from its bytes, which is faster. */
    Board board() {
        Board exact = values[0] instanceof UTF8String text
                ? Board.ofExact(text.getBytes()).orElse(null)
                : null;
        return exact == null ? board(Symbols.STANDARD) : exact;
    }

    Board board(Symbols symbols) {
        return values[0] instanceof ArrayData rows
                ? Board.of(strings(rows, Board.MAX_SIDE + 1), symbols)
                : Board.parse(text(Parameter.BOARD), symbols);
    }

    Symbols symbols() {
        return parseOption(Parameter.SYMBOLS, Symbols::of);
    }

    @Nullable
    String answer() {
        Object answer = value(Parameter.ANSWER);
        return answer instanceof ArrayData moves
                ? strings(moves, Integer.MAX_VALUE).toString()
                : Objects.toString(answer, null);
    }

    Solver solver() {
        boolean hasRule = values.length == function.parameters.size();
        return TaskSolvers.get().solver(hasRule ? parseOption(Parameter.GOAL_RULE, GoalRule::of) : settings.rule());
    }

    SolvedBoard solveBoard() {
        Solver solver = solver();
        Board board = board();
        return new SolvedBoard(board, solver.solve(board), null);
    }

    String gradeBoard() {
        return solver().grade(board(), answer()).code();
    }

    SolvedPosition solvePosition() {
        Position position = PositionReader.parse(text(Parameter.POSITION));
        PositionSolver solver = TaskSolvers.get().positionSolver(settings.maxStates());
        return new SolvedPosition(position, solver.solve(position, Integer.MAX_VALUE, Spark::stopIfKilled));
    }

    @Nullable
    String gradePosition() {
        PositionSolver solver = TaskSolvers.get().positionSolver(settings.maxStates());
        Grade grade = solver.grade(PositionReader.parse(text(Parameter.POSITION)), answer(), Spark::stopIfKilled);
        return grade == null ? null : grade.code();
    }

    private @Nullable Object value(Parameter parameter) {
        return values[function.parameters.indexOf(parameter)];
    }

    /** A bad board gives null, but a bad goal rule or set of symbols is a mistake in the query, and fails it. */
    private <T> T parseOption(Parameter option, Function<String, T> reader) {
        try {
            return reader.apply(text(option));
        } catch (IllegalArgumentException e) {
            throw Failure.usage(function.qualifiedName + ": " + e.getMessage());
        }
    }
}
