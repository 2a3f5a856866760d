package ricochet.robots;

/**
 * A move from a visited state, packed into a long. It holds the number of the state, the cells on which the move starts
 * and ends, the robot and the side, and whether the search must bar the slide back.
 */
final class Step {
    /** This bit is set in a step after which the slide straight back is barred. */
    static final long BARS_RETURN = 1 << 29;

    private static final int CELL_MASK = (1 << 12) - 1;

    private Step() {}

    /** The move is numbered as by {@link Slider}. */
    static long of(int state, int move, int from, int to) {
        return ((long) state << 32) | (from << 17) | (to << 5) | move;
    }

    static int state(long step) {
        return (int) (step >>> 32);
    }

    static int from(long step) {
        return ((int) step >>> 17) & CELL_MASK;
    }

    static int to(long step) {
        return ((int) step >>> 5) & CELL_MASK;
    }

    static int robot(long step) {
        return ((int) step >>> 2) & 7;
    }

    static int side(long step) {
        return (int) step & 3;
    }
}
