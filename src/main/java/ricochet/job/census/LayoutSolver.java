package ricochet.job.census;

import ricochet.core.GoalRule;
import ricochet.core.Reason;

/**
 * Solves all the boards of a layout at once: the robot on each free cell, with the goal on each other one.
 *
 * <p>A <em>lane</em> is a run of free cells along a row or a column, from one obstacle or edge to the next. Every free
 * cell is where a row lane and a column lane cross, and there are three kinds of cell:
 *
 * <pre>
 *     a b c d     corners  a d h i k   Both lanes end here.
 *     e f g h     sides    b c e j     One lane ends here, and the other runs on.
 *     i j k D     middles  f g         Both lanes run on, so no robot can stop here.
 * </pre>
 *
 * <p>Put a robot on every free cell, and name it after that cell. Each lane has a mask of the robots that can move
 * along it. At first, those are the robots that stand in it. A move takes all of a lane's robots to both its ends, where
 * they join the lanes that cross there. Here are three lanes of the layout above:
 *
 * <pre>
 *     lane    robots for move 1    robots for move 2
 *     aei     a e i                a e i  +  a b c d  +  e f g h  +  i j k         from the three rows
 *     bfj     b f j                b f j                                           no row ends on it
 *     abcd    a b c d              a b c d  +  a e i  +  b f j  +  c g k  +  d h    from the four columns
 * </pre>
 *
 * <p>A robot that can rest on a cell has solved the board whose goal is that cell. So the bits of the masks that arrive
 * at the corners and sides add up to the boards solved so far, and what one move adds to that sum is the number of
 * boards that take exactly so many moves. The search ends with the first move that adds nothing. Under the {@code pass}
 * rule the robots move in just the same way, but a cell counts the robots of both its lanes.
 *
 * <p>The sums also take in each robot with its own cell as the goal. That is no board, but it is in every sum, and so it
 * drops out of their differences. A solver reuses its arrays, so it is not thread-safe.
 */
final class LayoutSolver {
    private final Grid grid;
    private final boolean pass;

    /** The last cell of each row lane, and of each column lane. A lane takes its number from that cell. */
    private long rightEnds;

    private long bottomEnds;

    /** The robots of each lane for this move, and those being gathered for the next. */
    private long[] robots;

    private long[] nextRobots;

    /**
     * The two lanes of each cell on which a goal can be reached: the corners, the sides, and under {@code pass} the
     * middles. The first lane of a side is the one that ends there.
     */
    private final int[] firstLane;

    private final int[] secondLane;
    private int endOfCorners;
    private int endOfSides;
    private int goalCount;

    LayoutSolver(Grid grid, GoalRule rule) {
        this.grid = grid;
        pass = rule == GoalRule.PASS;
        robots = new long[2 * grid.cells()];
        nextRobots = new long[2 * grid.cells()];
        firstLane = new int[grid.cells()];
        secondLane = new int[grid.cells()];
    }

    /** Counts each board of a layout {@code weight} times. Returns the most moves, or 0 if no board has a solution. */
    int solve(long layout, long weight, Counts counts) {
        long free = grid.freeCells(layout);
        long goals = findLanes(free);

        int moves = 0;
        int solved = goalCount;
        for (int sum = move(); sum > solved; sum = move()) {
            moves++;
            counts.addSolved(moves, weight * (sum - solved));
            solved = sum;
        }

        int freeCount = Long.bitCount(free);
        counts.addUnreachable(Reason.NO_BACKSTOP, weight * (freeCount - goalCount) * (freeCount - 1));
        // Each of these sums takes in the one after it, so the other reasons are their differences.
        int withBackstop = freeCount * goalCount;
        int connected = countConnected(free, goals);
        int crossed = pass ? solved : countCrossed();
        counts.addUnreachable(Reason.WALLED_OFF, weight * (withBackstop - connected));
        counts.addUnreachable(Reason.OUT_OF_REACH, weight * (connected - crossed));
        counts.addUnreachable(Reason.SLIDES_PAST, weight * (crossed - solved));
        return moves;
    }

