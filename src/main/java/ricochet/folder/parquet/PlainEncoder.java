package ricochet.folder.parquet;

import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.statistics.Statistics;
import ricochet.result.Column;

/**
 * Writes values one after another. Text gets no least and greatest value, since those are costly and seldom let a
 * reader skip anything.
 */
final class PlainEncoder implements ValueEncoder {
    private final Column.Type type;
    private final Statistics<?> bounds;
    private final ByteBuilder values = new ByteBuilder();

    PlainEncoder(Column.Type type, Statistics<?> bounds) {
        this.type = type;
        this.bounds = bounds;
    }

    @Override
    public void add(Object value) {
        values.addPlain(type, value);
        if (type != Column.Type.STRING) {
            ValueEncoder.widenBounds(bounds, value);
        }
    }

    @Override
    public int size() {
        return values.size();
    }

    @Override
    public Encoding encoding() {
        return Encoding.PLAIN;
    }

    @Override
    public void finishPage(ByteBuilder page) {
        if (type == Column.Type.BOOLEAN) {
            page.addAsBits(values);
        } else {
            page.add(values.array(), 0, values.size());
        }
        values.clear();
    }
}
