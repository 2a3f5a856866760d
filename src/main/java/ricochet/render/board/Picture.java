package ricochet.render.board;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ricochet.core.Cell;
import ricochet.core.Reason;
import ricochet.core.Status;
import ricochet.support.Numbers;

/**
 * What is shown of a puzzle. Its game makes it.
 *
 * @param moves the fewest, if the board is solved
 * @param trail null if the solution is kept back
 * @param facts the metrics, by the names of their columns
 * @param hasAxes whether the rows and columns are numbered
 */
public record Picture(
        @Nullable String id,
        Scene scene,
        Status status,
        @Nullable Reason reason,
        @Nullable Integer moves,
        @Nullable Trail trail,
        Map<String, Object> facts,
        boolean hasAxes) {
    /** A robot's way from one cell to another in its row or column. */
    public record Slide(int robot, Cell from, Cell to) {}

    /**
     * The solution, or why there is none.
     *
     * @param text the path, or a sentence
     * @param slides the moves of the path
     * @param stops every stop of a lone robot that can't reach the goal, its start first
     */
    public record Trail(String text, List<Slide> slides, List<Cell> stops) {}

    /** The same, with no path and no hint of where a robot can go. */
    public Picture withoutSolution() {
        return new Picture(id, scene, status, reason, moves, null, facts, hasAxes);
    }

    public Picture withAxes() {
        return new Picture(id, scene, status, reason, moves, trail, facts, /* hasAxes= */ true);
    }

    /** Such as {@code 7 moves} or {@code unreachable (walled_off)}. */
    public String result() {
        if (moves != null) {
            return Numbers.count(moves, "move");
        }
        return status.code() + (reason == null ? "" : " (" + reason.code() + ")");
    }

    /** Such as {@code 5×7, 7 moves}, or {@code 16×16, target 2, must turn, 9 moves}. */
    String headline() {
        Integer target = scene.target();
        String who = target == null ? "any robot, " : target == 0 ? "" : "target " + target + ", ";
        return scene.size() + ", " + who + (scene.mustTurn() ? "must turn, " : "") + result();
    }

    List<Slide> slides() {
        return trail == null ? List.of() : trail.slides();
    }

    List<Cell> stops() {
        return trail == null ? List.of() : trail.stops();
    }

    /** Joins each of the stops to the next one in its row, and in its column, unless an obstacle parts them. */
    void forEachLink(Consumer<Slide> action) {
        BitSet isStop = new BitSet();
        stops().forEach(stop -> isStop.set(stop.row() * scene.width() + stop.column()));
        @Nullable Cell[] above = new Cell[scene.width()];
        for (int row = 0; row < scene.height() && !isStop.isEmpty(); row++) {
            Cell left = null;
            for (int column = 0; column < scene.width(); column++) {
                if (scene.isObstacle(row, column)) {
                    left = null;
                    above[column] = null;
                } else if (isStop.get(row * scene.width() + column)) {
                    Cell stop = new Cell(row, column);
                    Stream.of(left, above[column])
                            .filter(Objects::nonNull)
                            .forEach(earlier -> action.accept(new Slide(0, earlier, stop)));
                    left = stop;
                    above[column] = stop;
                }
            }
        }
    }
}
