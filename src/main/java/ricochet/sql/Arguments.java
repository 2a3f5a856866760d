package ricochet.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.GoalRule;
import ricochet.core.Solver;
import ricochet.core.Symbols;
import ricochet.game.full.PositionReader;
import ricochet.game.full.SolvedPosition;
import ricochet.robots.Position;
import ricochet.robots.PositionSolver;
import ricochet.support.Failure;

/** The values of one call for one row, each read when it is asked for. The board or position is always the first. */
final class Arguments {
    private final Operation operation;
    private final Defaults defaults;
    private final @Nullable Object[] values;

    Arguments(Operation operation, Defaults defaults, @Nullable Object[] values) {
        this.operation = operation;
        this.defaults = defaults;
        this.values = values;
    }

    /** Whether a value is null that the function can't do without. */
    boolean lacksOne() {
        for (int i = 0; i < values.length; i++) {
            if (values[i] == null && operation.parameters.get(i) != Parameter.ANSWER) {
                return true;
            }
        }
        return false;
    }

    String text(Parameter parameter) {
        return String.valueOf(value(parameter));
    }

    /** A board as the {@code board} column has it needs no String. */
    Board board() {
        Board exact = values[0] instanceof UTF8String text
                ? Board.ofExact(text.getBytes()).orElse(null)
                : null;
        return exact == null ? board(Symbols.STANDARD) : exact;
    }

    Board board(Symbols symbols) {
        return values[0] instanceof ArrayData rows
                ? Board.of(strings(rows), symbols)
                : Board.parse(text(Parameter.BOARD), symbols);
    }

    Symbols symbols() {
        return read(Parameter.SYMBOLS, Symbols::of);
    }

    @Nullable
    String answer() {
        Object answer = value(Parameter.ANSWER);
        return answer instanceof ArrayData moves ? strings(moves).toString() : Objects.toString(answer, null);
    }

    Solver solver() {
        boolean named = values.length == operation.parameters.size();
        return TaskSolvers.get().solver(named ? read(Parameter.GOAL_RULE, GoalRule::of) : defaults.rule());
    }

    Position position() {
        return PositionReader.parse(text(Parameter.POSITION));
    }

    PositionSolver positionSolver() {
        return TaskSolvers.get().positionSolver(defaults.maxStates());
    }

    SolvedPosition search() {
        Position position = position();
        return new SolvedPosition(position, positionSolver().solve(position, Integer.MAX_VALUE, TaskSolvers::isKilled));
    }

    private @Nullable Object value(Parameter parameter) {
        return values[operation.parameters.indexOf(parameter)];
    }

    /** Unlike a bad board, a bad option is the query's fault. */
    private <T> T read(Parameter option, Function<String, T> reader) {
        try {
            return reader.apply(text(option));
        } catch (IllegalArgumentException e) {
            throw Failure.usage(operation.path + ": " + e.getMessage());
        }
    }

    private static List<@Nullable String> strings(ArrayData array) {
        List<@Nullable String> strings = new ArrayList<>(array.numElements());
        for (int i = 0; i < array.numElements(); i++) {
            strings.add(array.isNullAt(i) ? null : array.getUTF8String(i).toString());
        }
        return strings;
    }
}
