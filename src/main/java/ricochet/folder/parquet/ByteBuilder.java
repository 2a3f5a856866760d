package ricochet.folder.parquet;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import ricochet.result.Column;

/** A growing little-endian buffer. */
final class ByteBuilder {
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private byte[] array = new byte[256];
    private int size;

    static long getLong(byte[] bytes, int index) {
        return (long) LONGS.get(bytes, index);
    }

    static void setLong(byte[] bytes, int index, long value) {
        LONGS.set(bytes, index, value);
    }

    byte[] array() {
        return array;
    }

    int size() {
        return size;
    }

    void clear() {
        size = 0;
    }

    void truncate(int newSize) {
        size = newSize;
    }

    /** Appends a value in Parquet's PLAIN encoding. A Boolean takes a byte until {@link #addAsBits} packs it. */
    void addPlain(Column.Type type, Object value) {
        switch (type) {
            case INT, DATE -> addInt((Integer) value);
            case BYTE, SHORT -> addInt(((Number) value).intValue());
            case BOOLEAN -> addByte((Boolean) value ? 1 : 0);
            case FLOAT -> addInt(Float.floatToIntBits((Float) value));
            case LONG, TIMESTAMP, LOCAL_TIMESTAMP -> addLong((Long) value);
            case DOUBLE -> addLong(Double.doubleToLongBits((Double) value));
            case STRING -> addString(value);
        }
    }

    /** Appends bytes that are 0 or 1, eight to a byte. */
    void addAsBits(ByteBuilder flags) {
        for (int first = 0; first < flags.size; first += Byte.SIZE) {
            int bits = 0;
            for (int i = first; i < Math.min(flags.size, first + Byte.SIZE); i++) {
                bits |= flags.array[i] << (i - first);
            }
            addByte(bits);
        }
    }

    private void addString(Object value) {
        if (value instanceof ByteBuffer utf8) {
            int length = utf8.remaining();
            addInt(length);
            int at = reserve(length);
            utf8.get(utf8.position(), array, at, length);
        } else {
            byte[] utf8 = ((String) value).getBytes(StandardCharsets.UTF_8);
            addInt(utf8.length);
            add(utf8, 0, utf8.length);
        }
    }

    void addByte(int value) {
        int at = reserve(1);
        array[at] = (byte) value;
    }

    void addInt(int value) {
        int at = reserve(Integer.BYTES);
        INTS.set(array, at, value);
    }

    private void addLong(long value) {
        int at = reserve(Long.BYTES);
        LONGS.set(array, at, value);
    }

    void addVarint(int value) {
        int rest = value;
        for (; rest >= 0x80; rest >>>= 7) {
            addByte(rest | 0x80);
        }
        addByte(rest);
    }

    void add(byte[] source, int from, int length) {
        int at = reserve(length);
        System.arraycopy(source, from, array, at, length);
    }

    /** Adds this many bytes at the end for the caller to fill, and gives the index of the first. */
    int reserve(int length) {
        int at = size;
        size += length;
        if (size > array.length) {
            array = Arrays.copyOf(array, size + size / 2);
        }
        return at;
    }
}
