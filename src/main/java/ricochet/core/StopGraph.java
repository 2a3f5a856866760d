package ricochet.core;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Every cell that the robot can stop on and every move between them, for the metrics and the labels. Reused from board to board.
 *
 * <p>A stop lies on the same run of free cells as the stop that it was reached from, so along that run both have the
 * same two moves. Only the run that crosses it has to be looked at.
 */
final class StopGraph {
    private static final int DIRECTIONS = 4;
    private static final int NONE = -1;
    private static final int ROW = 0;
    private static final int COLUMN = 1;
    private static final long MAX_COUNT = 1L << 53;
    private static final double LOG_2 = StrictMath.log(2);

    private final GoalRule rule;
    private final Lanes lanes;

    /** For each cell, the number of its stop plus one, or 0 if it is no stop. It is cleared after each board. */
    private int[] stopAt = new int[0];

    /**
     * The cell of each stop, in breadth-first order from the robot. The low {@link #columnBits} hold the column, and
     * the bits above them the row.
     */
    private int[] cells = new int[256];

    private int columnBits;

    /** For each stop, the index in {@link #moves} of the pair of moves that first led to it. */
    private int[] arrivalMoves = new int[256];

    /**
     * For each stop, the four stops that its moves lead to: a pair along its row, and then a pair along its column. A
     * slide that goes nowhere leads to the stop itself.
     */
    private int[] moves = new int[256 * DIRECTIONS];

    private int size;
    private int goal;
    private int goalBit;
    private boolean crossesGoal;

    StopGraph(GoalRule rule, Lanes lanes) {
        this.rule = rule;
        this.lanes = lanes;
    }

    /** Finds all stops and moves of a board. Unlike {@link Search}, it adds no walls to the lanes. */
    void explore(Board board) {
        lanes.load(board);
        columnBits = Integer.SIZE - Integer.numberOfLeadingZeros(board.width() - 1);
        if (stopAt.length < board.height() << columnBits) {
            stopAt = new int[board.height() << columnBits];
        }
        int goalCell = pack(board.goal());
        goalBit = lanes.inRow(board.goal().row(), board.goal().column());
        int count = start(board);
        for (int from = 1; from < count; from++) {
            if (count + 2 >= cells.length) {
                grow();
            }
            if (cells[from] != goalCell) {
                count = addMoves(count, from, (~arrivalMoves[from] >>> 1) & 1);
            }
        }
        size = count;
        goal = stopAt[goalCell] - 1;
        // Both ends of a run that the robot has slid along are stops.
        int below = lanes.ahead(lanes.turn(goalBit)) << columnBits;
        crossesGoal = (stopAt[goalCell + lanes.ahead(goalBit)] | stopAt[goalCell + below]) != 0;
        for (int i = 0; i < size; i++) {
            stopAt[cells[i]] = 0;
        }
        if (goal != NONE) {
            copySharedMoves();
        }
    }

    /**
     * Adds the robot's start and its moves in the order D, L, R, U, as a plain search would. Gives the count of stops.
     */
    private int start(Board board) {
        int count = add(0, pack(board.robot()), NONE);
        count = add(count, pack(Direction.D.slide(board, board.robot(), rule)), 2 * COLUMN);
        return addMoves(addMoves(count, 0, ROW), 0, COLUMN);
    }

    private void grow() {
        cells = Arrays.copyOf(cells, cells.length + cells.length / 2);
        arrivalMoves = Arrays.copyOf(arrivalMoves, cells.length);
        moves = Arrays.copyOf(moves, cells.length * DIRECTIONS);
    }

    /**
     * Adds the two moves from a stop along an axis, and gives the new count of stops. As in {@link Search}, arithmetic
     * replaces the branches that the processor could not predict.
     */
    private int addMoves(int count, int from, int axis) {
        int cell = cells[from];
        int ifColumn = -axis;
        int bit = lanes.along(axis, cell >>> columnBits, cell & ((1 << columnBits) - 1));
        int behind = lanes.behind(bit);
        int ahead = lanes.ahead(bit);
        if (rule == GoalRule.PASS) {
            int toGoal = (axis == ROW ? goalBit : lanes.turn(goalBit)) - bit;
            ahead = toGoal > 0 ? Math.min(ahead, toGoal) : ahead;
            behind = toGoal < 0 ? Math.min(behind, -toGoal) : behind;
        }
        // L before R along a row, but D before U along a column.
        int swap = (ahead + behind) & ifColumn;
        int shift = columnBits & ifColumn;
        int first = cell + ((swap - behind) << shift);
        int second = cell + ((ahead - swap) << shift);
        int pair = from * DIRECTIONS + 2 * axis;
        int newCount = add(add(count, first, pair), second, pair);
        moves[pair] = stopAt[first] - 1;
        moves[pair + 1] = stopAt[second] - 1;
        return newCount;
    }

    /** Adds the stop at a cell if it is new, and gives the count of stops. */
    private int add(int count, int cell, int arrival) {
        int known = stopAt[cell];
        int ifNew = (known - 1) >> 31;
        cells[count] = cell;
        arrivalMoves[count] = arrival;
        stopAt[cell] = known | ((count + 1) & ifNew);
        return count - ifNew;
    }

