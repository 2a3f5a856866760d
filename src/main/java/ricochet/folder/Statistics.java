package ricochet.folder;

import static ricochet.result.Column.ofDouble;
import static ricochet.result.Column.ofInt;
import static ricochet.result.Column.ofLabel;
import static ricochet.result.Column.ofLong;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import ricochet.core.Reason;
import ricochet.core.Status;
import ricochet.result.Column;
import ricochet.result.Tally;
import ricochet.result.Tally.Shape;

/** The four statistics tables: their columns, and their rows for a tally. */
public final class Statistics {
    private static final List<Column<Tally>> FIGURES = List.of(
            ofDouble("unreachable_rate", Tally::unreachableRate),
            ofInt("min_moves", t -> t.percentile(0)),
            ofDouble("mean_moves", Tally::meanMoves),
            ofInt("median_moves", t -> t.percentile(50)),
            ofInt("p99_moves", t -> t.percentile(99)),
            ofInt("max_moves", t -> t.percentile(100)));

    private static final List<Column<Map.Entry<Integer, Long>>> MOVES =
            List.of(ofInt("moves", Map.Entry::getKey), ofLong("boards", Map.Entry::getValue));

    private static final List<Column<Shape>> SHAPES = List.of(
            ofInt("height", Shape::height),
            ofInt("width", Shape::width),
            ofInt("density_bucket", Shape::densityBucket),
            ofLong("boards", Shape::boards),
            ofLong("unreachable", Shape::unreachable),
            ofDouble("unreachable_rate", s -> Tally.ratio(s.unreachable(), s.solved() + s.unreachable())),
            ofDouble("mean_moves", s -> Tally.ratio(s.totalMoves(), s.solved())));

    private Statistics() {}

    /** A table that is small enough to hold. */
    public record Contents<T>(Table table, List<Column<T>> columns, List<T> rows) {}

    /** The columns of the summary, for a game that has these statuses. */
    public static List<Column<Tally>> summary(List<Status> statuses) {
        List<Column<Tally>> columns = new ArrayList<>(List.of(ofLong("records", Tally::records)));
        statuses.forEach(status -> columns.add(ofLong(status.code(), t -> t.count(status))));
        columns.addAll(FIGURES);
        return columns;
    }

    public static List<Contents<?>> of(Tally tally, List<Status> statuses) {
        List<Column<Reason>> reasons = List.of(
                ofLabel("status", reason -> reason.status().code()),
                ofLabel("reason", Reason::code),
                ofLong("boards", tally::count));
        List<Column<Shape>> shapes = new ArrayList<>(SHAPES);
        if (statuses.contains(Status.UNDECIDED)) {
            shapes.add(ofLong("undecided", s -> s.boards() - s.solved() - s.unreachable()));
        }
        return List.of(
                new Contents<>(Table.SUMMARY, summary(statuses), List.of(tally)),
                new Contents<>(Table.MOVES, MOVES, List.copyOf(tally.moves().entrySet())),
                new Contents<>(Table.REASONS, reasons, tally.reasons()),
                new Contents<>(Table.SHAPES, shapes, tally.shapes()));
    }
}
