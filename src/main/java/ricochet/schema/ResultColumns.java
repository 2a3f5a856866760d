package ricochet.schema;

import static ricochet.schema.Column.ofBoards;
import static ricochet.schema.Column.ofDouble;
import static ricochet.schema.Column.ofInt;
import static ricochet.schema.Column.ofLabel;
import static ricochet.schema.Column.ofLong;
import static ricochet.schema.Column.ofText;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import ricochet.core.Metrics;

/** The columns of {@code results}. */
public final class ResultColumns {
    /** What a record came to; also the fields of {@code ricochet.solve}. */
    public static final List<Column<Result>> OUTCOME = List.of(
            ofLabel(
                    "status",
                    "`solved`, `unreachable` or `invalid`",
                    r -> r.status().code()),
            ofInt(
                    "moves",
                    "fewest moves; -1 if unreachable",
                    r -> r.solution() == null ? null : r.solution().moves()),
            ofText(
                    "path",
                    "the alphabetically first shortest solution, such as `DLUR`; null unless solved",
                    r -> r.solution() == null ? null : r.solution().path()),
            ofLabel(
                    "reason",
                    "why the board is not solved, such as `slides_past`; null if solved",
                    r -> r.reason() == null ? null : r.reason().code()),
            ofText(
                    "message",
                    "what is wrong with an invalid record; else null",
                    r -> r.record().message()));

    /** What {@code --metrics} adds; also the fields of {@code ricochet.metrics}. */
    public static final List<Column<Metrics>> METRICS = List.of(
            ofInt("reachable_stops", "cells the robot can come to rest on, its start too", Metrics::reachableStops),
            ofInt("dead_ends", "of those, the ones from which the goal can't be reached", Metrics::deadEnds),
            ofLong("optimal_solutions", "distinct shortest solutions, capped at 2^53", Metrics::optimalSolutions),
            ofInt("path_cells", "cells travelled along `path`", Metrics::pathCells),
            ofInt("detours", "moves of `path` that end farther from the goal than they began", Metrics::detours),
            ofDouble(
                    "guess_bits",
                    "-log2 of the chance that a random player plays a shortest solution",
                    Metrics::guessBits),
            ofLabel(
                    "tier",
                    "by `guess_bits`: `easy` below 6, `medium` below 12, `hard` below 24, else `expert`",
                    m -> m.tier() == null ? null : m.tier().code()),
            ofText("canonical_id", "a hash shared by the board's rotations and reflections", Metrics::canonicalId),
            ofLabel("goal_rule", "`stop` or `pass`", m -> m.goalRule().code()));

    private static final Column<Result> ID =
            ofText("id", "the board's name", r -> r.record().id());

    private static final List<Column<Result>> SHAPE = List.of(
            ofInt("height", "rows", r -> r.board() == null ? null : r.board().height()),
            ofInt("width", "columns", r -> r.board() == null ? null : r.board().width()),
            ofInt(
                    "obstacles",
                    "cells that are obstacles",
                    r -> r.board() == null ? null : r.board().obstacles()));

    private static final Column<Result> BOARD = ofBoards(
            "board",
            "rows in `.DRG` joined by `\\n`",
            r -> r.board() == null ? null : r.board().bytes());

    private static final List<Column<Result>> SOURCE = List.of(
            ofLabel("source_file", "the input file; null for a generated board", Result::sourceFile),
            ofLong(
                    "source_offset",
                    "the byte where the record starts; null for a generated board",
                    r -> r.sourceFile() == null ? null : r.sourceOffset()));

    private ResultColumns() {}

    /** The optional parts of the table. */
    public record Choice(boolean board, boolean metrics, List<String> kept) implements Serializable {}

    public static List<Column<Result>> of(Choice choice) {
        List<Column<Result>> columns = new ArrayList<>();
        columns.add(ID);
        columns.addAll(OUTCOME);
        columns.addAll(SHAPE);
        if (choice.board()) {
            columns.add(BOARD);
        }
        columns.addAll(SOURCE);
        if (choice.metrics()) {
            METRICS.forEach(column -> columns.add(column.within(Result::metrics)));
        }
        for (int i = 0; i < choice.kept().size(); i++) {
            columns.add(kept(choice.kept().get(i), i));
        }
        return columns;
    }

    private static Column<Result> kept(String name, int index) {
        return ofText(
                name,
                "the record's field",
                r -> r.record().kept().isEmpty() ? null : r.record().kept().get(index));
    }
}
