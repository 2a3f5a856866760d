package ricochet.core;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** One of the eight rotations and reflections of a board's text, as a way to walk through it. */
record Symmetry(int height, int width, int origin, int rowStep, int columnStep) {
    private static final int COUNT = 8;

    /** Looking a digest up costs as much as using it on a small board. */
    private static final ThreadLocal<MessageDigest> SHA_256 = ThreadLocal.withInitial(() -> {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    });

    static String canonicalId(byte[] text, int height, int width) {
        int candidates = bestOpenings(text, height, width);
        Symmetry smallest = number(Integer.numberOfTrailingZeros(candidates), height, width);
        for (int rest = candidates & (candidates - 1); rest != 0; rest &= rest - 1) {
            Symmetry other = number(Integer.numberOfTrailingZeros(rest), height, width);
            if (other.precedes(smallest, text)) {
                smallest = other;
            }
        }
        MessageDigest digest = SHA_256.get();
        digest.update(smallest.apply(text), 0, height * width + smallest.height - 1);
        ByteBuffer hash = ByteBuffer.wrap(digest.digest());
        return HexFormat.of().toHexDigits(hash.getLong()) + HexFormat.of().toHexDigits(hash.getLong());
    }

    /** A bit for each symmetry whose first few cells are the smallest. Most often there is only one. */
    private static int bestOpenings(byte[] text, int height, int width) {
        int shared = Math.min(height, width);
        long least = Long.MAX_VALUE;
        int best = 0;
        for (int i = 0; i < COUNT; i++) {
            long opening = number(i, height, width).key(text, 0, 0, shared);
            long ifLess = (opening - least) >> 63;
            best = (best & ~(int) ifLess) | ((int) (~(least - opening) >>> 63) << i);
            least += (opening - least) & ifLess;
        }
        return best;
    }

    /** Bit 0 mirrors left and right, bit 1 top and bottom, and bit 2 swaps rows with columns. */
    private static Symmetry number(int bits, int height, int width) {
        int across = (bits & 1) == 0 ? 1 : -1;
        int down = (bits & 2) == 0 ? width + 1 : -(width + 1);
        int origin = (across > 0 ? 0 : width - 1) + (down > 0 ? 0 : (height - 1) * (width + 1));
        boolean swap = (bits & 4) != 0;
        return new Symmetry(
                swap ? width : height, swap ? height : width, origin, swap ? across : down, swap ? down : across);
    }

    /** Compares without building either text: they nearly always differ within a few cells. */
    private boolean precedes(Symmetry other, byte[] text) {
        int shared = Math.min(width, other.width);
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < shared; column += Long.BYTES) {
                long difference = key(text, row, column, shared) - other.key(text, row, column, shared);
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

    /** Up to eight cells of a row that come before a column, as a number that sorts as they do. */
    private long key(byte[] text, int row, int column, int end) {
        return Long.reverseBytes(word(text, row, column)) >>> (Byte.SIZE * Math.max(0, column + Long.BYTES - end));
    }

    /** The new text, and a word of no meaning after it. */
    private byte[] apply(byte[] text) {
        byte[] result = new byte[height * (width + 1) - 1 + Long.BYTES];
        for (int row = 0; row < height; row++) {
            int to = row * (width + 1);
            for (int column = 0; column < width; column += Long.BYTES) {
                Words.store(result, to + column, word(text, row, column));
            }
            result[to + width] = '\n';
        }
        return result;
    }

    /** Eight cells of a row. Those past its end have no meaning. */
    private long word(byte[] text, int row, int column) {
        int at = origin + row * rowStep + column * columnStep;
        if (columnStep == 1) {
            return Words.load(text, at);
        }
        if (columnStep == -1) {
            int start = Math.max(0, at - (Long.BYTES - 1));
            return Long.reverseBytes(Words.load(text, start)) >>> (Byte.SIZE * (start + Long.BYTES - 1 - at));
        }
        long word = 0;
        for (int i = 0; i < Long.BYTES; i++) {
            word |= (long) text[at + Math.min(i, width - 1 - column) * columnStep] << (Byte.SIZE * i);
        }
        return word;
    }
}
