package ricochet.job.census;

import java.math.BigInteger;
import java.util.function.LongConsumer;

/**
 * All the layouts with one count of obstacles, in the order of their values as unsigned numbers. A layout's place in
 * that order, from 0, is its rank.
 */
record Layouts(int cells, int obstacles) {
    /** How many layouts of consecutive ranks are dealt to a task at a time. */
    static final int RANGE = 1024;

    /** Pascal's triangle: {@code WAYS[n][k]} is the number of ways to put k obstacles on n cells. */
    private static final long[][] WAYS = new long[Grid.MAX_CELLS + 1][Grid.MAX_CELLS + 1];

    static {
        for (int n = 0; n <= Grid.MAX_CELLS; n++) {
            WAYS[n][0] = 1;
            for (int k = 1; k <= n; k++) {
                WAYS[n][k] = WAYS[n - 1][k - 1] + WAYS[n - 1][k];
            }
        }
    }

    long count() {
        return WAYS[cells][obstacles];
    }

    /** Each layout has the robot on each free cell, with the goal on each other one. */
    BigInteger boards() {
        int free = cells - obstacles;
        return BigInteger.valueOf(count()).multiply(BigInteger.valueOf(free * (free - 1L)));
    }

    /**
     * Visits the layouts of one task out of several. Only a layout with no smaller image is solved, so low ranks cost
     * far more than high ones. Short ranges are therefore dealt to the tasks in turn, like cards, and every task costs
     * about the same.
     */
    void forEach(int task, int tasks, LongConsumer visitor) {
        for (long start = (long) task * RANGE; start < count(); start += (long) tasks * RANGE) {
            long layout = at(start);
            for (int left = (int) Math.min(RANGE, count() - start); left > 0; left--) {
                visitor.accept(layout);
                layout = after(layout);
            }
        }
    }

    /** The layout of a rank. The layouts that leave the last cell free come first, and so on for each cell before it. */
    private long at(long rank) {
        long layout = 0;
        long toSkip = rank;
        int toPlace = obstacles;
        for (int cell = cells - 1; toPlace > 0; cell--) {
            if (toSkip >= WAYS[cell][toPlace]) {
                toSkip -= WAYS[cell][toPlace];
                layout |= 1L << cell;
                toPlace--;
            }
        }
        return layout;
    }

    /**
     * The layout of the next rank, by Gosper's method: the top bit of the lowest run of ones moves up by one place, and
     * the rest of that run drops to the bottom. So 0101_1100 is followed by 0110_0011.
     */
    private static long after(long layout) {
        long carried = layout + Long.lowestOneBit(layout);
        return carried | ((layout ^ carried) >>> 2 >>> Long.numberOfTrailingZeros(layout));
    }
}
