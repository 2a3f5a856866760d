package ricochet.result;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;
import ricochet.core.Status;
import ricochet.core.Tier;

/** Exact counts of results, from which every statistic follows. Tallies merge in any order. */
public final class Tally implements Serializable {
    private static final int DENSITY_BUCKETS = 20;
    private static final int BUCKET_PERCENT = 100 / DENSITY_BUCKETS;

    // The counters of each shape.
    private static final int SOLVED = 0;
    private static final int UNREACHABLE = 1;
    private static final int UNDECIDED = 2;
    private static final int MOVES = 3;

    private final long[] byStatus = new long[Status.values().length];
    private final long[] byReason = new long[Reason.values().length];
    private final long[] byTier = new long[Tier.values().length];

    /** The key is one more than the moves, since a key must be positive. */
    private final Counters byMoves = new Counters(1);

    /** The key is the height, the width and the density bucket, in 16 bits each. */
    private final Counters byShape = new Counters(4);

    /** The valid boards of one size and density. */
    public record Shape(
            int height, int width, int densityBucket, long boards, long solved, long unreachable, long totalMoves) {}

    public void add(ResultRow result) {
        add(result.status(), result.reason(), 1);
        SolvedPuzzle puzzle = result.puzzle();
        if (puzzle == null) {
            return;
        }
        addBoards(puzzle.height(), puzzle.width(), puzzle.obstacles(), puzzle.moves(), 1);
        Tier tier = puzzle.tier();
        if (tier != null) {
            add(tier, 1);
        }
    }

    /** Counts valid boards by their shape and moves, which are -1 if unreachable and null if undecided. */
    public void addBoards(int height, int width, int obstacles, @Nullable Integer moves, long boards) {
        long shape = key(height, width, DENSITY_BUCKETS * obstacles / (height * width));
        if (moves == null || moves < 0) {
            byShape.add(shape, moves == null ? UNDECIDED : UNREACHABLE, boards);
            return;
        }
        byShape.add(shape, SOLVED, boards);
        byShape.add(shape, MOVES, moves * boards);
        addMoves(moves, boards);
    }

    /** Counts records of one status. Those that are unreachable or invalid have a reason. */
    public void add(Status status, @Nullable Reason reason, long records) {
        byStatus[status.ordinal()] += records;
        if (reason != null) {
            byReason[reason.ordinal()] += records;
        }
    }

    public void add(Tier tier, long boards) {
        byTier[tier.ordinal()] += boards;
    }

    public void addMoves(int moves, long boards) {
        byMoves.add(moves + 1L, 0, boards);
    }

    public void add(Shape shape) {
        long key = key(shape.height(), shape.width(), shape.densityBucket() / BUCKET_PERCENT);
        byShape.add(key, SOLVED, shape.solved());
        byShape.add(key, UNREACHABLE, shape.unreachable());
        byShape.add(key, UNDECIDED, shape.boards() - shape.solved() - shape.unreachable());
        byShape.add(key, MOVES, shape.totalMoves());
    }

    private static long key(int height, int width, int bucket) {
        return ((long) height << 32) | ((long) width << 16) | bucket;
    }

    /** Adds the other tally to this one, and returns this one. */
    public Tally merge(Tally other) {
        Arrays.setAll(byStatus, i -> byStatus[i] + other.byStatus[i]);
        Arrays.setAll(byReason, i -> byReason[i] + other.byReason[i]);
        Arrays.setAll(byTier, i -> byTier[i] + other.byTier[i]);
        byMoves.addAll(other.byMoves);
        byShape.addAll(other.byShape);
        return this;
    }

    public static Tally sum(Collection<Tally> tallies) {
        return tallies.stream().reduce(new Tally(), Tally::merge);
    }

    public long records() {
        return Arrays.stream(byStatus).sum();
    }

    public long count(Status status) {
        return byStatus[status.ordinal()];
    }

    public long count(Reason reason) {
        return byReason[reason.ordinal()];
    }

    public long count(Tier tier) {
        return byTier[tier.ordinal()];
    }

    /** The reasons that occurred. */
    public List<Reason> reasons() {
        return Arrays.stream(Reason.values())
                .filter(reason -> count(reason) > 0)
                .toList();
    }

    /** Those of them that explain one status. */
    public List<Reason> reasons(Status status) {
        return reasons().stream().filter(reason -> reason.status() == status).toList();
    }

    /** Solved boards by their move count. */
    public SortedMap<Integer, Long> moves() {
        SortedMap<Integer, Long> histogram = new TreeMap<>();
        byMoves.keys().forEach(key -> histogram.put((int) key - 1, byMoves.get(key, 0)));
        return histogram;
    }

    public List<Shape> shapes() {
        return byShape.keys().mapToObj(this::shape).toList();
    }

    private Shape shape(long key) {
        long solved = byShape.get(key, SOLVED);
        long unreachable = byShape.get(key, UNREACHABLE);
        long boards = solved + unreachable + byShape.get(key, UNDECIDED);
        int height = (short) (key >>> 32);
        int width = (short) (key >>> 16);
        int bucket = (short) key * BUCKET_PERCENT;
        return new Shape(height, width, bucket, boards, solved, unreachable, byShape.get(key, MOVES));
    }

    public @Nullable Double unreachableRate() {
        return ratio(count(Status.UNREACHABLE), decided());
    }

    /** The boards that are solved or unreachable, of which the unreachable rate is a share. */
    public long decided() {
        return count(Status.SOLVED) + count(Status.UNREACHABLE);
    }

    public @Nullable Double meanMoves() {
        return ratio(byShape.sum(MOVES), count(Status.SOLVED));
    }

    /** The cells of the valid boards, for each record. */
    public double meanCells() {
        ToDoubleFunction<Shape> cells = shape -> (double) shape.boards * shape.height * shape.width;
        return shapes().stream().mapToDouble(cells).sum() / records();
    }

    /** A percentile of the solved boards' moves by nearest rank: 0 is the least, 100 the most. */
    public @Nullable Integer percentile(int percent) {
        // A census can have so many boards that a hundred times their number would overflow.
        long solved = count(Status.SOLVED);
        long rank = solved / 100 * percent + (solved % 100 * percent + 99) / 100;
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
