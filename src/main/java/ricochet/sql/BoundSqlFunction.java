package ricochet.sql;

import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.catalog.functions.ScalarFunction;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import ricochet.core.InvalidPuzzleException;
import ricochet.sql.RicochetCatalog.CatalogSettings;

/**
 * A function together with the types of its arguments. It is a record because {@code group by} needs two calls of one
 * function to be equal. It has no state, so any thread may run it. It is internal, and public only because Spark's
 * generated code names it.
 */
public record BoundSqlFunction(SqlFunction function, List<DataType> types, CatalogSettings settings)
        implements ScalarFunction<Object> {
    @Override
    public String name() {
        return function.qualifiedName;
    }

    @Override
    public String canonicalName() {
        return this + "." + settings.rule().code() + "." + settings.maxStates();
    }

    @Override
    public DataType[] inputTypes() {
        return types.toArray(DataType[]::new);
    }

    @Override
    public DataType resultType() {
        return function.resultType;
    }

    /** Spark finds this method by its name and its parameters, and calls it straight from generated code. */
    public @Nullable Object invoke(@Nullable UTF8String only) {
        return apply(only);
    }

    public @Nullable Object invoke(@Nullable UTF8String first, @Nullable UTF8String second) {
        return apply(first, second);
    }

    /** Spark calls this slower method where no {@code invoke} fits the arguments. */
    @Override
    public @Nullable Object produceResult(InternalRow row) {
        @Nullable Object[] values = new Object[types.size()];
        Arrays.setAll(values, i -> row.isNullAt(i) ? null : row.get(i, types.get(i)));
        return apply(values);
    }

    private @Nullable Object apply(@Nullable Object... values) {
        Arguments arguments = new Arguments(function, settings, values);
        try {
            Object result = arguments.hasNullInput() ? null : function.body.apply(arguments);
            return result instanceof String text ? UTF8String.fromString(text) : result;
        } catch (InvalidPuzzleException invalid) {
            return null;
        }
    }

    /** Spark puts this into plans, and into the name of a column that has no alias. */
    @Override
    public String toString() {
        return "ricochet." + name();
    }
}
