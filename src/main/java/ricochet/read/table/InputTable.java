package ricochet.read.table;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.struct;
import static org.apache.spark.sql.functions.to_json;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.RecordMessages;
import ricochet.support.Failure;
import ricochet.support.Text;
import ricochet.support.spark.DataFrames;

/** A table whose rows are records. Columns are found as fields are: in any letter case, and by dots inside structs. */
public final class InputTable {
    /** A table with all these is the {@code results} of an earlier run. */
    private static final List<String> RESULT_COLUMNS =
            List.of("status", "reason", "message", "source_file", "source_offset");

    private static final int COLUMNS_NAMED = 30;

    /** A column, or a field inside one. */
    public record Field(Column column, DataType type) {
        Column text() {
            return DataFrames.text(column, type);
        }

        /** This field with strings in place of bytes, in arrays too. Older writers of Parquet store all text as bytes. */
        Field withBytesAsStrings() {
            DataType strings = withBytesAsStrings(type);
            return strings.equals(type) ? this : new Field(column.cast(strings), strings);
        }

        private static DataType withBytesAsStrings(DataType type) {
            if (type instanceof ArrayType array) {
                return new ArrayType(withBytesAsStrings(array.elementType()), array.containsNull());
            }
            return type instanceof BinaryType ? DataTypes.StringType : type;
        }
    }

    private final String name;
    private final StructType schema;

    /** The columns by number, since Spark can't tell {@code id} from {@code ID}; then the file. */
    private final Dataset<Row> numbered;

    /** The last column of {@code rows} is not the table's own: it is the URI of each row's file, or else empty. */
    public InputTable(String name, Dataset<Row> rows) {
        StructField[] fields = rows.schema().fields();
        this.name = name;
        this.schema = new StructType(Arrays.copyOf(fields, fields.length - 1));
        this.numbered = DataFrames.numbered(rows);
    }

    /** A table that is not known to come from files. */
    public static InputTable withoutPlaces(String name, Dataset<Row> rows) {
        return new InputTable(name, rows.select(col("*"), lit("")));
    }

    String name() {
        return name;
    }

    List<String> columns() {
        return List.of(schema.fieldNames());
    }

    boolean isResults() {
        return columns().containsAll(RESULT_COLUMNS);
    }

    /** The file, and then these columns. */
    Dataset<Row> select(List<Column> columns) {
        return numbered.select(Stream.concat(Stream.of(col("c" + schema.length())), columns.stream())
                .toArray(Column[]::new));
    }

    /** Each whole row as a JSON object. A binary column is the text that it would be as an id, not JSON's Base64. */
    Column rowAsJson() {
        return to_json(struct(IntStream.range(0, schema.length())
                .mapToObj(i -> {
                    StructField field = schema.fields()[i];
                    Column column = col("c" + i);
                    return (field.dataType() instanceof BinaryType ? DataFrames.text(column, field.dataType()) : column)
                            .alias(field.name());
                })
                .toArray(Column[]::new)));
    }

    public Optional<Field> find(String path) {
        return find(path, schema, index -> col("c" + index));
    }

    private static Optional<Field> find(String path, StructType struct, IntFunction<Column> member) {
        List<String> names = List.of(struct.fieldNames());
        int index = Text.indexOf(names, path);
        if (index >= 0) {
            return Optional.of(new Field(member.apply(index), struct.fields()[index].dataType()));
        }
        for (int i = 0; i < names.size(); i++) {
            String prefix = names.get(i) + ".";
            if (struct.fields()[i].dataType() instanceof StructType inner
                    && path.regionMatches(true, 0, prefix, 0, prefix.length())) {
                Column outer = member.apply(i);
                return find(path.substring(prefix.length()), inner, field -> outer.getField(inner.fieldNames()[field]));
            }
        }
        return Optional.empty();
    }

    /** A usage failure if the table lacks a column that the records need. */
    public void requireColumns(ReadOptions options) {
        options.requiredColumns(path -> !isResults() && find(path).isPresent()).forEach((path, option) -> {
            if (find(path).isEmpty()) {
                List<String> names =
                        columns().stream().map(RecordMessages::shorten).toList();
                String remedy = isResults() && path.equals("board")
                        ? "it was written with --no-board"
                        : "name the right one with " + option;
                throw Failure.usage(name + " has no column '" + path + "'; its columns are "
                        + Text.firstFew(COLUMNS_NAMED, names) + "; " + remedy);
            }
        });
    }
}
