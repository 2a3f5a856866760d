package ricochet.result;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import ricochet.core.Tier;

/** Exact counts of results, from which every statistic follows. Tallies merge in any order. */
public final class Tally implements Serializable {
    private static final long serialVersionUID = 1L;
    private static final int DENSITY_BUCKETS = 20;
    private static final int BUCKET_PERCENT = 100 / DENSITY_BUCKETS;

    private final long[] byVerdict = new long[Verdict.values().length];
    private final long[] byTier = new long[Tier.values().length];

    private final Map<Integer, Count> byMoves = new HashMap<>();
    private final Map<ShapeKey, ShapeCounts> byShape = new HashMap<>();

    /** The valid boards of one size and density. */
    public record Shape(
            int height, int width, int densityBucket, long boards, long solved, long unreachable, long totalMoves) {}

    private record ShapeKey(int height, int width, int densityBucket) implements Serializable {}

    private static final class Count implements Serializable {
        private static final long serialVersionUID = 1L;

        long boards;
    }

    private static final class ShapeCounts implements Serializable {
        private static final long serialVersionUID = 1L;

        long boards;
        long solved;
        long unreachable;
        long totalMoves;
    }

    public void add(Result result) {
        add(result.verdict(), 1);
        SolvedPuzzle puzzle = result.puzzle();
        if (puzzle == null) {
            return;
        }
        int bucket = DENSITY_BUCKETS * puzzle.obstacles() / (puzzle.height() * puzzle.width()) * BUCKET_PERCENT;
        ShapeCounts shape = countsOf(puzzle.height(), puzzle.width(), bucket);
        shape.boards++;
        Integer moves = puzzle.moves();
        if (moves != null && moves < 0) {
            shape.unreachable++;
        } else if (moves != null) {
            shape.solved++;
            shape.totalMoves += moves;
            addMoves(moves, 1);
        }
        Tier tier = puzzle.tier();
        if (tier != null) {
            add(tier, 1);
        }
    }

    public void add(Verdict verdict, long records) {
        byVerdict[verdict.ordinal()] += records;
    }

    public void add(Tier tier, long boards) {
        byTier[tier.ordinal()] += boards;
    }

    public void addMoves(int moves, long boards) {
        byMoves.computeIfAbsent(moves, unused -> new Count()).boards += boards;
    }

    public void add(Shape shape) {
        ShapeCounts counts = countsOf(shape.height(), shape.width(), shape.densityBucket());
        counts.boards += shape.boards();
        counts.solved += shape.solved();
        counts.unreachable += shape.unreachable();
        counts.totalMoves += shape.totalMoves();
    }

    private ShapeCounts countsOf(int height, int width, int densityBucket) {
        return byShape.computeIfAbsent(new ShapeKey(height, width, densityBucket), unused -> new ShapeCounts());
    }

    /** Adds the other tally to this one, and returns this one. */
    public Tally merge(Tally other) {
        Arrays.setAll(byVerdict, i -> byVerdict[i] + other.byVerdict[i]);
        Arrays.setAll(byTier, i -> byTier[i] + other.byTier[i]);
        other.moves().forEach(this::addMoves);
        other.shapes().forEach(this::add);
        return this;
    }

    public long records() {
        return Arrays.stream(byVerdict).sum();
    }

    public long count(RecordStatus status) {
        return Arrays.stream(Verdict.values())
                .filter(verdict -> verdict.status() == status)
                .mapToLong(this::count)
                .sum();
    }

    public long count(Verdict verdict) {
        return byVerdict[verdict.ordinal()];
    }

    public long count(Tier tier) {
        return byTier[tier.ordinal()];
    }

    /** The reasons that occurred. */
    public List<Verdict> reasons() {
        return Arrays.stream(Verdict.values())
                .filter(v -> v.reason() != null && count(v) > 0)
                .toList();
    }

    /** Solved boards by their move count. */
    public SortedMap<Integer, Long> moves() {
        SortedMap<Integer, Long> histogram = new TreeMap<>();
        byMoves.forEach((moves, count) -> histogram.put(moves, count.boards));
        return histogram;
    }

    /** In the order of height, width and density. */
    public List<Shape> shapes() {
        List<Shape> shapes = new ArrayList<>();
        byShape.forEach((key, counts) -> shapes.add(new Shape(
                key.height,
                key.width,
                key.densityBucket,
                counts.boards,
                counts.solved,
                counts.unreachable,
                counts.totalMoves)));
        shapes.sort(Comparator.comparingInt(Shape::height)
                .thenComparingInt(Shape::width)
                .thenComparingInt(Shape::densityBucket));
        return shapes;
    }

    public @Nullable Double unreachableRate() {
        return ratio(count(RecordStatus.UNREACHABLE), decided());
    }

    /** The boards that are solved or unreachable, of which the unreachable rate is a share. */
    public long decided() {
        return count(RecordStatus.SOLVED) + count(RecordStatus.UNREACHABLE);
    }

    public @Nullable Double meanMoves() {
        long totalMoves =
                byShape.values().stream().mapToLong(counts -> counts.totalMoves).sum();
        return ratio(totalMoves, count(RecordStatus.SOLVED));
    }

    /** A percentile of the solved boards' moves by nearest rank: 0 is the least, 100 the most. */
    public @Nullable Integer percentile(int percent) {
        long rank = (count(RecordStatus.SOLVED) * percent + 99) / 100;
        for (Map.Entry<Integer, Long> entry : moves().entrySet()) {
            rank -= entry.getValue();
            if (rank <= 0) {
                return entry.getKey();
            }
        }
        return null;
    }

    public static @Nullable Double ratio(long part, long whole) {
        return whole == 0 ? null : (double) part / whole;
    }
}
