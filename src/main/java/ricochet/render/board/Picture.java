package ricochet.render.board;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.Cell;
import ricochet.core.Metrics;
import ricochet.core.Solver;
import ricochet.result.Column;
import ricochet.result.ResultColumns;
import ricochet.result.Verdict;
import ricochet.robots.Move;
import ricochet.robots.Position;
import ricochet.robots.PositionSolver;
import ricochet.support.Numbers;

/**
 * What is shown of a board, in either game.
 *
 * @param moves the fewest, if the board is solved
 * @param trail null if the solution is kept back
 * @param facts the metrics, by the names of their columns
 */
public record Picture(
        @Nullable String id,
        Scene scene,
        Verdict verdict,
        @Nullable Integer moves,
        @Nullable Trail trail,
        Map<String, Object> facts) {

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

    /** Solves and measures a board. */
    public static Picture of(@Nullable String id, Board board, Solver solver) {
        Metrics metrics = solver.measure(board);
        Map<String, Object> facts = new LinkedHashMap<>();
        for (Column<Metrics> column : ResultColumns.METRICS) {
            facts.compute(column.name(), (name, absent) -> column.value().apply(metrics));
        }
        Verdict verdict = Verdict.of(metrics.solution().reason());
        if (verdict != Verdict.SOLVED) {
            Trail reach = new Trail(verdict.explanation(), List.of(), solver.stops(board));
            return new Picture(id, Scene.of(board), verdict, null, reach, facts);
        }
        String path = Objects.requireNonNull(metrics.solution().path());
        List<Cell> stops = solver.play(board, path);
        List<Slide> slides = IntStream.range(0, path.length())
                .mapToObj(move -> new Slide(0, stops.get(move), stops.get(move + 1)))
                .toList();
        return new Picture(id, Scene.of(board), verdict, slides.size(), new Trail(path, slides, List.of()), facts);
    }

    /** A position with what an earlier search found. */
    public static Picture of(@Nullable String id, Position position, Verdict verdict, @Nullable String path) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("solo_moves", PositionSolver.soloMoves(position));
        List<Slide> slides = new ArrayList<>();
        if (path != null) {
            Position before = position;
            for (Move move : Move.parse(path).orElseThrow()) {
                Position after = before.play(move);
                int robot = move.robot();
                slides.add(new Slide(
                        robot, before.robots().get(robot), after.robots().get(robot)));
                before = after;
            }
            facts.put(
                    "robots_moved", slides.stream().map(Slide::robot).distinct().count());
        }
        facts.put("canonical_id", position.canonicalId());
        Trail trail = new Trail(path == null ? verdict.explanation() : path, slides, List.of());
        return new Picture(id, Scene.of(position), verdict, path == null ? null : slides.size(), trail, facts);
    }

    /** The same, with no path and no hint of where a robot can go. */
    public Picture withoutSolution() {
        return new Picture(id, scene, verdict, moves, null, facts);
    }

    /** The same, with one more fact before the others. */
    public Picture with(String name, Object value) {
        Map<String, Object> more = new LinkedHashMap<>(Map.of(name, value));
        more.putAll(facts);
        return new Picture(id, scene, verdict, moves, trail, more);
    }

    /** Such as {@code 7 moves} or {@code unreachable (walled_off)}. */
    public String result() {
        if (moves != null) {
            return Numbers.count(moves, "move");
        }
        return verdict.status().code() + (verdict.reason() == null ? "" : " (" + verdict.reason() + ")");
    }

    /** Such as {@code 5×7, 7 moves}. */
    String headline() {
        return scene.size() + (scene.kind() == Scene.Kind.ANY_ROBOT ? ", any robot, " : ", ") + result();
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
