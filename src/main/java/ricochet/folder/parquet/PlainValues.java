package ricochet.folder.parquet;

import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.statistics.Statistics;
import org.jspecify.annotations.Nullable;
import ricochet.result.Column;

/** Values one after another. Free text gets no bounds: they are costly, and seldom let a reader skip anything. */
final class PlainValues implements Values {
    private final Column.Type type;
    private final Statistics<?> bounds;
    private final Bytes values = new Bytes();

    PlainValues(Column.Type type, Statistics<?> bounds) {
        this.type = type;
        this.bounds = bounds;
    }

    @Override
    public void add(Object value) {
        values.addPlain(type, value);
        if (type != Column.Type.STRING) {
            Values.include(bounds, value);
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
    public void finishPage(Bytes page) {
        page.add(values.array(), 0, values.size());
        values.clear();
    }

    @Override
    public @Nullable Dictionary dictionary() {
        return null;
    }
}
