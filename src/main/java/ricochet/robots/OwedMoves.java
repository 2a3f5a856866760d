package ricochet.robots;

/**
 * Keeps track of the rule that a robot must turn. Until a robot has moved along a column it owes such a move, and
 * likewise along a row. It can't take the goal while it owes one.
 *
 * <p>What all the robots owe is a mask of 16 bits, with two for each robot.
 */
final class OwedMoves {
    static final int NONE = 0;
    static final int ALONG_COLUMN = 1;
    static final int ALONG_ROW = 2;
    static final int BOTH = ALONG_COLUMN | ALONG_ROW;

    /** The move that a slide pays, for each side in the order of {@link Side}. */
    private static final int[] PAID = {ALONG_COLUMN, ALONG_ROW, ALONG_ROW, ALONG_COLUMN};

    private OwedMoves() {}

    /** The mask in which one robot owes these moves. */
    static int mask(int robot, int moves) {
        return moves << (2 * robot);
    }

    /** The moves that one robot owes. */
    static int by(int robot, int mask) {
        return (mask >>> (2 * robot)) & BOTH;
    }

    /** The mask after a robot has left its cell towards the side with this ordinal. */
    static int after(int mask, int robot, int side) {
        return mask & ~mask(robot, PAID[side]);
    }

    /**
     * Of the moves that a robot on a cell owes, those that it could avoid on its way to the goal. It can avoid a move
     * along a column only from the goal's own row, and the other way round. A search need not keep track of the rest.
     */
    static int avoidable(int moves, int cell, int goal, Tracks tracks) {
        return moves
                & ((tracks.rowTrack[cell] == tracks.rowTrack[goal] ? ALONG_COLUMN : NONE)
                        | (tracks.columnTrack[cell] == tracks.columnTrack[goal] ? ALONG_ROW : NONE));
    }

    /**
     * The fewest moves to the goal of a robot that owes avoidable moves. Each takes it out of the goal's row or column,
     * so it needs another to come back. Unless it stands on the goal, it also has to move along that line.
     */
    static int fewestToGoal(int avoidable, boolean isOnGoal) {
        return 2 * Integer.bitCount(avoidable) + (isOnGoal ? 0 : 1);
    }
}
