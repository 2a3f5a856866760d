package ricochet.core;

import java.util.Arrays;

/**
 * Tells whether single steps lead from the goal to the robot. It fills a strip of up to {@link Lanes#WINDOW} cells of a
 * row at once, and returns to a strip only when a neighbour has given it new cells, so the work is linear.
 */
final class FloodFill {
    private static final int STRIP = Lanes.WINDOW;
    private static final int STRIP_BITS = 8;

    private final Lanes lanes;
    private long[] filled = new long[0];
    private int[] pending = new int[64];
    private int pendingCount;
    private int height;
    private int width;
    private int strips;

    FloodFill(Lanes lanes) {
        this.lanes = lanes;
    }

    /** The lanes must hold this board. */
    boolean connects(Board board) {
        height = board.height();
        width = board.width();
        strips = (width + STRIP - 1) / STRIP;
        if (filled.length < height * strips) {
            filled = new long[height * strips];
        }
        Arrays.fill(filled, 0, height * strips, 0);
        pendingCount = 0;

        Cell robot = board.robot();
        int target = robot.row() * strips + robot.column() / STRIP;
        long targetBit = 1L << (robot.column() % STRIP);
        pour(
                board.goal().row(),
                board.goal().column() / STRIP,
                1L << (board.goal().column() % STRIP));
        while (pendingCount > 0 && (filled[target] & targetBit) == 0) {
            int next = pending[--pendingCount];
            int row = next >>> STRIP_BITS;
            int strip = next & ((1 << STRIP_BITS) - 1);
            long cells = filled[row * strips + strip];
            // What is poured last is taken first, so the fill heads for the robot.
            int towards = robot.row() > row ? 1 : -1;
            pour(row - towards, strip, cells);
            pour(row, strip - 1, (cells & 1) << (STRIP - 1));
            pour(row, strip + 1, cells >>> (STRIP - 1));
            pour(row + towards, strip, cells);
        }
        return (filled[target] & targetBit) != 0;
    }

    private void pour(int row, int strip, long cells) {
        if (row < 0 || row >= height || strip < 0 || strip >= strips) {
            return;
        }
        int first = strip * STRIP;
        long free = ~lanes.window(lanes.bit(Lanes.ROWS, row, first)) & ((1L << Math.min(STRIP, width - first)) - 1);
        long fresh = cells & free & ~filled[row * strips + strip];
        if (fresh == 0) {
            return;
        }
        filled[row * strips + strip] |=
                spreadUp(fresh, free) | Long.reverse(spreadUp(Long.reverse(fresh), Long.reverse(free)));
        if (pendingCount == pending.length) {
            pending = Arrays.copyOf(pending, pendingCount * 2);
        }
        pending[pendingCount++] = (row << STRIP_BITS) | strip;
    }

    /** The carry of an addition runs from each seed to the end of its run of free cells. */
    private static long spreadUp(long seeds, long free) {
        return (((free + seeds) ^ free) & free) | seeds;
    }
}
