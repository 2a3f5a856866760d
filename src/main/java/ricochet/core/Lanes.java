package ricochet.core;

/**
 * A board's rows and columns ("lanes") laid end to end as one string of bits, 1 for an obstacle or an edge. A slide in
 * any direction is then a count of zeros. Reused from board to board.
 *
 * <pre>
 *   .D.       rows       columns
 *   R.G    1 0101 0001   1 001 101 001
 * </pre>
 */
final class Lanes {
    static final int ROWS = 0;
    static final int COLUMNS = 1;

    /** A load starts at a byte, so this many bits from any bit are sure to be in it. */
    static final int WINDOW = Long.SIZE - Byte.SIZE;

    private byte[] bits = new byte[0];
    private final int[] origin = new int[2];
    private final int[] stride = new int[2];
    private int size;

    void load(Board board) {
        int rowBytes = board.length() / Byte.SIZE + 1;
        int bytesPerColumn = board.height() / Byte.SIZE + 1;
        int columnsStart = Long.BYTES + rowBytes + 1;
        // Columns are written eight at a time, and a load may run past the last.
        int bytes = columnsStart + (board.width() + Byte.SIZE) * bytesPerColumn + Long.BYTES;
        if (bits.length < bytes) {
            bits = new byte[bytes];
            Words.store(bits, 0, -1L);
        }
        origin[ROWS] = Long.SIZE;
        stride[ROWS] = board.width() + 1;
        origin[COLUMNS] = columnsStart * Byte.SIZE;
        stride[COLUMNS] = bytesPerColumn * Byte.SIZE;
        size = bytes * Byte.SIZE;

        for (int i = 0; i < rowBytes; i++) {
            bits[Long.BYTES + i] = Words.pack(Words.walls(Words.load(board.text, i * Long.BYTES)));
        }
        bits[columnsStart - 1] = -1;
        for (int band = 0; band < bytesPerColumn; band++) {
            loadColumns(board, band * Byte.SIZE, columnsStart + band, bytesPerColumn);
        }
    }

    /** Stacks the flags of eight rows, so that each byte of a word holds eight cells of one column. */
    private void loadColumns(Board board, int firstRow, int start, int bytesPerColumn) {
        int rows = Math.min(Byte.SIZE, board.height() - firstRow);
        long bottomEdge = ((0xFF << rows) & 0xFF) * Words.ONES;
        int rowStride = board.width() + 1;
        for (int column = 0; column < board.width(); column += Byte.SIZE) {
            long tile = bottomEdge;
            for (int row = 0, at = firstRow * rowStride + column; row < rows; row++, at += rowStride) {
                tile |= Words.obstacles(Words.load(board.text, at)) << row;
            }
            for (int i = 0; i < Byte.SIZE; i++) {
                bits[start + (column + i) * bytesPerColumn] = (byte) (tile >>> (i * Byte.SIZE));
            }
        }
    }

    /** More than the highest bit in use. */
    int size() {
        return size;
    }

    /** The bit of a cell: along {@code ROWS} the lane is its row and the place its column, and the other way round. */
    int bit(int axis, int lane, int place) {
        return origin[axis] + lane * stride[axis] + place;
    }

    /** The bits from {@code bit} up, of which the lowest {@link #WINDOW} are real. */
    long window(int bit) {
        return Words.load(bits, bit >>> 3) >>> (bit & 7);
    }

    /** How far a slide goes right or down from a free cell. */
    int ahead(int bit) {
        int from = bit;
        long walls = window(from);
        while (walls == 0) {
            from += WINDOW;
            walls = window(from);
        }
        return from - bit + Long.numberOfTrailingZeros(walls) - 1;
    }

    /** How far a slide goes left or up from a free cell. */
    int behind(int bit) {
        int from = bit;
        long walls = windowDown(from);
        while (walls == 0) {
            from -= WINDOW;
            walls = windowDown(from);
        }
        return bit - from + Long.numberOfLeadingZeros(walls) - 1;
    }

    private long windowDown(int bit) {
        return Words.load(bits, (bit >>> 3) - 7) << (~bit & 7);
    }
}
