package ricochet.folder.parquet;

import java.util.HashMap;
import java.util.Map;
import org.apache.parquet.column.statistics.Statistics;
import ricochet.result.Column;

/**
 * Writes each value as its number in a dictionary. The numbers take whole bytes, which needs no bit packing and
 * compresses just as well.
 */
final class DictionaryEncoder extends ValueEncoder {
    private static final int SMALL_INT_LIMIT = 4096;
    private final Map<Object, Integer> numbers = new HashMap<>();
    private final int[] page = new int[ColumnChunk.PAGE_ROWS + Byte.SIZE];
    private int count;

    /**
     * Saves a look-up in the map for integers from -1 up. Entry i + 1 holds the number of the integer i plus one, or 0
     * if it has none yet.
     */
    private final int[] numbersOfSmallInts = new int[SMALL_INT_LIMIT + 1];

    DictionaryEncoder(Column.Type type, Statistics<?> bounds) {
        super(type, bounds);
    }

    @Override
    void add(Object value) {
        page[count++] = value instanceof Integer small && small >= -1 && small < SMALL_INT_LIMIT
                ? numberOfSmallInt(small)
                : numberOfAny(value);
    }

    private int numberOfSmallInt(int small) {
        if (numbersOfSmallInts[small + 1] == 0) {
            numbersOfSmallInts[small + 1] = addToDictionary(small) + 1;
        }
        return numbersOfSmallInts[small + 1] - 1;
    }

    private int numberOfAny(Object value) {
        Integer number = numbers.get(value);
        return number == null ? addToDictionary(value) : number;
    }

    private int addToDictionary(Object value) {
        int number = numbers.size();
        numbers.put(value, number);
        values.addPlain(type, value);
        widenBounds(value);
        return number;
    }

    @Override
    int size() {
        return count;
    }

    /** Writes the bit width, and then one bit-packed run. Such a run holds a multiple of eight numbers. */
    @Override
    void finishPage(ByteBuilder out) {
        if (numbers.isEmpty()) {
            return;
        }
        int width = numbers.size() <= 1 << 8 ? 1 : numbers.size() <= 1 << 16 ? 2 : 3;
        int groups = (count + Byte.SIZE - 1) / Byte.SIZE;
        out.addByte(width * Byte.SIZE);
        if (groups > 0) { // The format has no empty runs.
            out.addVarint((groups << 1) | 1);
        }
        int start = out.reserve(groups * Byte.SIZE * width);
        byte[] array = out.array();
        for (int part = 0; part < width; part++) {
            for (int i = 0; i < groups * Byte.SIZE; i++) {
                array[start + i * width + part] = (byte) (page[i] >>> (part * Byte.SIZE));
            }
        }
        count = 0;
    }

    @Override
    int dictionarySize() {
        return numbers.size();
    }
}
