package ricochet.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.Cell;
import ricochet.core.Metrics;
import ricochet.core.Reason;
import ricochet.core.Solver;

/**
 * What is drawn of a board.
 *
 * @param stops the stops of the shortest path, from the robot on; if there is none, every stop that the robot has
 */
public record Picture(@Nullable String id, Board board, Metrics metrics, List<Cell> stops) {
    /** A straight run of cells, from its top or left end. */
    record Run(Cell first, Cell last) {}

    public static Picture of(@Nullable String id, Board board, Solver solver) {
        Metrics metrics = solver.measure(board);
        String path = metrics.solution().path();
        return new Picture(id, board, metrics, path == null ? solver.stops(board) : solver.play(board, path));
    }

    boolean isSolved() {
        return metrics.solution().path() != null;
    }

    String size() {
        return board.height() + "×" + board.width();
    }

    /** Such as {@code 7 moves} or {@code unreachable (walled_off)}. */
    String verdict() {
        Reason reason = metrics.solution().reason();
        return reason == null
                ? Numbers.count(metrics.solution().moves(), "move")
                : "unreachable (" + reason.code() + ")";
    }

    /** The path, or why there is none. */
    String explanation() {
        Reason reason = metrics.solution().reason();
        return reason == null ? Objects.requireNonNull(metrics.solution().path()) : explain(reason);
    }

    static String explain(Reason reason) {
        return switch (reason) {
            case NO_BACKSTOP -> "No obstacle or edge touches the goal, so nothing can stop there.";
            case WALLED_OFF -> "Obstacles part the robot from the goal: not even single steps get there.";
            case SLIDES_PAST -> "The robot can slide across the goal, but never towards its backstop.";
            case OUT_OF_REACH -> "Single steps would get there, but no slide touches the goal.";
            case TOO_LARGE -> "The record is past a size limit.";
            case BAD_JSON -> "The record is not JSON.";
            case NO_BOARD -> "The record holds no board.";
            case RAGGED_ROWS -> "The rows differ in length.";
            case BAD_SYMBOL -> "A cell is none of the four symbols.";
            case ROBOT_COUNT -> "There is not exactly one robot.";
            case GOAL_COUNT -> "There is not exactly one goal.";
        };
    }

    /** Every run of free cells that the robot can slide along from one of the stops, once. */
    List<Run> slides() {
        List<Run> runs = new ArrayList<>();
        addRuns(0, 1, runs);
        addRuns(1, 0, runs);
        return runs;
    }

    private void addRuns(int down, int across, List<Run> runs) {
        boolean[][] covered = new boolean[board.height()][board.width()];
        for (Cell stop : stops) {
            int row = stop.row();
            int column = stop.column();
            if (covered[row][column]) {
                continue;
            }
            for (; !board.isBlocked(row - down, column - across); row -= down) {
                column -= across;
            }
            Cell first = new Cell(row, column);
            for (; !board.isBlocked(row, column); row += down) {
                covered[row][column] = true;
                column += across;
            }
            Cell last = new Cell(row - down, column - across);
            if (!last.equals(first)) {
                runs.add(new Run(first, last));
            }
        }
    }
}
