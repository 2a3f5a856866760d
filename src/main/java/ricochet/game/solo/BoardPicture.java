package ricochet.game.solo;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.Cell;
import ricochet.core.Metrics;
import ricochet.core.Reason;
import ricochet.core.Solver;
import ricochet.core.Status;
import ricochet.render.board.Picture;
import ricochet.render.board.Scene;
import ricochet.result.Column;

/** Makes the picture of a board of one robot. */
final class BoardPicture {
    private BoardPicture() {}

    /** Solves and measures the board. That takes no longer than drawing it. */
    static Picture of(@Nullable String id, Board board, SoloGame game) {
        Solver solver = new Solver(game.rule());
        Metrics metrics = solver.measure(board);
        Map<String, Object> facts = new LinkedHashMap<>();
        for (Column<Metrics> column : SolvedBoard.METRICS) {
            facts.compute(column.name(), (name, absent) -> column.value().apply(metrics));
        }
        Reason reason = metrics.solution().reason();
        if (reason != null) {
            Picture.Trail reach = new Picture.Trail(game.wording().explain(reason), List.of(), solver.stops(board));
            return new Picture(id, scene(board), Status.UNREACHABLE, reason, null, reach, facts, /* hasAxes= */ false);
        }
        String path = Objects.requireNonNull(metrics.solution().path());
        List<Cell> stops = solver.play(board, path);
        List<Picture.Slide> slides = IntStream.range(0, path.length())
                .mapToObj(move -> new Picture.Slide(0, stops.get(move), stops.get(move + 1)))
                .toList();
        Picture.Trail trail = new Picture.Trail(path, slides, List.of());
        return new Picture(id, scene(board), Status.SOLVED, null, slides.size(), trail, facts, /* hasAxes= */ false);
    }

    private static Scene scene(Board board) {
        return new Scene(
                board.height(),
                board.width(),
                cell -> board.isBlocked(cell.row(), cell.column()),
                Set.of(),
                List.of(board.robot()),
                board.goal(),
                /* target= */ 0,
                /* mustTurn= */ false,
                /* fullGame= */ false);
    }
}
