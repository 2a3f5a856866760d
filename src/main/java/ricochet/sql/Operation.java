package ricochet.sql;

import java.util.List;
import java.util.Locale;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.Solver;
import ricochet.input.InputRecord;
import ricochet.schema.Column;
import ricochet.schema.Result;
import ricochet.schema.ResultColumns;

/** What each function computes, as Spark's internal values. The structs have the job's own columns. */
enum Operation {
    MOVES("the fewest moves; -1 if unreachable, null if invalid"),
    SOLVE("a struct of status, moves, path, reason and message"),
    METRICS("a struct of the difficulty columns; null if invalid"),
    GRADE("optimal, valid, wrong or unreadable; null if the board is invalid");

    final String description;

    Operation(String description) {
        this.description = description;
    }

    String sqlName() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The arguments before the optional goal rule. */
    List<String> parameters() {
        return this == GRADE ? List.of("board", "answer") : List.of("board");
    }

    DataType resultType() {
        return switch (this) {
            case MOVES -> DataTypes.IntegerType;
            case SOLVE -> structType(ResultColumns.OUTCOME);
            case METRICS -> structType(ResultColumns.METRICS);
            case GRADE -> DataTypes.StringType;
        };
    }

    @Nullable
    Object apply(InputRecord record, @Nullable String answer, Solver solver) {
        Board board = record.board();
        return switch (this) {
            case MOVES -> board == null ? null : solver.solve(board).moves();
            case SOLVE -> struct(ResultColumns.OUTCOME, Result.solve(record, solver, null, 0));
            case METRICS -> board == null ? null : struct(ResultColumns.METRICS, solver.measure(board));
            case GRADE ->
                board == null
                        ? null
                        : UTF8String.fromString(solver.grade(board, answer).code());
        };
    }

    private static <T> StructType structType(List<Column<T>> columns) {
        StructType struct = new StructType();
        for (Column<T> column : columns) {
            DataType type = switch (column.type()) {
                case INT -> DataTypes.IntegerType;
                case LONG -> DataTypes.LongType;
                case DOUBLE -> DataTypes.DoubleType;
                case STRING -> DataTypes.StringType;
            };
            struct = struct.add(column.name(), type);
        }
        return struct;
    }

    private static <T> InternalRow struct(List<Column<T>> columns, T row) {
        Object[] values = new Object[columns.size()];
        for (int i = 0; i < values.length; i++) {
            Object value = columns.get(i).value().apply(row);
            values[i] = value instanceof String text ? UTF8String.fromString(text) : value;
        }
        return new GenericInternalRow(values);
    }
}
