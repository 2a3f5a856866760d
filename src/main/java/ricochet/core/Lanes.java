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

    /** The rows start after one word of walls. */
    private static final int ROW_ORIGIN = Long.SIZE;

    /** The last bit of a word. Java shifts a long by these low bits of the distance alone. */
    private static final int LAST = Long.SIZE - 1;

    private byte[] bits = new byte[0];
    private int rowStride;
    private int columnOrigin;
    private int columnStride;

    void load(Board board) {
        int bytesPerColumn = board.height() / Byte.SIZE + 1;
        int columnsStart = Long.BYTES + rowBytes(board) + 1;
        // Columns are written eight at a time, and a load may run past the last.
        int bytes = columnsStart + (board.width() + Byte.SIZE) * bytesPerColumn + Long.BYTES;
        if (bits.length < bytes) {
            bits = new byte[bytes];
            Words.store(bits, 0, -1L);
        }
        rowStride = board.width() + 1;
        columnOrigin = columnsStart * Byte.SIZE;
        columnStride = bytesPerColumn * Byte.SIZE;

        loadRows(board);
        bits[columnsStart - 1] = -1;
        for (int band = 0; band < bytesPerColumn; band++) {
            loadColumns(board, band * Byte.SIZE, columnsStart + band, bytesPerColumn);
        }
    }

    /** Restores the rows of the board that was loaded. Its row ends serve as the edges. */
    void loadRows(Board board) {
        for (int i = 0, end = rowBytes(board); i < end; i++) {
            bits[Long.BYTES + i] = Words.pack(Words.walls(Words.load(board.text, i * Long.BYTES)));
        }
    }

    private static int rowBytes(Board board) {
        return board.length() / Byte.SIZE + 1;
    }

    /** Stacks the flags of eight rows, so that each byte of a word holds eight cells of one column. */
    private void loadColumns(Board board, int firstRow, int start, int bytesPerColumn) {
        int rows = Math.min(Byte.SIZE, board.height() - firstRow);
        long bottomEdge = ((0xFF << rows) & 0xFF) * Words.ONES;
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

    /** The bit of a cell: along {@code ROWS} the lane is its row and the place its column, and the other way round. */
    int bit(int axis, int lane, int place) {
        return ROW_ORIGIN + ((columnOrigin - ROW_ORIGIN) & -axis) + lane * stride(axis) + place;
    }

    /** The distance between lanes. A search changes axis at random, so this is arithmetic and not a branch. */
    private int stride(int axis) {
        return rowStride + ((columnStride - rowStride) & -axis);
    }

    /** The bits from {@code bit} up, of which the lowest {@link #WINDOW} are real. */
    long window(int bit) {
        return Words.load(bits, bit >>> 3) >>> (bit & 7);
    }

    /** 1 for a wall, 0 for a free cell. */
    int wall(int bit) {
        return (int) (word(bit) >>> bit) & 1;
    }

    /** How far a slide goes right or down from a free cell. */
    int ahead(int bit) {
        int from = bit;
        long walls = word(from) >>> from;
        while (walls == 0) {
            from = (from | LAST) + 1;
            walls = word(from);
        }
        return from - bit + Long.numberOfTrailingZeros(walls) - 1;
    }

    /** How far a slide goes left or up from a free cell. */
    int behind(int bit) {
        int from = bit;
        long walls = word(from) << ~from;
        while (walls == 0) {
            from = (from & ~LAST) - 1;
            walls = word(from);
        }
        return bit - from + Long.numberOfLeadingZeros(walls) - 1;
    }

    /** Turns the bits from {@code first} to {@code last} into walls. */
    void wallUp(int first, int last) {
        int from = first;
        while ((from | LAST) < last) {
            Words.store(bits, index(from), word(from) | (-1L << from));
            from = (from | LAST) + 1;
        }
        Words.store(bits, index(from), word(from) | ((-1L << from) & (-1L >>> ~last)));
    }

    private long word(int bit) {
        return Words.load(bits, index(bit));
    }

    private static int index(int bit) {
        return (bit >>> 6) * Long.BYTES;
    }
}