    /**
     * Copies to each stop the two moves along the run by which it was reached. Only a solvable board needs
     * them. The goal gets no moves, since play ends there.
     */
    private void copySharedMoves() {
        for (int from = 1; from < size; from++) {
            int shared = from * DIRECTIONS + (arrivalMoves[from] & 2);
            moves[shared] = moves[arrivalMoves[from]];
            moves[shared + 1] = moves[arrivalMoves[from] + 1];
        }
        Arrays.fill(moves, goal * DIRECTIONS, (goal + 1) * DIRECTIONS, goal);
    }

    private int pack(Cell cell) {
        return (cell.row() << columnBits) | cell.column();
    }

    Cell cell(int stop) {
        return new Cell(cells[stop] >>> columnBits, cells[stop] & ((1 << columnBits) - 1));
    }

    int size() {
        return size;
    }

    boolean reachesGoal() {
        return goal != NONE;
    }

    /** Whether some slide touches the goal. */
    boolean crossesGoal() {
        return crossesGoal;
    }

    /** The stop from which another was first reached. It has the lower number. */
    int parent(int stop) {
        return arrivalMoves[stop] / DIRECTIONS;
    }

    /** The stop that a move leads to. The goal must be reachable. */
    int end(int stop, Direction direction) {
        int move = switch (direction) {
            case L -> 2 * ROW;
            case R -> 2 * ROW + 1;
            case D -> 2 * COLUMN;
            case U -> 2 * COLUMN + 1;
        };
        return moves[stop * DIRECTIONS + move];
    }

    /** The numbers of the stops, in the reading order of their cells. */
    int[] readingOrder() {
        for (int stop = 0; stop < size; stop++) {
            stopAt[cells[stop]] = stop + 1;
        }
        int[] order = new int[size];
        for (int cell = 0, found = 0; found < size; cell++) {
            if (stopAt[cell] != 0) {
                order[found++] = stopAt[cell] - 1;
                stopAt[cell] = 0;
            }
        }
        return order;
    }

    /** A path, the cells that it travels, and how many of its moves end farther from the goal than they began. */
    record Walk(String path, int cells, int detours) {}

    /** The shortest solution that was found first, which is the alphabetically first. */
    Walk firstShortest() {
        int length = 0;
        for (int stop = goal; stop > 0; stop = parent(stop)) {
            length++;
        }
        byte[] letters = new byte[length];
        int travelled = 0;
        int detours = 0;
        for (int stop = goal; length > 0; stop = parent(stop)) {
            int from = parent(stop);
            letters[--length] = Direction.letter((arrivalMoves[stop] >>> 1) & 1, cells[stop] - cells[from]);
            travelled += distance(from, stop);
            detours += (distance(from, goal) - distance(stop, goal)) >>> 31;
        }
        return new Walk(new String(letters, StandardCharsets.ISO_8859_1), travelled, detours);
    }

    private int distance(int stop, int other) {
        Cell a = cell(stop);
        Cell b = cell(other);
        return Math.abs(a.row() - b.row()) + Math.abs(a.column() - b.column());
    }

    /** How many stops the goal can't be reached from. */
    int deadEnds() {
        int count = 0;
        for (int distance : movesToGoal()) {
            count += distance >>> 31;
        }
        return count;
    }

    /** For each stop, the fewest moves to the goal, or -1. It searches back from the goal along the reversed moves. */
    int[] movesToGoal() {
        int[] toGoal = new int[size];
        Arrays.fill(toGoal, NONE);
        if (!reachesGoal()) {
            return toGoal;
        }
        // For each stop, a linked list of the moves that end on it. Both arrays count moves from 1.
        int[] firstInto = new int[size];
        int[] nextInto = new int[size * DIRECTIONS + 1];
        for (int move = 0; move < size * DIRECTIONS; move++) {
            nextInto[move + 1] = firstInto[moves[move]];
            firstInto[moves[move]] = move + 1;
        }
        int[] queue = new int[size + 1];
        int tail = 0;
        queue[tail++] = goal;
        toGoal[goal] = 0;
        for (int head = 0; head < tail; head++) {
            int distance = toGoal[queue[head]] + 1;
            for (int move = firstInto[queue[head]]; move != 0; move = nextInto[move]) {
                int from = (move - 1) / DIRECTIONS;
                int ifNew = toGoal[from] >> 31;
                queue[tail] = from;
                tail -= ifNew;
                toGoal[from] += (distance + 1) & ifNew;
            }
        }
        return toGoal;
    }

    /** How many shortest solutions there are, and how unlikely a random player is to play one. */
    record Shortest(long count, double bits) {}

    /**
     * Adds up the paths and their chances, level by level. The goal must be reachable. A chance is kept as a mantissa
     * and a separate exponent, since on a long solution it is far below the smallest double.
     */
    Shortest shortest() {
        long[] counts = new long[goal + 1];
        double[] mantissas = new double[goal + 1];
        int[] exponents = new int[goal + 1];
        counts[0] = 1;
        mantissas[0] = 1;
        int levelEnd = 0;
        int discovered = 1;
        for (int from = 0; from < levelEnd || discovered <= goal; from++) {
            if (from == levelEnd) {
                levelEnd = discovered;
            }
            int choices = 0;
            for (int move = from * DIRECTIONS; move < (from + 1) * DIRECTIONS; move++) {
                choices += moves[move] == from ? 0 : 1;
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
        return new Shortest(counts[goal], -exponents[goal] - StrictMath.log(mantissas[goal]) / LOG_2);
    }
}
