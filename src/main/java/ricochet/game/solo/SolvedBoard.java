package ricochet.game.solo;

import static ricochet.result.Column.ofDouble;
import static ricochet.result.Column.ofInt;
import static ricochet.result.Column.ofLabel;
import static ricochet.result.Column.ofLong;
import static ricochet.result.Column.ofText;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.Metrics;
import ricochet.core.Reason;
import ricochet.core.Solution;
import ricochet.core.Symbols;
import ricochet.core.Tier;
import ricochet.result.Column;
import ricochet.result.SolvedPuzzle;
import ricochet.support.Json;

/** A board with its solution, and with its metrics if they were asked for. */
public record SolvedBoard(
        Board cells, Solution solution, @Nullable Metrics metrics) implements SolvedPuzzle {
    /** The columns of {@code --metrics}. They are also the fields of {@code ricochet.metrics}. */
    public static final List<Column<Metrics>> METRICS = List.of(
            ofInt("reachable_stops", Metrics::reachableStops),
            ofInt("dead_ends", Metrics::deadEnds),
            ofLong("optimal_solutions", Metrics::optimalSolutions),
            ofInt("path_cells", Metrics::pathCells),
            ofInt("detours", Metrics::detours),
            ofDouble("guess_bits", Metrics::guessBits),
            ofLabel("tier", m -> m.tier() == null ? null : m.tier().code()),
            ofText("canonical_id", Metrics::canonicalId),
            ofLabel("goal_rule", m -> m.goalRule().code()));

    @Override
    public @Nullable Reason reason() {
        return solution.reason();
    }

    @Override
    public Integer moves() {
        return solution.moves();
    }

    @Override
    public @Nullable String path() {
        return solution.path();
    }

    @Override
    public int height() {
        return cells.height();
    }

    @Override
    public int width() {
        return cells.width();
    }

    @Override
    public int obstacles() {
        return cells.obstacles();
    }

    @Override
    public ByteBuffer board() {
        return cells.bytes();
    }

    @Override
    public @Nullable Tier tier() {
        return metrics == null ? null : metrics.tier();
    }

    @Override
    public String canonicalId() {
        return metrics == null ? cells.canonicalId() : metrics.canonicalId();
    }

    @Override
    public String layoutId() {
        return cells.layoutId();
    }

    @Override
    public double difficulty() {
        return metrics == null ? 0 : Objects.requireNonNullElse(metrics.guessBits(), 0.0);
    }

    @Override
    public ObjectNode export(Symbols symbols) {
        Tier tier = tier();
        ObjectNode record = Json.object();
        cells.rows(symbols).forEach(record.putArray("board")::add);
        return record.put("moves", moves()).put("path", path()).put("tier", tier == null ? null : tier.code());
    }
}
