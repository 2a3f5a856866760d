package ricochet.sql;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.connector.catalog.functions.ScalarFunction;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.GoalRule;
import ricochet.core.InvalidBoardException;
import ricochet.core.Solver;
import ricochet.core.Symbols;
import ricochet.error.Failure;
import ricochet.input.InputRecord;

/** One call of a function in a query. Each task deserializes a copy of its own, and so has its own solvers. */
final class Call implements ScalarFunction<Object> {
    private static final long serialVersionUID = 1L;

    private final Operation operation;
    private final List<DataType> types;
    private final GoalRule defaultRule;
    private final Map<GoalRule, Solver> solvers = new EnumMap<>(GoalRule.class);

    Call(Operation operation, List<DataType> types, GoalRule defaultRule) {
        this.operation = operation;
        this.types = types;
        this.defaultRule = defaultRule;
    }

    @Override
    public String name() {
        return operation.sqlName();
    }

    @Override
    public String canonicalName() {
        return "ricochet." + name() + "." + defaultRule.code();
    }

    @Override
    public DataType[] inputTypes() {
        return types.toArray(DataType[]::new);
    }

    @Override
    public DataType resultType() {
        return operation.resultType();
    }

    /** Synchronized for the rare plan that is evaluated on the driver, where copies are not made. */
    @Override
    public synchronized @Nullable Object produceResult(InternalRow arguments) {
        int ruleAt = operation.parameters().size();
        boolean hasRule = types.size() > ruleAt;
        if (arguments.isNullAt(0) || (hasRule && arguments.isNullAt(ruleAt))) {
            return null;
        }
        GoalRule rule = hasRule ? rule(arguments.getString(ruleAt)) : defaultRule;
        String answer = operation == Operation.GRADE ? answer(arguments) : null;
        return operation.apply(record(arguments), answer, solvers.computeIfAbsent(rule, Solver::new));
    }

    private InputRecord record(InternalRow arguments) {
        try {
            Board board = types.get(0) instanceof ArrayType
                    ? Board.of(strings(arguments.getArray(0)), Symbols.STANDARD)
                    : Board.parse(arguments.getString(0));
            return InputRecord.valid(null, board, List.of());
        } catch (InvalidBoardException fault) {
            return new InputRecord(null, null, fault.reason(), fault.getMessage(), List.of());
        }
    }

    private @Nullable String answer(InternalRow arguments) {
        if (arguments.isNullAt(1)) {
            return null;
        }
        return types.get(1) instanceof ArrayType
                ? strings(arguments.getArray(1)).toString()
                : arguments.getString(1);
    }

    private GoalRule rule(String code) {
        try {
            return GoalRule.of(code);
        } catch (IllegalArgumentException e) {
            throw Failure.usage(name() + ": " + e.getMessage());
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
