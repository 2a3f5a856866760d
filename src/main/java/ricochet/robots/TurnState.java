package ricochet.robots;

/**
 * What the rule that a robot must turn remembers of the moves so far, packed into an int.
 *
 * <p>Until a robot has moved along a column it <i>owes</i> such a move, and likewise along a row. It can't take the goal
 * while it owes one. The low 16 bits hold these moves, with two for each robot.
 *
 * <p>The robot that has just moved is <i>barred</i> from sliding straight back. The high bits hold that slide. They name
 * the robot by its cell, so that they mean the same however the robots are numbered.
 */
final class TurnState {
    static final int NONE = 0;
    static final int ALONG_COLUMN = 1;
    static final int ALONG_ROW = 2;
    static final int BOTH = ALONG_COLUMN | ALONG_ROW;

    /** The move that a slide pays, for each side in the order of {@link Side}. */
    private static final int[] PAID = {ALONG_COLUMN, ALONG_ROW, ALONG_ROW, ALONG_COLUMN};

    private static final int OWED_BITS = 16;
    private static final int OWED_MASK = (1 << OWED_BITS) - 1;

    private TurnState() {}

    /** The state in which one robot owes these moves. */
    static int owing(int robot, int moves) {
        return moves << (2 * robot);
    }

    /** The moves that one robot owes. */
    static int owedBy(int robot, int turn) {
        return (turn >>> (2 * robot)) & BOTH;
    }

    /** The state in which the robot on a cell can't leave it towards the side with this ordinal. */
    static int barring(int cell, int side) {
        return (Slider.SIDES * cell + side + 1) << OWED_BITS;
    }

    /** The slide that is barred, as {@link #barring} gives it, or {@link #NONE}. */
    static int barred(int turn) {
        return turn & ~OWED_MASK;
    }

    /** The moves that are still owed after a robot has left its cell towards the side with this ordinal. */
    static int owedAfter(int turn, int robot, int side) {
        return turn & OWED_MASK & ~owing(robot, PAID[side]);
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
