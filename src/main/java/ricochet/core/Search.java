package ricochet.core;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The breadth-first search.
 *
 * <p>A slide ends at one of the two ends of the run of free cells that the robot is in, so after a move along a row a
 * second one gains nothing: shortest solutions turn at every stop. A node is therefore a cell plus the axis it leaves
 * by, and has at most two successors.
 *
 * <pre>
 *   D a . . R . b D     From R along its row: a and b,
 *     |         |       each to be left along its column.
 * </pre>
 *
 * <p>A second visit to a run gains nothing either, so the search turns each run that it has used into a wall. It needs
 * no other record of its visits, and its work is linear in the size of the board.
 *
 * <p>Successors are queued in the order D, L, R, U. Each level of the queue is then sorted by path, and the first path
 * to reach the goal is the alphabetically first of the shortest.
 */
final class Search {
    /** The queue starts with two nodes: the robot leaving along its column, and along its row. */
    private static final int ROOTS = 2;

    private final GoalRule rule;
    private final Lanes lanes;
    private final FloodFill floodFill;

    /**
     * The queue. The low half of a node is its bit in the lanes, and the high half is the index of the node that led to
     * it.
     */
    private long[] nodes = new long[256];

    /** A copy of the rows with their obstacles alone, as the search adds walls of its own. */
    private long[] rowsBeforeSearch = new long[0];

    Search(GoalRule rule, Lanes lanes) {
        this.rule = rule;
        this.lanes = lanes;
        this.floodFill = new FloodFill(lanes);
    }

    Solution solve(Board board) {
        if (rule == GoalRule.STOP && !hasBackstop(board)) {
            return Solution.unreachable(Reason.NO_BACKSTOP);
        }
        lanes.load(board);
        rowsBeforeSearch = lanes.copyRows(rowsBeforeSearch, board.height());
        Solution solution = search(board.robot(), board.goal());
        return solution == null ? Solution.unreachable(whyNoSlideTouchesGoal(board)) : solution;
    }

    /** Why the goal can't be reached, after {@link StopGraph} has loaded the lanes and found that it can't. */
    Reason explain(Board board, boolean crossedGoal) {
        if (rule == GoalRule.STOP && !hasBackstop(board)) {
            return Reason.NO_BACKSTOP;
        }
        if (crossedGoal) {
            return Reason.SLIDES_PAST;
        }
        rowsBeforeSearch = lanes.copyRows(rowsBeforeSearch, board.height());
        int robot = lanes.inRow(board.robot().row(), board.robot().column());
        lanes.wallUp(robot, robot);
        return whyNoSlideTouchesGoal(board);
    }

    private Reason whyNoSlideTouchesGoal(Board board) {
        return floodFill.connects(board, rowsBeforeSearch) ? Reason.OUT_OF_REACH : Reason.WALLED_OFF;
    }

    private static boolean hasBackstop(Board board) {
        int row = board.goal().row();
        int column = board.goal().column();
        return board.isBlocked(row - 1, column)
                || board.isBlocked(row + 1, column)
                || board.isBlocked(row, column - 1)
                || board.isBlocked(row, column + 1);
    }

    /**
     * Gives null if no slide touches the goal. Choices that the processor could not predict are made by arithmetic,
     * with masks such as {@code ifColumn} whose bits are all 1 or all 0.
     */
    private @Nullable Solution search(Cell robot, Cell goal) {
        int goalInRow = lanes.inRow(goal.row(), goal.column());
        int toGoalInColumn = lanes.turn(goalInRow) - goalInRow;
        nodes[0] = lanes.inColumn(robot.row(), robot.column());
        nodes[1] = lanes.inRow(robot.row(), robot.column());
        boolean crossedGoal = false;
        int tail = ROOTS;
        for (int head = 0; head < tail; head++) {
            int bit = (int) nodes[head];
            if (lanes.wall(bit) != 0) {
                continue;
            }
            int behind = lanes.behind(bit);
            int ahead = lanes.ahead(bit);
            lanes.wallUp(bit - behind, bit + ahead);

            int ifColumn = -lanes.axis(bit);
            int toGoal = goalInRow + (toGoalInColumn & ifColumn) - bit;
            if (((toGoal + behind) | (ahead - toGoal)) >= 0) {
                if (rule == GoalRule.PASS || toGoal == ahead || toGoal == -behind) {
                    return Solution.solved(path(head, bit + toGoal));
                }
                crossedGoal = true;
            }

            if (tail + 2 > nodes.length) {
                nodes = Arrays.copyOf(nodes, nodes.length * 2);
            }
            // L before R along a row, but D before U along a column.
            int swap = (ahead + behind) & ifColumn;
            int turned = lanes.turn(bit);
            tail = visit(tail, head, turned + (swap - behind) * lanes.bitsPerLane());
            tail = visit(tail, head, turned + (ahead - swap) * lanes.bitsPerLane());
            if (head == ROOTS - 1) {
                putUpMoveLast(tail);
            }
        }
        return crossedGoal ? Solution.unreachable(Reason.SLIDES_PAST) : null;
    }

    /** Adds a node to the queue unless its run has been used, and gives the new tail. */
    private int visit(int tail, int parent, int bit) {
        nodes[tail] = ((long) parent << Integer.SIZE) | bit;
        return tail + 1 - lanes.wall(bit);
    }

    /**
     * The two roots queue the first moves in the order D, U, L, R, and this makes it D, L, R, U. D and U are always in
     * the queue, since no row has been used before them.
     */
    private void putUpMoveLast(int tail) {
        long up = nodes[ROOTS + 1];
        for (int i = ROOTS + 2; i < tail; i++) {
            nodes[i - 1] = nodes[i];
        }
        nodes[tail - 1] = up;
    }

    private String path(int last, int goalBit) {
        int moves = 1;
        for (int i = last; i >= ROOTS; i = parent(i)) {
            moves++;
        }
        byte[] letters = new byte[moves];
        for (int i = last, to = goalBit; moves > 0; i = parent(i)) {
            int from = (int) nodes[i];
            letters[--moves] = Direction.letter(lanes.axis(from), to - from);
            to = lanes.turn(from);
        }
        return new String(letters, StandardCharsets.ISO_8859_1);
    }

    private int parent(int index) {
        return (int) (nodes[index] >>> Integer.SIZE);
    }
}
