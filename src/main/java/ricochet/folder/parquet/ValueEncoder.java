package ricochet.folder.parquet;

import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;

/** Encodes the values of one column within one row group. Nulls never reach it. */
sealed interface ValueEncoder permits PlainEncoder, DictionaryEncoder {
    void add(Object value);

    /** How many bytes the unfinished page has so far. */
    int size();

    Encoding encoding();

    /** Appends the values that were added since the last page. */
    void finishPage(ByteBuilder page);

    /** The distinct values, if the pages refer to them by number. */
    default @Nullable Dictionary dictionary() {
        return null;
    }

    /** A dictionary of {@code count} values in the PLAIN encoding. */
    record Dictionary(ByteBuilder values, int count) {}

    /** Adds a value to the least and the greatest of a row group, which let readers skip the group. */
    static void widenBounds(Statistics<?> bounds, Object value) {
        if (value instanceof Long number) {
            bounds.updateStats(number);
        } else if (value instanceof Double number) {
            bounds.updateStats(number);
        } else if (value instanceof Float number) {
            bounds.updateStats(number);
        } else if (value instanceof Number number) {
            bounds.updateStats(number.intValue());
        } else if (value instanceof Boolean flag) {
            bounds.updateStats(flag);
        } else {
            bounds.updateStats(Binary.fromString((String) value));
        }
    }
}
