package ricochet.core;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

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
 * <p>Nor does a second visit to a run gain anything, so the search walls up each run that it has used. That is all the
 * record of visits it needs, and it makes the work linear in the board.
 *
 * <p>Successors are queued in the order D, L, R, U. Each level of the queue is then sorted by path, and the first path
 * to reach the goal is the alphabetically first of the shortest.
 */
final class Search {
    private static final int BITS = 12;
    private static final int MASK = (1 << BITS) - 1;
    private static final int ROOTS = 2;

    private final GoalRule rule;
    private final Lanes lanes;
    private final FloodFill floodFill;
    private final int[] goalBit = new int[2];

    /** Axis, lane and place in the lane, {@link #BITS} bits each. */
    private int[] nodes = new int[256];

    private int[] parents = new int[256];

    Search(GoalRule rule, Lanes lanes) {
        this.rule = rule;
        this.lanes = lanes;
        this.floodFill = new FloodFill(lanes);
    }

    Solution solve(Board board) {
        if (rule == GoalRule.STOP && !hasBackstop(board)) {
            return Solution.unreachable(Reason.NO_BACKSTOP);
        }
        start(board);
        boolean crossedGoal = false;
        int tail = ROOTS;
        for (int head = 0; head < tail; head++) {
            int node = nodes[head];
            int axis = axis(node);
            int lane = lane(node);
            int place = place(node);
            int bit = lanes.bit(axis, lane, place);
            if (lanes.wall(bit) != 0) {
                continue;
            }
            int behind = lanes.behind(bit);
            int ahead = lanes.ahead(bit);
            lanes.wallUp(bit - behind, bit + ahead);

            int toGoal = goalBit[axis] - bit;
            if (((toGoal + behind) | (ahead - toGoal)) >= 0) {
                if (rule == GoalRule.PASS || toGoal == ahead || toGoal == -behind) {
                    return Solution.solved(path(head, toGoal));
                }
                crossedGoal = true;
            }

            if (tail + 2 > nodes.length) {
                nodes = Arrays.copyOf(nodes, nodes.length * 2);
                parents = Arrays.copyOf(parents, nodes.length);
            }
            // L before R along a row, D before U along a column; by arithmetic, as a branch here can't be predicted.
            int swap = (ahead + behind) & -axis;
            tail = visit(tail, head, axis ^ 1, place + swap - behind, lane);
            tail = visit(tail, head, axis ^ 1, place + ahead - swap, lane);
            if (head == ROOTS - 1) {
                moveUpLast(tail);
            }
        }
        if (crossedGoal) {
            return Solution.unreachable(Reason.SLIDES_PAST);
        }
        lanes.loadRows(board);
        return Solution.unreachable(floodFill.connects(board) ? Reason.OUT_OF_REACH : Reason.WALLED_OFF);
    }

    private static boolean hasBackstop(Board board) {
        int row = board.goal().row();
        int column = board.goal().column();
        return board.isBlocked(row - 1, column)
                || board.isBlocked(row + 1, column)
                || board.isBlocked(row, column - 1)
                || board.isBlocked(row, column + 1);
    }

    private void start(Board board) {
        lanes.load(board);
        Cell goal = board.goal();
        goalBit[Lanes.ROWS] = lanes.bit(Lanes.ROWS, goal.row(), goal.column());
        goalBit[Lanes.COLUMNS] = lanes.bit(Lanes.COLUMNS, goal.column(), goal.row());
        Cell robot = board.robot();
        nodes[0] = node(Lanes.COLUMNS, robot.column(), robot.row());
        nodes[1] = node(Lanes.ROWS, robot.row(), robot.column());
    }

    /** Writes a node at the tail of the queue, and keeps it unless its run is used. */
    private int visit(int tail, int parent, int axis, int lane, int place) {
        nodes[tail] = node(axis, lane, place);
        parents[tail] = parent;
        return tail + 1 - lanes.wall(lanes.bit(axis, lane, place));
    }

    /** The two roots queue the first moves as D, U, L, R. */
    private void moveUpLast(int tail) {
        for (int i = ROOTS; i + 1 < tail; i++) {
            if (parents[i] == 0 && lane(nodes[i]) < place(nodes[0])) {
                int up = nodes[i];
                nodes[i] = nodes[i + 1];
                parents[i] = parents[i + 1];
                nodes[i + 1] = up;
                parents[i + 1] = 0;
            }
        }
    }

    private String path(int last, int lastSlide) {
        int moves = 1;
        for (int i = last; i >= ROOTS; i = parents[i]) {
            moves++;
        }
        byte[] letters = new byte[moves];
        letters[--moves] = letter(nodes[last], lastSlide);
        for (int i = last; i >= ROOTS; i = parents[i]) {
            int parent = nodes[parents[i]];
            letters[--moves] = letter(parent, lane(nodes[i]) - place(parent));
        }
        return new String(letters, StandardCharsets.ISO_8859_1);
    }

    private static byte letter(int from, int slide) {
        return (byte) "RLDU".charAt(axis(from) * 2 + (slide >>> 31));
    }

    private static int node(int axis, int lane, int place) {
        return (axis << (2 * BITS)) | (lane << BITS) | place;
    }

    private static int axis(int node) {
        return node >>> (2 * BITS);
    }

    private static int lane(int node) {
        return (node >>> BITS) & MASK;
    }

    private static int place(int node) {
        return node & MASK;
    }
}
