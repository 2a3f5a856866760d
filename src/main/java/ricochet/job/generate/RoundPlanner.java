package ricochet.job.generate;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import ricochet.game.generate.Quota;
import ricochet.support.Failure;

/**
 * Plans rounds of candidates until every quota is full, keeping one bit for each. A quota's boards are its first so
 * many candidates that were found and are no duplicates, which does not depend on how the work is run.
 *
 * <p>Rounds start small and grow, so a request that can't be filled is given up long before its whole count is tried.
 */
public final class RoundPlanner {
    private static final int FIRST_ROUND = 8;
    private static final int GROWTH = 12;
    private static final int MAX_ROUND = 1 << 30;

    /** A quota is given up once it looks like taking more candidates than this for each board, plus a few. */
    private static final int CANDIDATES_PER_BOARD = 20;

    private static final int SPARE_CANDIDATES = 200;
    private static final int MAX_CANDIDATES = 2_000_000_000;

    private final List<Filling> fillings;
    private int longest;

    private static final class Filling {
        final Quota quota;
        final BitSet kept = new BitSet();
        int tried;
        int lastSize;
        int lastKept;

        Filling(Quota quota) {
            this.quota = quota;
        }

        int missing() {
            return Math.max(0, quota.count() - kept.cardinality());
        }

        long[] chosen() {
            int last = kept.stream().skip(quota.count() - 1L).findFirst().orElseThrow();
            return kept.get(0, last + 1).toLongArray();
        }

        /** How many more candidates it would take at the last round's rate. */
        double needed() {
            return missing() * (lastSize + 1.0) / (lastKept + 1.0);
        }

        boolean isHopeless() {
            double limit = Math.min(MAX_CANDIDATES, (double) CANDIDATES_PER_BOARD * quota.count() + SPARE_CANDIDATES);
            return missing() > 0 && ((tried >= FIRST_ROUND && kept.isEmpty()) || tried + needed() > limit);
        }

        /** A little more than seems needed, since a spare candidate costs less than another round. */
        int nextSize() {
            double wanted = Math.ceil(needed()) + Math.floor(needed() / 50);
            return (int) Math.min(wanted, Math.max(FIRST_ROUND, (double) GROWTH * tried));
        }
    }

    public RoundPlanner(List<Quota> quotas) {
        this.fillings = quotas.stream().map(Filling::new).toList();
    }

    /** The next round; empty once all quotas are full. A failure if one of them will not be. */
    public Optional<Round> next() {
        if (fillings.stream().anyMatch(Filling::isHopeless)) {
            throw shortfall();
        }
        // The hardest quota goes alone until it has a board: if any quota is impossible, that one is.
        Filling hardest = fillings.get(0);
        for (Filling filling : fillings) {
            hardest = filling.quota.kind() == Quota.Kind.UNREACHABLE ? hardest : filling;
        }
        int[] firstIndex = new int[fillings.size()];
        int[] sizes = new int[fillings.size()];
        int room = MAX_ROUND;
        for (int i = 0; i < sizes.length; i++) {
            Filling filling = fillings.get(i);
            firstIndex[i] = filling.tried;
            sizes[i] = filling == hardest || !hardest.kept.isEmpty() ? Math.min(room, filling.nextSize()) : 0;
            room -= sizes[i];
        }
        for (int i = 0; i < sizes.length; i++) {
            open(fillings.get(i), sizes[i]);
        }
        return room == MAX_ROUND ? Optional.empty() : Optional.of(new Round(firstIndex, sizes));
    }

    /** Every candidate counts as kept until it is reported lost. */
    private static void open(Filling filling, int size) {
        if (size > 0) {
            filling.kept.set(filling.tried, filling.tried + size);
            filling.tried += size;
            filling.lastSize = size;
            filling.lastKept = size;
        }
    }

    /** Takes note of a candidate of the last round that was not found, or is a duplicate. */
    public void lose(long id) {
        Filling filling = fillings.get(Round.quota(id));
        filling.kept.clear(Round.index(id));
        filling.lastKept--;
    }

    public void sawSolution(int moves) {
        longest = Math.max(longest, moves);
    }

    /**
     * The chosen candidates for {@link #isChosen}, in one array so that Kryo needs no class registered: where each
     * quota's bits start, where the last one's end, and then the bits.
     */
    public long[] chosen() {
        List<long[]> bits = fillings.stream().map(Filling::chosen).toList();
        long[] starts = new long[bits.size() + 1];
        starts[0] = starts.length;
        for (int quota = 0; quota < bits.size(); quota++) {
            starts[quota + 1] = starts[quota] + bits.get(quota).length;
        }
        return Stream.concat(Stream.of(starts), bits.stream())
                .flatMapToLong(Arrays::stream)
                .toArray();
    }

    public static boolean isChosen(long[] chosen, long id) {
        int index = Round.index(id);
        long word = chosen[Round.quota(id)] + index / Long.SIZE;
        return word < chosen[Round.quota(id) + 1] && ((chosen[(int) word] >>> index) & 1) != 0;
    }

    private Failure shortfall() {
        return Quota.fellShort(
                fillings.stream()
                        .filter(filling -> filling.isHopeless() || filling.quota.moves() > longest)
                        .map(filling -> filling.quota.describe(filling.kept.cardinality()))
                        .toList(),
                "the longest solution found has " + Quota.inMoves(longest)
                        + "; try a larger --size, a smaller --count or fewer demands");
    }
}
