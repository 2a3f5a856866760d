package ricochet.folder.parquet;

import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.io.api.Binary;
import ricochet.result.Column;

/**
 * Encodes the values of one column within one row group, one after another. Nulls never reach it. Text gets no least
 * and greatest value, since those are costly and seldom let a reader skip anything.
 */
sealed class ValueEncoder permits DictionaryEncoder {
    final Column.Type type;
    final ByteBuilder values = new ByteBuilder();
    private final Statistics<?> bounds;

    ValueEncoder(Column.Type type, Statistics<?> bounds) {
        this.type = type;
        this.bounds = bounds;
    }

    void add(Object value) {
        values.addPlain(type, value);
        if (type != Column.Type.STRING) {
            widenBounds(value);
        }
    }

    /** How many bytes the unfinished page has so far. */
    int size() {
        return values.size();
    }

    /** How many distinct values there are in {@link #values}, if the pages refer to them by number; else 0. */
    int dictionarySize() {
        return 0;
    }

    /** Appends the values that were added since the last page. */
    void finishPage(ByteBuilder page) {
        if (type == Column.Type.BOOLEAN) {
            page.addAsBits(values);
        } else {
            page.add(values.array(), 0, values.size());
        }
        values.clear();
    }

    /** Adds a value to the least and the greatest of a row group, which let readers skip the group. */
    final void widenBounds(Object value) {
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
