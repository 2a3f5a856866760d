package ricochet.schema;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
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

    private final long[] byReason = new long[Reason.values().length];
    private final long[] byTier = new long[Tier.values().length];
    private final Map<Integer, Counts> byMoves = new HashMap<>();

    private final Map<Key, Counts> byShape = new HashMap<>();

    /** The valid boards of one size and density. */
    public record Shape(int height, int width, int densityBucket, long boards, long unreachable, long totalMoves) {}

    private record Key(int height, int width, int densityBucket) implements Serializable {
        /** A record's own hash would make neighbouring sizes collide. */
        @Override
        public int hashCode() {
            return ((height << 20) + (width << 7) + densityBucket) * 0x9E3779B1;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key
                    && height == key.height
                    && width == key.width
                    && densityBucket == key.densityBucket;
        }
    }

    private static final class Counts implements Serializable {
        private static final long serialVersionUID = 1L;

        private long boards;
        private long unreachable;
        private long moves;

        void merge(Counts other) {
            boards += other.boards;
            unreachable += other.unreachable;
            moves += other.moves;
        }
    }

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
        Counts shape = counts(byShape, new Key(board.height(), board.width(), bucket * (100 / DENSITY_BUCKETS)));
        shape.boards++;
        if (reason != null) {
            shape.unreachable++;
            return;
        }
        shape.moves += solution.moves();
        counts(byMoves, solution.moves()).boards++;
        Metrics metrics = result.metrics();
        if (metrics != null && metrics.tier() != null) {
            byTier[metrics.tier().ordinal()]++;
        }
    }

    /** Adds the other tally to this one, and returns this one. */
    public Tally merge(Tally other) {
        Arrays.setAll(byReason, i -> byReason[i] + other.byReason[i]);
        Arrays.setAll(byTier, i -> byTier[i] + other.byTier[i]);
        other.byMoves.forEach((key, counts) -> counts(byMoves, key).merge(counts));
        other.byShape.forEach((key, counts) -> counts(byShape, key).merge(counts));
        return this;
    }

    private static <K> Counts counts(Map<K, Counts> map, K key) {
        Counts counts = map.get(key);
        return counts != null ? counts : map.computeIfAbsent(key, unused -> new Counts());
    }

    public long records() {
        return Arrays.stream(Status.values()).mapToLong(this::count).sum();
    }

    public long count(Status status) {
        if (status == Status.SOLVED) {
            return byMoves.values().stream().mapToLong(counts -> counts.boards).sum();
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
        byMoves.forEach((moves, counts) -> histogram.put(moves, counts.boards));
        return histogram;
    }

    public List<Shape> shapes() {
        return byShape.entrySet().stream()
                .map(entry -> shape(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingInt(Shape::height)
                        .thenComparingInt(Shape::width)
                        .thenComparingInt(Shape::densityBucket))
                .toList();
    }

    private static Shape shape(Key key, Counts counts) {
        return new Shape(key.height, key.width, key.densityBucket, counts.boards, counts.unreachable, counts.moves);
    }

    public @Nullable Double unreachableRate() {
        return ratio(count(Status.UNREACHABLE), count(Status.UNREACHABLE) + count(Status.SOLVED));
    }

    public @Nullable Double meanMoves() {
        return ratio(byShape.values().stream().mapToLong(counts -> counts.moves).sum(), count(Status.SOLVED));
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
