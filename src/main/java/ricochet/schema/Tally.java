package ricochet.schema;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.Metrics;
import ricochet.core.Reason;
import ricochet.core.Solution;
import ricochet.core.Status;
import ricochet.core.Tier;

/** Exact counts of results, from which every statistic follows. Tallies merge in any order. */
public final class Tally implements Serializable {
    private static final long serialVersionUID = 1L;
    private static final int DENSITY_BUCKETS = 20;
    private static final int BOARDS = 0;
    private static final int UNREACHABLE = 1;
    private static final int MOVES = 2;

    private final long[] byReason = new long[Reason.values().length];
    private final long[] byTier = new long[Tier.values().length];
    private final Counters byMoves = new Counters(1);

    /** The key is the height, the width and the density bucket, in 16 bits each. */
    private final Counters byShape = new Counters(3);

    /** The valid boards of one size and density. */
    public record Shape(int height, int width, int densityBucket, long boards, long unreachable, long totalMoves) {}

    public void add(Result result) {
        Reason reason = result.reason();
        if (reason != null) {
            byReason[reason.ordinal()]++;
        }
        Board board = result.board();
        Solution solution = result.solution();
        if (board == null || solution == null) {
            return;
        }
        int bucket = DENSITY_BUCKETS * board.obstacles() / (board.height() * board.width());
        long shape = ((long) board.height() << 32) | ((long) board.width() << 16) | bucket;
        byShape.add(shape, BOARDS, 1);
        if (reason != null) {
            byShape.add(shape, UNREACHABLE, 1);
            return;
        }
        byShape.add(shape, MOVES, solution.moves());
        byMoves.add(solution.moves(), BOARDS, 1);
        Metrics metrics = result.metrics();
        if (metrics != null && metrics.tier() != null) {
            byTier[metrics.tier().ordinal()]++;
        }
    }

    /** Adds the other tally to this one, and returns this one. */
    public Tally merge(Tally other) {
        Arrays.setAll(byReason, i -> byReason[i] + other.byReason[i]);
        Arrays.setAll(byTier, i -> byTier[i] + other.byTier[i]);
        byMoves.addAll(other.byMoves);
        byShape.addAll(other.byShape);
        return this;
    }

    public long records() {
        return Arrays.stream(Status.values()).mapToLong(this::count).sum();
    }

    public long count(Status status) {
        if (status == Status.SOLVED) {
            return byMoves.sum(BOARDS);
        }
        return reasons().stream()
                .filter(reason -> reason.status() == status)
                .mapToLong(this::count)
                .sum();
    }

    public long count(Reason reason) {
        return byReason[reason.ordinal()];
    }

    public long count(Tier tier) {
        return byTier[tier.ordinal()];
    }

    /** The reasons that occurred. */
    public List<Reason> reasons() {
        return Arrays.stream(Reason.values()).filter(r -> count(r) > 0).toList();
    }

    /** Solved boards by their move count. */
    public SortedMap<Integer, Long> moves() {
        SortedMap<Integer, Long> histogram = new TreeMap<>();
        byMoves.keys().forEach(moves -> histogram.put((int) moves, byMoves.get(moves, BOARDS)));
        return histogram;
    }

    public List<Shape> shapes() {
        return byShape.keys().mapToObj(this::shape).toList();
    }

    private Shape shape(long key) {
        return new Shape(
                (short) (key >>> 32),
                (short) (key >>> 16),
                (short) key * (100 / DENSITY_BUCKETS),
                byShape.get(key, BOARDS),
                byShape.get(key, UNREACHABLE),
                byShape.get(key, MOVES));
    }

    public @Nullable Double unreachableRate() {
        return ratio(count(Status.UNREACHABLE), count(Status.UNREACHABLE) + count(Status.SOLVED));
    }

    public @Nullable Double meanMoves() {
        return ratio(byShape.sum(MOVES), count(Status.SOLVED));
    }

    /** A percentile of the solved boards' moves by nearest rank: 0 is the least, 100 the most. */
    public @Nullable Integer percentile(int percent) {
        long rank = (count(Status.SOLVED) * percent + 99) / 100;
        for (Map.Entry<Integer, Long> entry : moves().entrySet()) {
            rank -= entry.getValue();
            if (rank <= 0) {
                return entry.getKey();
            }
        }
        return null;
    }

    static @Nullable Double ratio(long part, long whole) {
        return whole == 0 ? null : (double) part / whole;
    }
}
