package ricochet.core;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Labels every cell that the robot can rest on with its distances and best moves, in time linear in the board. */
public final class StopLabels {
    /**
     * A cell that the robot can rest on.
     *
     * @param fromStart the fewest moves to get here
     * @param toGoal the fewest moves from here, or -1
     * @param bestMoves the first moves of all shortest ways from here, in alphabetical order; empty if there is none
     */
    @DefaultSerializer(JavaSerializer.class)
    public record Stop(int row, int column, int fromStart, int toGoal, String bestMoves) implements Serializable {}

    /** The order of a stop's four moves, which are numbered from four times the stop's own number. */
    private static final String MOVES = "DLRU";

    private static final int NONE = -1;

    private final Board board;
    private final GoalRule rule;

    /** The cell of each stop. Cells and stops are both numbered in reading order. */
    private final int[] cells;

    /** The stop at each cell, or {@link #NONE}. */
    private final int[] stopAt;

    /** The stop that each move ends on. A slide that goes nowhere ends where it starts. */
    private final int[] moveEnds;

    private StopLabels(Solver solver, Board board) {
        this.board = board;
        this.rule = solver.rule();
        BitSet stops = new BitSet();
        solver.stops(board).forEach(stop -> stops.set(number(stop)));
        cells = stops.stream().toArray();
        stopAt = new int[board.height() * board.width()];
        Arrays.fill(stopAt, NONE);
        for (int stop = 0; stop < cells.length; stop++) {
            stopAt[cells[stop]] = stop;
        }
        moveEnds = new int[cells.length * MOVES.length()];
        findMoveEnds();
    }

    /** The stops of a board under the solver's goal rule, in reading order. */
    public static List<Stop> of(Solver solver, Board board) {
        return new StopLabels(solver, board).label();
    }

    /** All stops between the same two obstacles share the ends of their slides, so each such run is walked once. */
    private void findMoveEnds() {
        int width = board.width();
        int left = NONE;
        int right = NONE;
        int[] tops = new int[width];
        int[] bottoms = new int[width];
        Arrays.fill(bottoms, NONE);
        for (int stop = 0; stop < cells.length; stop++) {
            int cell = cells[stop];
            int column = cell % width;
            if (cell > right) {
                left = endOfRun(cell, Direction.L);
                right = endOfRun(cell, Direction.R);
            }
            if (cell > bottoms[column]) {
                tops[column] = endOfRun(cell, Direction.U);
                bottoms[column] = endOfRun(cell, Direction.D);
            }
            int move = stop * MOVES.length();
            for (int end : new int[] {bottoms[column], left, right, tops[column]}) {
                moveEnds[move++] = stopAt[endOfMove(cell, end)];
            }
        }
    }

    private int endOfRun(int cell, Direction direction) {
        return number(direction.slide(board, new Cell(cell / board.width(), cell % board.width()), GoalRule.STOP));
    }

    /** No move leaves the goal, and under the rule {@code pass} none crosses it. */
    private int endOfMove(int cell, int endOfRun) {
        int goal = number(board.goal());
        boolean inLine = cell / board.width() == endOfRun / board.width() || (cell - goal) % board.width() == 0;
        boolean crossesGoal = inLine && Math.min(cell, endOfRun) < goal && goal < Math.max(cell, endOfRun);
        return cell == goal || (rule == GoalRule.PASS && crossesGoal) ? goal : endOfRun;
    }

    private List<Stop> label() {
        int[] fromStart = distances(board.robot(), StopLabels::startOf, move -> moveEnds[move]);
        int[] toGoal = distances(board.goal(), move -> moveEnds[move], StopLabels::startOf);
        List<Stop> stops = new ArrayList<>(cells.length);
        for (int stop = 0; stop < cells.length; stop++) {
            StringBuilder best = new StringBuilder();
            for (int i = 0; i < MOVES.length() && toGoal[stop] > 0; i++) {
                if (toGoal[moveEnds[stop * MOVES.length() + i]] == toGoal[stop] - 1) {
                    best.append(MOVES.charAt(i));
                }
            }
            int cell = cells[stop];
            stops.add(new Stop(
                    cell / board.width(), cell % board.width(), fromStart[stop], toGoal[stop], best.toString()));
        }
        return stops;
    }

    /** A breadth-first search in which each move leads from one stop to another: forwards, or backwards if swapped. */
    private int[] distances(Cell origin, IntUnaryOperator from, IntUnaryOperator to) {
        // For each stop, a linked list of the moves that lead away from it.
        int[] firstMove = new int[cells.length];
        int[] nextMove = new int[moveEnds.length];
        Arrays.fill(firstMove, NONE);
        for (int move = 0; move < moveEnds.length; move++) {
            nextMove[move] = firstMove[from.applyAsInt(move)];
            firstMove[from.applyAsInt(move)] = move;
        }
        int[] distances = new int[cells.length];
        Arrays.fill(distances, NONE);
        int[] queue = new int[cells.length];
        int queued = 0;
        int first = stopAt[number(origin)];
        if (first != NONE) {
            distances[first] = 0;
            queue[queued++] = first;
        }
        for (int head = 0; head < queued; head++) {
            for (int move = firstMove[queue[head]]; move != NONE; move = nextMove[move]) {
                int next = to.applyAsInt(move);
                if (distances[next] == NONE) {
                    distances[next] = distances[queue[head]] + 1;
                    queue[queued++] = next;
                }
            }
        }
        return distances;
    }

    private static int startOf(int move) {
        return move / MOVES.length();
    }

    private int number(Cell cell) {
        return cell.row() * board.width() + cell.column();
    }
}
