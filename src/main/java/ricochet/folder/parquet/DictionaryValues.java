package ricochet.folder.parquet;

import java.util.Dictionary;
import java.util.HashMap;
import java.util.Map;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.statistics.Statistics;
import org.jspecify.annotations.Nullable;
import ricochet.result.Column;

/** Values as numbers in a dictionary. The numbers take whole bytes, which needs no packing and compresses as well. */
final class DictionaryValues implements Values {
    private static final int SMALL = 4096;

    private final Column.Type type;
    private final Statistics<?> bounds;
    private final Map<Object, Integer> numbers = new HashMap<>();
    private final Bytes distinct = new Bytes();
    private final int[] page = new int[ColumnChunk.PAGE_ROWS + Byte.SIZE];
    private int count;

    /** Spares the map most integers: at 1 more than each, 1 more than its number. */
    private final int[] smallNumbers = new int[SMALL + 1];

    DictionaryValues(Column.Type type, Statistics<?> bounds) {
        this.type = type;
        this.bounds = bounds;
    }

    @Override
    public void add(Object value) {
        page[count++] = value instanceof Integer small && small >= -1 && small < SMALL ? numberOf(small) : find(value);
    }

    private int numberOf(int small) {
        if (smallNumbers[small + 1] == 0) {
            smallNumbers[small + 1] = enter(small) + 1;
        }
        return smallNumbers[small + 1] - 1;
    }

    private int find(Object value) {
        Integer number = numbers.get(value);
        return number == null ? enter(value) : number;
    }

    private int enter(Object value) {
        int number = numbers.size();
        numbers.put(value, number);
        distinct.addPlain(type, value);
        Values.include(bounds, value);
        return number;
    }

    @Override
    public int size() {
        return count;
    }

    @Override
    public Encoding encoding() {
        return numbers.isEmpty() ? Encoding.PLAIN : Encoding.RLE_DICTIONARY;
    }

    /** The bit width, then one bit-packed run, which holds a multiple of eight numbers. */
    @Override
    public void finishPage(Bytes out) {
        if (numbers.isEmpty()) {
            return;
        }
        int width = numbers.size() <= 1 << 8 ? 1 : numbers.size() <= 1 << 16 ? 2 : 3;
        int groups = (count + Byte.SIZE - 1) / Byte.SIZE;
        out.addByte(width * Byte.SIZE);
        if (groups > 0) { // The format has no empty runs.
            out.addVarint((groups << 1) | 1);
        }
        int start = out.extend(groups * Byte.SIZE * width);
        byte[] array = out.array();
        for (int part = 0; part < width; part++) {
            for (int i = 0; i < groups * Byte.SIZE; i++) {
                array[start + i * width + part] = (byte) (page[i] >>> (part * Byte.SIZE));
            }
        }
        count = 0;
    }

    @Override
    public @Nullable Dictionary dictionary() {
        return numbers.isEmpty() ? null : new Dictionary(distinct, numbers.size());
    }
}
