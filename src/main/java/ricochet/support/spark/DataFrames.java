package ricochet.support.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.to_json;
import static org.apache.spark.sql.functions.udf;

import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import ricochet.support.Text;

/** Reads columns of any type as text, and joins tables whose columns differ. */
public final class DataFrames {
    private DataFrames() {}

    /** The name as Spark must be given it, so that a dot in it does not lead into a struct. */
    public static String quote(String name) {
        return "`" + name.replace("`", "``") + "`";
    }

    /** The columns as c0, c1 and so on. Their own names may repeat, differ only in letter case, or hold any character. */
    public static Dataset<Row> numbered(Dataset<Row> rows) {
        return rows.toDF(
                IntStream.range(0, rows.schema().size()).mapToObj(i -> "c" + i).toArray(String[]::new));
    }

    /** A column as text. A nested value becomes JSON, and bytes that are not UTF-8 become hex digits. */
    public static Column text(Column column, DataType type) {
        if (type instanceof BinaryType) {
            UDF1<byte @Nullable [], @Nullable String> decode = bytes -> bytes == null ? null : text(bytes);
            return udf(decode, DataTypes.StringType).apply(column);
        }
        boolean nested = type instanceof ArrayType || type instanceof StructType || type instanceof MapType;
        return nested ? to_json(column) : column.cast(DataTypes.StringType);
    }

    private static String text(byte[] bytes) {
        return Text.ofUtf8(bytes).orElseGet(() -> HexFormat.of().formatHex(bytes));
    }

    /**
     * The rows of all the frames, with their columns matched by name. A column that a frame lacks is null there. One
     * whose types differ becomes text, where Spark itself would cast "007" to a number.
     *
     * @param families the kinds of type, such as whole numbers, within which Spark is left to find the widest
     */
    public static Dataset<Row> union(List<Dataset<Row>> frames, List<Class<? extends DataType>> families) {
        Map<String, Set<String>> kinds = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Dataset<Row> frame : frames) {
            for (StructField field : frame.schema().fields()) {
                Set<String> seen = kinds.computeIfAbsent(field.name(), name -> new HashSet<>());
                if (!field.dataType().equals(DataTypes.NullType)) {
                    seen.add(kind(field.dataType(), families));
                }
            }
        }
        kinds.values().removeIf(seen -> seen.size() < 2);
        return frames.stream()
                .map(frame -> withText(frame, kinds.keySet()))
                .reduce((a, b) -> a.unionByName(b, /* allowMissingColumns= */ true))
                .orElseThrow();
    }

    private static String kind(DataType type, List<Class<? extends DataType>> families) {
        return families.stream()
                .filter(family -> family.isInstance(type))
                .map(Class::getName)
                .findFirst()
                .orElseGet(type::catalogString);
    }

    private static Dataset<Row> withText(Dataset<Row> frame, Set<String> names) {
        Dataset<Row> converted = frame;
        for (StructField field : frame.schema().fields()) {
            if (names.contains(field.name())) {
                converted = converted.withColumn(field.name(), text(col(quote(field.name())), field.dataType()));
            }
        }
        return converted;
    }
}
