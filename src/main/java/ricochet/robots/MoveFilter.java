package ricochet.robots;

/**
 * Picks the moves that are worth trying after a step.
 *
 * <p>Two moves that don't touch each other's track lead to the same state in either order, so only one order is tried:
 * the target goes first, and the others go in the order of the cells that they leave. This loses no state. Of all the
 * moves with which a shortest way to a state can end, the one that comes last in this order is always tried.
 *
 * <p>Two tracks that have the same bit seem to touch when they don't, which only costs a little time.
 *
 * @param targets 1 if the first robot is the target, and 0 if any robot may take the goal
 */
record MoveFilter(Tracks tracks, int targets) {
    /** A mask of the moves that go somewhere. */
    static int all(int[] robots, int[] stops) {
        int moves = 0;
        for (int move = 0; move < stops.length; move++) {
            moves |= nonZero(stops[move] ^ robots[move / Slider.SIDES]) << move;
        }
        return moves;
    }

    /** A mask of the moves to try after a step. It has no branches, since the processor could not predict them. */
    int after(long last, int[] robots, int[] stops) {
        long[] trackBits = tracks.trackBits;
        long lastEnds = trackBits[Step.from(last)] | trackBits[Step.to(last)];
        long lastTrack = trackBits[Step.from(last)] & trackBits[Step.to(last)];
        int lastRank = rank(Step.robot(last), Step.from(last));
        int moves = 0;
        for (int robot = 0; robot < robots.length; robot++) {
            int from = robots[robot];
            long start = trackBits[from];
            int later = (lastRank - rank(robot, from)) >>> 31;
            for (int side = 0; side < Slider.SIDES; side++) {
                int move = Slider.SIDES * robot + side;
                long end = trackBits[stops[move]];
                long touching = (start & end & lastEnds) | ((start | end) & lastTrack);
                moves |= (nonZero(stops[move] ^ from) & (later | nonZero(touching))) << move;
            }
        }
        // Sliding straight back gains nothing: the robot could have got there with one move, or was there already.
        int back = 0b1000 >> Step.side(last);
        return moves & ~(back << (Slider.SIDES * Step.robot(last)));
    }

    private int rank(int robot, int cell) {
        return cell | ((robot - targets) >> 31);
    }

    private static int nonZero(long value) {
        return (int) ((value | -value) >>> 63);
    }
}
