package ricochet.read.table;

import static org.apache.spark.sql.functions.col;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Puts together tables whose columns differ. */
final class DataFrames {
    private DataFrames() {}

    /** A column by its name as it is, dots and all. */
    static Column column(String name) {
        return col(quote(name));
    }

    static String quote(String name) {
        return "`" + name.replace("`", "``") + "`";
    }

    /** Joins columns by name. One whose types differ becomes text, unless all are numbers; one that is missing is null. */
    static Dataset<Row> union(List<Dataset<Row>> frames) {
        Map<String, Set<String>> kinds = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Dataset<Row> frame : frames) {
            for (StructField field : frame.schema().fields()) {
                Set<String> seen = kinds.computeIfAbsent(field.name(), name -> new HashSet<>());
                if (!field.dataType().equals(DataTypes.NullType)) {
                    seen.add(kind(field.dataType()));
                }
            }
        }
        return frames.stream()
                .map(frame -> frame.select(Arrays.stream(frame.columns())
                        .map(name -> kinds.getOrDefault(name, Set.of()).size() > 1
                                ? column(name).cast("string").as(name)
                                : column(name))
                        .toArray(Column[]::new)))
                .reduce((a, b) -> a.unionByName(b, true))
                .orElseThrow();
    }

    /** Spark itself widens numbers, and merges the fields of structs. */
    private static String kind(DataType type) {
        return type instanceof NumericType ? "number" : type instanceof StructType ? "struct" : type.catalogString();
    }
}
