package ricochet.result;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A column of a table whose rows are {@code T}. Every column is nullable.
 *
 * @param value gives the boxed number, Boolean or String that the type says; a string may also come as UTF-8 in a ByteBuffer
 */
public record Column<T>(String name, Type type, Contents contents, Function<T, @Nullable Object> value) {
    /** What a column holds. */
    public enum Type {
        INT,
        LONG,
        DOUBLE,
        STRING,
        BOOLEAN,
        BYTE,
        SHORT,
        FLOAT,
        /** Days since 1970, as an Integer. */
        DATE,
        /** Microseconds since 1970 in UTC, as a Long. */
        TIMESTAMP,
        /** The same for a time that has no zone. */
        LOCAL_TIMESTAMP
    }

    /** What the values are like, which decides how they are best stored. */
    public enum Contents {
        FEW,
        MANY,
        BOARDS
    }

    public static <T> Column<T> ofInt(String name, Function<T, @Nullable Object> value) {
        return new Column<>(name, Type.INT, Contents.FEW, value);
    }

    public static <T> Column<T> ofLong(String name, Function<T, @Nullable Object> value) {
        return new Column<>(name, Type.LONG, Contents.MANY, value);
    }

    public static <T> Column<T> ofDouble(String name, Function<T, @Nullable Object> value) {
        return new Column<>(name, Type.DOUBLE, Contents.MANY, value);
    }

    public static <T> Column<T> ofText(String name, Function<T, @Nullable Object> value) {
        return new Column<>(name, Type.STRING, Contents.MANY, value);
    }

    public static <T> Column<T> ofLabel(String name, Function<T, @Nullable Object> value) {
        return new Column<>(name, Type.STRING, Contents.FEW, value);
    }

    /** This column for rows that may hold a {@code T}; null for those that don't. */
    public <U> Column<U> within(Function<U, @Nullable T> part) {
        return new Column<>(name, type, contents, row -> {
            T inner = part.apply(row);
            return inner == null ? null : value.apply(inner);
        });
    }
}
