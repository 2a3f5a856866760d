package ricochet.core;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** One of the eight rotations and reflections of a board's text, as a way to walk through it. */
record Symmetry(int height, int width, int origin, int rowStep, int columnStep) {
    private static final int COUNT = 8;

    /** Each thread keeps its digest, since looking one up costs as much as hashing a small board. */
    private static final ThreadLocal<MessageDigest> SHA_256 = ThreadLocal.withInitial(() -> {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    });

    static String canonicalId(byte[] text, int height, int width) {
        int candidates = withSmallestStart(text, height, width);
        Symmetry smallest = numbered(Integer.numberOfTrailingZeros(candidates), height, width);
        for (int rest = candidates & (candidates - 1); rest != 0; rest &= rest - 1) {
            Symmetry other = numbered(Integer.numberOfTrailingZeros(rest), height, width);
            if (other.precedes(smallest, text)) {
                smallest = other;
            }
        }
        MessageDigest digest = SHA_256.get();
        digest.update(smallest.apply(text), 0, height * width + smallest.height - 1);
        ByteBuffer hash = ByteBuffer.wrap(digest.digest());
        return HexFormat.of().toHexDigits(hash.getLong()) + HexFormat.of().toHexDigits(hash.getLong());
    }

    /** A mask of the symmetries whose text starts with the smallest few cells. Most often there is only one. */
    private static int withSmallestStart(byte[] text, int height, int width) {
        int shared = Math.min(height, width);
        long least = Long.MAX_VALUE;
        int best = 0;
        for (int i = 0; i < COUNT; i++) {
            long firstCells = numbered(i, height, width).sortKey(text, 0, 0, shared);
            long ifLess = (firstCells - least) >> 63;
            best = (best & ~(int) ifLess) | ((int) (~(least - firstCells) >>> 63) << i);
            least += (firstCells - least) & ifLess;
        }
        return best;
    }

    /**
     * The symmetry of a number from 0 to 7. Bit 0 mirrors left and right, bit 1 mirrors top and bottom, and bit 2 swaps
     * rows with columns.
     */
    private static Symmetry numbered(int bits, int height, int width) {
        int across = (bits & 1) == 0 ? 1 : -1;
        int down = (bits & 2) == 0 ? width + 1 : -(width + 1);
        int origin = (across > 0 ? 0 : width - 1) + (down > 0 ? 0 : (height - 1) * (width + 1));
        boolean swap = (bits & 4) != 0;
        return new Symmetry(
                swap ? width : height, swap ? height : width, origin, swap ? across : down, swap ? down : across);
    }

    /**
     * Whether this symmetry's text sorts before another's. Neither text is built, since they nearly always differ
     * within a few cells.
     */
    private boolean precedes(Symmetry other, byte[] text) {
        int shared = Math.min(width, other.width);
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < shared; column += Long.BYTES) {
                long difference = sortKey(text, row, column, shared) - other.sortKey(text, row, column, shared);
                if (difference != 0) {
                    return difference < 0;
                }
            }
            if (width != other.width) {
                return width < other.width; // '\n' sorts before every cell.
            }
        }
        return false;
    }

    /**
     * The cells of a row from {@code column} up to {@code end}, but at most eight, as a number that sorts as they do.
     */
    private long sortKey(byte[] text, int row, int column, int end) {
        return Long.reverseBytes(eightCells(text, row, column))
                >>> (Byte.SIZE * Math.max(0, column + Long.BYTES - end));
    }

    /** The text under this symmetry, followed by a few bytes of padding. */
    private byte[] apply(byte[] text) {
        byte[] result = new byte[height * (width + 1) - 1 + Long.BYTES];
        for (int row = 0; row < height; row++) {
            int to = row * (width + 1);
            for (int column = 0; column < width; column += Long.BYTES) {
                EightCells.store(result, to + column, eightCells(text, row, column));
            }
            result[to + width] = '\n';
        }
        return result;
    }

    /** Eight cells of a row. Those past its end have no meaning. */
    private long eightCells(byte[] text, int row, int column) {
        int at = origin + row * rowStep + column * columnStep;
        if (columnStep == 1) {
            return EightCells.load(text, at);
        }
        if (columnStep == -1) {
            int start = Math.max(0, at - (Long.BYTES - 1));
            return Long.reverseBytes(EightCells.load(text, start)) >>> (Byte.SIZE * (start + Long.BYTES - 1 - at));
        }
        long eightCells = 0;
        for (int i = 0; i < Long.BYTES; i++) {
            eightCells |= (long) text[at + Math.min(i, width - 1 - column) * columnStep] << (Byte.SIZE * i);
        }
        return eightCells;
    }
}
