package ricochet.result;

import static ricochet.result.Column.ofDouble;
import static ricochet.result.Column.ofInt;
import static ricochet.result.Column.ofLabel;
import static ricochet.result.Column.ofLong;
import static ricochet.result.Column.ofText;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.core.Metrics;

/** The columns of {@code results}. */
public final class ResultColumns {
    /** What a record came to; also the fields of {@code ricochet.solve}. */
    public static final List<Column<Result>> OUTCOME = List.of(
            ofLabel(
                    "status",
                    "`solved`, `unreachable` or `invalid`",
                    r -> r.verdict().status().code()),
            ofInt(
                    "moves",
                    "fewest moves; -1 if unreachable",
                    r -> r.finding() == null ? null : r.finding().moves()),
            ofText(
                    "path",
                    "the alphabetically first shortest solution, such as `DLUR`; null unless solved",
                    r -> r.finding() == null ? null : r.finding().path()),
            ofLabel(
                    "reason",
                    "why the board is not solved, such as `slides_past`; null if solved",
                    r -> r.verdict().reason()),
            ofText("message", "what is wrong with an invalid record; else null", Result::message));

    /** What {@code --metrics} adds to the one-robot game; also the fields of {@code ricochet.metrics}. */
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

    private static final List<Column<Result>> SHAPE = List.of(
            ofInt(
                    "height",
                    "rows",
                    r -> r.finding() == null ? null : r.finding().height()),
            ofInt(
                    "width",
                    "columns",
                    r -> r.finding() == null ? null : r.finding().width()),
            ofInt(
                    "obstacles",
                    "cells that are obstacles",
                    r -> r.finding() == null ? null : r.finding().obstacles()));

    private static final List<Column<Result>> SOURCE = List.of(
            ofLabel(
                    "source_file",
                    "the input file; null for a generated board",
                    r -> r.origin().file()),
            ofLong(
                    "source_offset",
                    "the byte where the record starts; null for a generated board",
                    r -> r.origin().offsetOrNull()));

    private ResultColumns() {}

    /** The columns that every game has. The {@code board} column is the game's own, since its text is. */
    public static List<Column<Result>> common(@Nullable Column<Result> board) {
        List<Column<Result>> columns = new ArrayList<>(List.of(ofText("id", "the board's name", Result::id)));
        columns.addAll(OUTCOME);
        columns.addAll(SHAPE);
        if (board != null) {
            columns.add(board);
        }
        columns.addAll(SOURCE);
        return columns;
    }

    /** The value of a {@code board} column. */
    public static @Nullable ByteBuffer board(Result result) {
        return result.finding() == null ? null : result.finding().board();
    }
}
