package ricochet.folder.parquet;

import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;

/** Encodes the values of one column within one row group, nulls aside. */
sealed interface Values permits PlainValues, DictionaryValues {
    void add(Object value);

    /** Bytes held for the page that is not finished. */
    int size();

    Encoding encoding();

    /** Appends the values that were added since the last page. */
    void finishPage(Bytes page);

    /** The distinct values, if the pages refer to them by number. */
    @Nullable
    Dictionary dictionary();

    /** So many values, PLAIN. */
    record Dictionary(Bytes values, int count) {}

    /** Widens the least and greatest value of a row group, by which readers skip it. */
    static void include(Statistics<?> bounds, Object value) {
        if (value instanceof Long number) {
            bounds.updateStats(number);
        } else if (value instanceof Integer number) {
            bounds.updateStats(number);
        } else if (value instanceof Double number) {
            bounds.updateStats(number);
        } else {
            bounds.updateStats(Binary.fromString((String) value));
        }
    }
}
