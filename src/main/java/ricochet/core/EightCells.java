package ricochet.core;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Reads a board's text eight cells at a time, as the bytes of a long. Single bits tell its five characters apart:
 *
 * <pre>
 *   '.'  0010 1110      'R'  0101 0010      '\n'  0000 1010
 *   'D'  0100 0100      'G'  0100 0111
 * </pre>
 */
final class EightCells {
    /** The lowest bit of every byte. To flag a cell is to set that bit of its byte. */
    static final long ONES = 0x0101010101010101L;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private EightCells() {}

    static long load(byte[] bytes, int index) {
        return (long) LONGS.get(bytes, index);
    }

    static void store(byte[] bytes, int index, long word) {
        LONGS.set(bytes, index, word);
    }

    /** Flags each 'D'. */
    static long obstacles(long word) {
        return (~word >>> 1) & ONES;
    }

    /** Flags each '\n'. The 'R' is flagged too, since it has the same bit. */
    static long rowEnds(long word) {
        return (~word >>> 2) & ONES;
    }

    /** Packs eight flags into the bits of one byte. */
    static long pack(long flags) {
        return (flags * 0x0102040810204080L) >>> 56;
    }
}
