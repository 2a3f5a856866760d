package ricochet.schema;

import static ricochet.schema.Column.ofDouble;
import static ricochet.schema.Column.ofInt;
import static ricochet.schema.Column.ofLabel;
import static ricochet.schema.Column.ofLong;

import java.util.List;
import java.util.Map;
import ricochet.core.Reason;
import ricochet.core.Status;
import ricochet.schema.Tally.Shape;

/** The four statistics tables: their columns, and their rows for a tally. */
public final class Statistics {
    private static final String RATE = "unreachable / (solved + unreachable)";

    private static final List<Column<Tally>> SUMMARY = List.of(
            ofLong("records", "input records", Tally::records),
            ofLong("solved", "solved boards", t -> t.count(Status.SOLVED)),
            ofLong("unreachable", "unreachable boards", t -> t.count(Status.UNREACHABLE)),
            ofLong("invalid", "invalid records", t -> t.count(Status.INVALID)),
            ofDouble("unreachable_rate", RATE, Tally::unreachableRate),
            ofInt("min_moves", "of solved boards", t -> t.percentile(0)),
            ofDouble("mean_moves", "of solved boards", Tally::meanMoves),
            ofInt("median_moves", "by nearest rank", t -> t.percentile(50)),
            ofInt("p99_moves", "by nearest rank", t -> t.percentile(99)),
            ofInt("max_moves", "of solved boards", t -> t.percentile(100)));

    private static final List<Column<Map.Entry<Integer, Long>>> MOVES = List.of(
            ofInt("moves", "fewest moves", Map.Entry::getKey), ofLong("boards", "solved boards", Map.Entry::getValue));

    private static final List<Column<Shape>> SHAPES = List.of(
            ofInt("height", "rows", Shape::height),
            ofInt("width", "columns", Shape::width),
            ofInt("density_bucket", "percentage of obstacles, rounded down to a multiple of 5", Shape::densityBucket),
            ofLong("boards", "valid boards", Shape::boards),
            ofLong("unreachable", "unreachable boards", Shape::unreachable),
            ofDouble("unreachable_rate", RATE, s -> Tally.ratio(s.unreachable(), s.boards())),
            ofDouble("mean_moves", "of solved boards", s -> Tally.ratio(s.totalMoves(), s.boards() - s.unreachable())));

    private Statistics() {}

    /** A table that is small enough to hold. */
    public record Contents<T>(Table table, List<Column<T>> columns, List<T> rows) {}

    public static List<Contents<?>> of(Tally tally) {
        List<Column<Reason>> reasons = List.of(
                ofLabel(
                        "status",
                        "`unreachable` or `invalid`",
                        reason -> reason.status().code()),
                ofLabel("reason", "the reason's code", Reason::code),
                ofLong("boards", "records with that reason", tally::count));
        return List.of(
                new Contents<>(Table.SUMMARY, SUMMARY, List.of(tally)),
                new Contents<>(Table.MOVES, MOVES, List.copyOf(tally.moves().entrySet())),
                new Contents<>(Table.REASONS, reasons, tally.reasons()),
                new Contents<>(Table.SHAPES, SHAPES, tally.shapes()));
    }
}