    /** Puts the robots in their lanes and lists the cells by kind. Returns the cells on which a goal can be reached. */
    private long findLanes(long free) {
        long leftEnds = free & ~grid.rightOf(free);
        long topEnds = free & ~grid.below(free);
        rightEnds = free & ~grid.leftOf(free);
        bottomEnds = free & ~grid.above(free);
        for (long rest = leftEnds; rest != 0; rest &= rest - 1) {
            int first = Long.numberOfTrailingZeros(rest);
            placeRobots(rowLane(first), Grid.cellsFrom(first));
        }
        for (long rest = topEnds; rest != 0; rest &= rest - 1) {
            int first = Long.numberOfTrailingZeros(rest);
            placeRobots(columnLane(first), grid.columnFrom(first));
        }

        long rowEnds = leftEnds | rightEnds;
        long columnEnds = topEnds | bottomEnds;
        long stops = rowEnds | columnEnds;
        long goals = pass ? free : stops;
        goalCount = 0;
        listCells(rowEnds & columnEnds, firstLane, secondLane);
        endOfCorners = goalCount;
        listCells(rowEnds & ~columnEnds, firstLane, secondLane);
        listCells(columnEnds & ~rowEnds, secondLane, firstLane);
        endOfSides = goalCount;
        listCells(goals & ~stops, firstLane, secondLane);
        return goals;
    }

    /** Row lanes have the even numbers: twice their last cell. */
    private int rowLane(int cell) {
        return 2 * Long.numberOfTrailingZeros(rightEnds & Grid.cellsFrom(cell));
    }

    private int columnLane(int cell) {
        return 2 * Long.numberOfTrailingZeros(bottomEnds & grid.columnFrom(cell)) + 1;
    }

    /** Fills a lane with the cells of {@code line}, which starts where the lane does, up to the lane's last cell. */
    private void placeRobots(int lane, long line) {
        robots[lane] = line & Grid.cellsUpTo(lane / 2);
        nextRobots[lane] = robots[lane];
    }

    private void listCells(long cells, int[] rowLanes, int[] columnLanes) {
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            int cell = Long.numberOfTrailingZeros(rest);
            rowLanes[goalCount] = rowLane(cell);
            columnLanes[goalCount] = columnLane(cell);
            goalCount++;
        }
    }

    /** Moves all the robots once, and returns the sum of the boards solved so far. */
    private int move() {
        long[] from = robots;
        long[] to = nextRobots;
        int resting = 0;
        for (int corner = 0; corner < endOfCorners; corner++) {
            int first = firstLane[corner];
            int second = secondLane[corner];
            long arriving = from[first] | from[second];
            to[first] |= arriving;
            to[second] |= arriving;
            resting += Long.bitCount(arriving);
        }
        for (int side = endOfCorners; side < endOfSides; side++) {
            long arriving = from[firstLane[side]];
            to[secondLane[side]] |= arriving;
            resting += Long.bitCount(arriving);
        }
        int solved = pass ? countCrossed() : resting;
        // The older masks need no clearing or copying: a robot that arrived once arrives again with every move.
        robots = to;
        nextRobots = from;
        return solved;
    }

    /** Counts the pairs of a robot and a goal in which the robot can move along one of the goal's lanes. */
    private int countCrossed() {
        int pairs = 0;
        for (int goal = 0; goal < goalCount; goal++) {
            pairs += Long.bitCount(robots[firstLane[goal]] | robots[secondLane[goal]]);
        }
        return pairs;
    }

    /** Counts the pairs of a robot and a goal between which single steps lead. */
    private int countConnected(long free, long goals) {
        int pairs = 0;
        long rest = free;
        while (rest != 0) {
            // The robots that came to a lane are all from its region, so they give the flood fill a head start.
            long region = grid.region(robots[rowLane(Long.numberOfTrailingZeros(rest))], free);
            pairs += Long.bitCount(region) * Long.bitCount(region & goals);
            rest &= ~region;
        }
        return pairs;
    }
}
