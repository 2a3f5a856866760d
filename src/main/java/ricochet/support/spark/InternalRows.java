package ricochet.support.spark;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import ricochet.result.Column;

/** Our columns as Spark's schemas and internal rows. */
public final class InternalRows {
    private InternalRows() {}

    public static StructType schema(List<? extends Column<?>> columns) {
        StructType schema = new StructType();
        for (Column<?> column : columns) {
            schema = schema.add(column.name(), sparkType(column.type()));
        }
        return schema;
    }

    /** Our type for one of Spark's; empty for a nested or a rare one. */
    public static Optional<Column.Type> columnType(DataType type) {
        return Arrays.stream(Column.Type.values())
                .filter(ours -> sparkType(ours).equals(type))
                .findAny();
    }

    private static DataType sparkType(Column.Type type) {
        return switch (type) {
            case INT -> DataTypes.IntegerType;
            case LONG -> DataTypes.LongType;
            case DOUBLE -> DataTypes.DoubleType;
            case STRING -> DataTypes.StringType;
            case BOOLEAN -> DataTypes.BooleanType;
            case BYTE -> DataTypes.ByteType;
            case SHORT -> DataTypes.ShortType;
            case FLOAT -> DataTypes.FloatType;
            case DATE -> DataTypes.DateType;
            case TIMESTAMP -> DataTypes.TimestampType;
            case LOCAL_TIMESTAMP -> DataTypes.TimestampNTZType;
        };
    }

    /** Text is converted; any other value must be as Spark holds it already. */
    public static <T> InternalRow of(List<Column<T>> columns, T row) {
        @Nullable Object[] values = new Object[columns.size()];
        for (int i = 0; i < values.length; i++) {
            Object value = columns.get(i).value().apply(row);
            if (value instanceof ByteBuffer utf8) {
                byte[] bytes = new byte[utf8.remaining()];
                utf8.get(utf8.position(), bytes);
                values[i] = UTF8String.fromBytes(bytes);
            } else {
                values[i] = value instanceof String text ? UTF8String.fromString(text) : value;
            }
        }
        return new GenericInternalRow(values);
    }

    /** The first strings of an array. */
    public static List<@Nullable String> strings(ArrayData array, int most) {
        List<@Nullable String> strings = new ArrayList<>();
        for (int i = 0; i < Math.min(array.numElements(), most); i++) {
            strings.add(array.isNullAt(i) ? null : array.getUTF8String(i).toString());
        }
        return strings;
    }
}
