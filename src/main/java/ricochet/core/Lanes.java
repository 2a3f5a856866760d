package ricochet.core;

/**
 * A board's rows and columns ("lanes") as bit masks, 1 for an obstacle or an edge. A slide in any direction is then a
 * count of zeros. Reused from board to board.
 *
 * <pre>
 *   .D.     rows:  1 010 1     columns:  1 00 1
 *   R.G            1 000 1               1 10 1
 *                                        1 00 1
 * </pre>
 *
 * <p>Every cell has a bit in its row and one in its column. A bit's number is three fields: the axis, the lane, and the
 * place in the lane. The length of a lane is a power of two, so going from a cell's bit in its row to its bit in its
 * column only swaps two fields.
 */
final class Lanes {
    /**
     * The first lane and the first place. The bits before them are the top or left edge, and keep the cells
     * byte-aligned.
     */
    private static final int EDGE = Byte.SIZE;

    /** The mask for a bit's place in its word. Java applies it to the distance of every shift of a long. */
    private static final int LAST_BIT = Long.SIZE - 1;

    private static final int WORD_SHIFT = 6;

    private long[] words = new long[0];

    /** How many bits the lane field and the place field each have. */
    private int fieldBits;

    void load(Board board) {
        int side = Math.max(board.height(), board.width());
        fieldBits = Math.max(WORD_SHIFT, Integer.SIZE - Integer.numberOfLeadingZeros(EDGE + side));
        if (words.length < (2 << (2 * fieldBits - WORD_SHIFT))) {
            words = new long[2 << (2 * fieldBits - WORD_SHIFT)];
        }
        clearLanes(inRow(0, 0), board.height(), board.width());
        clearLanes(inColumn(0, 0), board.width(), board.height());
        for (int row = 0; row < board.height(); row += Byte.SIZE) {
            for (int column = 0; column < board.width(); column += Byte.SIZE) {
                loadTile(board, row, column);
            }
        }
    }

    /** Leaves nothing in some lanes but the edges. */
    private void clearLanes(int firstBit, int lanes, int length) {
        int first = firstBit >>> WORD_SHIFT;
        int last = (firstBit + length) >>> WORD_SHIFT;
        for (int word = first; word <= last; word++) {
            long edges = (word == first ? (1L << EDGE) - 1 : 0) | (word == last ? -1L << (firstBit + length) : 0);
            for (int lane = 0; lane < lanes; lane++) {
                words[word + lane * wordsPerLane()] = edges;
            }
        }
    }

    /**
     * Adds the obstacles of a tile of 8x8 cells. Each row's flags are shifted one bit farther into {@code stack}, so
     * that each of its bytes ends up holding one column. Cells that are read past the end of a row do no harm: they
     * land on an edge, or in a lane that is not in use.
     */
    private void loadTile(Board board, int top, int left) {
        int step = wordsPerLane();
        int inRow = inRow(top, left);
        long stack = 0;
        for (int row = 0, rows = Math.min(Byte.SIZE, board.height() - top); row < rows; row++) {
            long flags = EightCells.obstacles(EightCells.load(board.text, (top + row) * (board.width() + 1) + left));
            words[(inRow >>> WORD_SHIFT) + row * step] |= EightCells.pack(flags) << inRow;
            stack |= flags << row;
        }
        int inColumn = inColumn(top, left);
        for (int column = 0; column < Byte.SIZE; column++) {
            words[(inColumn >>> WORD_SHIFT) + column * step] |= ((stack >>> (column * Byte.SIZE)) & 0xFF) << inColumn;
        }
    }

    /** A cell's bit in its row. */
    int inRow(int row, int column) {
        return ((EDGE + row) << fieldBits) + EDGE + column;
    }

    /** A cell's bit in its column. */
    int inColumn(int row, int column) {
        return along(1, row, column);
    }

    /** A cell's bit along either axis, without a branch. */
    int along(int axis, int row, int column) {
        int swap = (row ^ column) & -axis;
        return (axis << (2 * fieldBits)) + inRow(row ^ swap, column ^ swap);
    }

    /** The same cell's bit along the other axis. */
    int turn(int bit) {
        int field = (1 << fieldBits) - 1;
        return ((axis(bit) ^ 1) << (2 * fieldBits)) | ((bit & field) << fieldBits) | ((bit >>> fieldBits) & field);
    }

    /** 0 for a bit in a row, 1 for one in a column. */
    int axis(int bit) {
        return bit >>> (2 * fieldBits);
    }

    /** One step along a lane changes the result of {@link #turn} by this much. */
    int bitsPerLane() {
        return 1 << fieldBits;
    }

    int wordsPerLane() {
        return 1 << (fieldBits - WORD_SHIFT);
    }

    long word(int index) {
        return words[index];
    }

    /** 1 for a wall, 0 for a free cell. */
    int wall(int bit) {
        return (int) (words[bit >>> WORD_SHIFT] >>> bit) & 1;
    }

    /** How far a slide goes right or down from a free cell. */
    int ahead(int bit) {
        int from = bit;
        long walls = words[from >>> WORD_SHIFT] >>> from;
        while (walls == 0) {
            from = (from | LAST_BIT) + 1;
            walls = words[from >>> WORD_SHIFT];
        }
        return from - bit + Long.numberOfTrailingZeros(walls) - 1;
    }

    /** How far a slide goes left or up from a free cell. */
    int behind(int bit) {
        int from = bit;
        long walls = words[from >>> WORD_SHIFT] << ~from;
        while (walls == 0) {
            from = (from & ~LAST_BIT) - 1;
            walls = words[from >>> WORD_SHIFT];
        }
        return bit - from + Long.numberOfLeadingZeros(walls) - 1;
    }

    /** Turns the bits from {@code first} to {@code last} into walls. */
    void wallUp(int first, int last) {
        int from = first;
        while ((from | LAST_BIT) < last) {
            words[from >>> WORD_SHIFT] |= -1L << from;
            from = (from | LAST_BIT) + 1;
        }
        words[from >>> WORD_SHIFT] |= (-1L << from) & (-1L >>> ~last);
    }

    /**
     * Copies the words of the rows to the same indexes of an array, and returns it. A new one replaces it if it is too
     * small.
     */
    long[] copyRows(long[] target, int height) {
        int first = inRow(0, 0) >>> WORD_SHIFT;
        int end = inRow(height, 0) >>> WORD_SHIFT;
        long[] copy = target.length < end ? new long[end] : target;
        System.arraycopy(words, first, copy, first, end - first);
        return copy;
    }
}
