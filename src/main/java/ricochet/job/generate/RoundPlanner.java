package ricochet.job.generate;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import ricochet.game.generate.Quota;
import ricochet.support.Failure;
import ricochet.support.Numbers;

/**
 * Plans rounds of candidates until every quota is full. It keeps one bit for each candidate, which says whether that
 * gave a new board. A quota of N gets the first N such candidates, so the boards do not depend on how the work is run.
 *
 * <p>Rounds start small and grow, so a request that can't be filled is given up long before its whole count is tried.
 */
public final class RoundPlanner {
    private static final int FIRST_ROUND = 8;
    private static final int GROWTH = 12;
    private static final int MAX_ROUND = 1 << 30;

    /** A quota is given up once it seems to need more than this many candidates for each board, plus the spare ones. */
    private static final int CANDIDATES_PER_BOARD = 20;

    private static final int SPARE_CANDIDATES = 200;
    private static final int MAX_CANDIDATES = 2_000_000_000;

    private final List<QuotaProgress> quotas;
    private int longest;

    private static final class QuotaProgress {
        final Quota quota;
        final BitSet kept = new BitSet();
        int tried;
        int triedInLastRound;
        int keptInLastRound;

        QuotaProgress(Quota quota) {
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
        double candidatesNeeded() {
            return missing() * (triedInLastRound + 1.0) / (keptInLastRound + 1.0);
        }

        boolean isHopeless() {
            double limit = Math.min(MAX_CANDIDATES, (double) CANDIDATES_PER_BOARD * quota.count() + SPARE_CANDIDATES);
            return missing() > 0 && ((tried >= FIRST_ROUND && kept.isEmpty()) || tried + candidatesNeeded() > limit);
        }

        /**
         * The quota's share of the next round. It is a little more than seems needed, since a spare candidate costs
         * less than another round.
         */
        int nextSize() {
            double wanted = Math.ceil(candidatesNeeded()) + Math.floor(candidatesNeeded() / 50);
            return (int) Math.min(wanted, Math.max(FIRST_ROUND, (double) GROWTH * tried));
        }
    }

    public RoundPlanner(List<Quota> wanted) {
        this.quotas = wanted.stream().map(QuotaProgress::new).toList();
    }

    /** The next round, which is empty once all quotas are full. It fails if some quota seems impossible to fill. */
    public Optional<Round> next() {
        if (quotas.stream().anyMatch(QuotaProgress::isHopeless)) {
            throw shortfall();
        }
        // The hardest quota is the likeliest to be impossible, so it is tried alone until it has a board.
        QuotaProgress hardest = quotas.get(0);
        for (QuotaProgress progress : quotas) {
            hardest = progress.quota.kind() == Quota.Kind.UNREACHABLE ? hardest : progress;
        }
        int[] firstIndex = new int[quotas.size()];
        int[] sizes = new int[quotas.size()];
        int room = MAX_ROUND;
        for (int i = 0; i < sizes.length; i++) {
            QuotaProgress progress = quotas.get(i);
            firstIndex[i] = progress.tried;
            sizes[i] = progress == hardest || !hardest.kept.isEmpty() ? Math.min(room, progress.nextSize()) : 0;
            room -= sizes[i];
        }
        for (int i = 0; i < sizes.length; i++) {
            startCandidates(quotas.get(i), sizes[i]);
        }
        return room == MAX_ROUND ? Optional.empty() : Optional.of(new Round(firstIndex, sizes));
    }

    /** Every candidate counts as kept until it is reported lost. */
    private static void startCandidates(QuotaProgress progress, int size) {
        if (size > 0) {
            progress.kept.set(progress.tried, progress.tried + size);
            progress.tried += size;
            progress.triedInLastRound = size;
            progress.keptInLastRound = size;
        }
    }

    /** Takes note of a candidate of the last round that was not found, or is a duplicate. */
    public void lose(long id) {
        QuotaProgress progress = quotas.get(Round.quota(id));
        progress.kept.clear(Round.index(id));
        progress.keptInLastRound--;
    }

    public void sawSolution(int moves) {
        longest = Math.max(longest, moves);
    }

    /**
     * The chosen candidates, for {@link #isChosen}. They are one array, so that Kryo needs no class registered. It
     * holds the index at which each quota's bits start, the index at which the last quota's bits end, and then the
     * bits.
     */
    public long[] chosen() {
        List<long[]> bits = quotas.stream().map(QuotaProgress::chosen).toList();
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
        List<String> unfilled = quotas.stream()
                .filter(progress -> progress.isHopeless() || progress.quota.moves() > longest)
                .map(progress -> progress.quota.describe(progress.kept.cardinality()))
                .toList();
        String found = "the longest solution found has " + Numbers.count(longest, "move");
        return Quota.fellShort(unfilled, found + "; try a larger --size, a smaller --count or fewer demands");
    }
}
