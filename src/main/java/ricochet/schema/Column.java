package ricochet.schema;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A column of a table whose rows are {@code T}. Every column is nullable.
 *
 * @param repeats whether the column has few distinct values, so that a dictionary stores it well
 * @param value gives an Integer, Long, Double or String as the type says; a string may also come as UTF-8 in a ByteBuffer
 */
public record Column<T>(String name, Type type, boolean repeats, String meaning, Function<T, @Nullable Object> value) {

    /** What a column holds. */
    public enum Type {
        INT,
        LONG,
        DOUBLE,
        STRING
    }

    static <T> Column<T> ofInt(String name, String meaning, Function<T, @Nullable Object> value) {
        return new Column<>(name, Type.INT, true, meaning, value);
    }

    static <T> Column<T> ofLong(String name, String meaning, Function<T, @Nullable Object> value) {
        return new Column<>(name, Type.LONG, false, meaning, value);
    }

    static <T> Column<T> ofDouble(String name, String meaning, Function<T, @Nullable Object> value) {
        return new Column<>(name, Type.DOUBLE, false, meaning, value);
    }

    static <T> Column<T> ofText(String name, String meaning, Function<T, @Nullable Object> value) {
        return new Column<>(name, Type.STRING, false, meaning, value);
    }

    static <T> Column<T> ofLabel(String name, String meaning, Function<T, @Nullable Object> value) {
        return new Column<>(name, Type.STRING, true, meaning, value);
    }

    /** This column for rows that may hold a {@code T}; null for those that don't. */
    <U> Column<U> within(Function<U, @Nullable T> part) {
        return new Column<>(name, type, repeats, meaning, row -> {
            T inner = part.apply(row);
            return inner == null ? null : value.apply(inner);
        });
    }
}
