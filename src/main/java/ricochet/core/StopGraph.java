package ricochet.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Every cell that the robot can stop on and every move between them, for the metrics. Reused from board to board. */
final class StopGraph {
    private static final int DIRECTIONS = 4;
    private static final int NONE = -1;
    private static final int BITS = 12;
    private static final int MASK = (1 << BITS) - 1;
    private static final long MAX_COUNT = 1L << 53;

    private final GoalRule rule;
    private final Lanes lanes;

    /** The stop at each cell, counted from 1; all 0 between boards. */
    private int[] stopAt = new int[0];

    /** Row and column of each stop, in breadth-first order from the robot. */
    private int[] cells = new int[256];

    /** Four to a stop: where each direction leads, or {@link #NONE}. */
    private int[] moves = new int[256 * DIRECTIONS];

    private int size;
    private int width;
    private int goal;

    /** The stops that are nearer to the robot than the goal is come before this one. */
    private int goalLevelStart;

    StopGraph(GoalRule rule, Lanes lanes) {
        this.rule = rule;
        this.lanes = lanes;
    }

    void explore(Board board) {
        lanes.load(board);
        width = board.width();
        if (stopAt.length < board.height() * width) {
            stopAt = new int[board.height() * width];
        }
        size = 0;
        stop(board.robot().row(), board.robot().column());
        goal = NONE;
        int levelEnd = 0;
        int levelStart = 0;
        for (int from = 0; from < size; from++) {
            if (from == levelEnd) {
                levelStart = from;
                levelEnd = size;
            }
            if (cells[from] == pack(board.goal().row(), board.goal().column())) {
                goal = from;
                goalLevelStart = levelStart;
                Arrays.fill(moves, from * DIRECTIONS, (from + 1) * DIRECTIONS, NONE);
            } else {
                addMoves(from, board.goal());
            }
        }
        for (int i = 0; i < size; i++) {
            stopAt[(cells[i] >>> BITS) * width + (cells[i] & MASK)] = 0;
        }
    }

    private void addMoves(int from, Cell target) {
        int row = cells[from] >>> BITS;
        int column = cells[from] & MASK;
        int inRow = lanes.inRow(row, column);
        int inColumn = lanes.turn(inRow);
        int left = column - lanes.behind(inRow);
        int right = column + lanes.ahead(inRow);
        int top = row - lanes.behind(inColumn);
        int bottom = row + lanes.ahead(inColumn);
        if (rule == GoalRule.PASS && row == target.row()) {
            left = target.column() < column ? Math.max(left, target.column()) : left;
            right = target.column() > column ? Math.min(right, target.column()) : right;
        }
        if (rule == GoalRule.PASS && column == target.column()) {
            top = target.row() < row ? Math.max(top, target.row()) : top;
            bottom = target.row() > row ? Math.min(bottom, target.row()) : bottom;
        }
        link(from, 0, stop(bottom, column));
        link(from, 1, stop(row, left));
        link(from, 2, stop(row, right));
        link(from, 3, stop(top, column));
    }

    private void link(int from, int direction, int to) {
        moves[from * DIRECTIONS + direction] = to == from ? NONE : to;
    }

    private int stop(int row, int column) {
        if (size == cells.length) {
            cells = Arrays.copyOf(cells, size + size / 2);
            moves = Arrays.copyOf(moves, cells.length * DIRECTIONS);
        }
        // Without a branch, as whether a stop is new can't be predicted.
        int known = stopAt[row * width + column];
        int isNew = (known - 1) >>> 31;
        cells[size] = pack(row, column);
        size += isNew;
        int number = known + isNew * size;
        stopAt[row * width + column] = number;
        return number - 1;
    }

    private static int pack(int row, int column) {
        return (row << BITS) | column;
    }

    int size() {
        return size;
    }

    List<Cell> stops() {
        List<Cell> stops = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            stops.add(new Cell(cells[i] >>> BITS, cells[i] & MASK));
        }
        return stops;
    }

    /** Searches back from the goal along the reversed moves. */
    int deadEnds() {
        if (goal == NONE) {
            return size;
        }
        // For each stop, a linked list of the moves that end on it. Both arrays count moves from 1.
        int[] firstInto = new int[size + 1];
        int[] nextInto = new int[size * DIRECTIONS + 1];
        for (int move = 0; move < size * DIRECTIONS; move++) {
            nextInto[move + 1] = firstInto[moves[move] + 1];
            firstInto[moves[move] + 1] = move + 1;
        }
        boolean[] alive = new boolean[size];
        int[] queue = new int[size + 1];
        int tail = 0;
        queue[tail++] = goal;
        alive[goal] = true;
        for (int head = 0; head < tail; head++) {
            for (int move = firstInto[queue[head] + 1]; move != 0; move = nextInto[move]) {
                int from = (move - 1) / DIRECTIONS;
                queue[tail] = from;
                tail += alive[from] ? 0 : 1;
                alive[from] = true;
            }
        }
        return size - tail;
    }

    /** How many shortest solutions there are, and how unlikely a random player is to play one. */
    record Shortest(long count, double bits) {}

    /**
     * Sums over the moves that lead one level on. The goal must be reachable. A chance is kept as a mantissa and an
     * exponent of its own, since on a long solution it is far below the smallest double.
     */
    Shortest shortest() {
        long[] counts = new long[goal + 1];
        double[] mantissas = new double[goal + 1];
        int[] exponents = new int[goal + 1];
        counts[0] = 1;
        mantissas[0] = 1;
        int levelEnd = 0;
        int discovered = 1;
        for (int from = 0; from < goalLevelStart; from++) {
            if (from == levelEnd) {
                levelEnd = discovered;
            }
            int choices = 0;
            for (int move = from * DIRECTIONS; move < (from + 1) * DIRECTIONS; move++) {
                choices += moves[move] == NONE ? 0 : 1;
                discovered = Math.max(discovered, moves[move] + 1);
            }
            int scale = Math.getExponent(mantissas[from]);
            double share = Math.scalb(mantissas[from], -scale) / choices;
            int exponent = exponents[from] + scale;
            for (int move = from * DIRECTIONS; move < (from + 1) * DIRECTIONS; move++) {
                int to = moves[move];
                if (to < levelEnd || to > goal) {
                    continue;
                }
                if (counts[to] == 0) {
                    mantissas[to] = share;
                    exponents[to] = exponent;
                } else {
                    int common = Math.max(exponent, exponents[to]);
                    mantissas[to] =
                            Math.scalb(mantissas[to], exponents[to] - common) + Math.scalb(share, exponent - common);
                    exponents[to] = common;
                }
                counts[to] = Math.min(MAX_COUNT, counts[to] + counts[from]);
            }
        }
        return new Shortest(counts[goal], -exponents[goal] - StrictMath.log(mantissas[goal]) / StrictMath.log(2));
    }
}
