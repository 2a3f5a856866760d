package ricochet.generate;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import ricochet.error.Failure;

/**
 * Plans rounds of candidates until every quota is full, keeping one bit for each. A quota's boards are its first so
 * many candidates that were found and are no duplicates, which does not depend on how the work is run.
 *
 * <p>Rounds start small and grow, so a request that can't be filled is given up long before its whole count is tried.
 */
public final class Ledger {
    private static final int FIRST_ROUND = 8;
    private static final int GROWTH = 12;
    private static final int MAX_ROUND = 1 << 30;
    private static final int QUOTAS_NAMED = 5;

    /** A quota is given up once it looks like taking more candidates than this for each board, plus a few. */
    private static final int CANDIDATES_PER_BOARD = 20;

    private static final int SPARE_CANDIDATES = 200;
    private static final int MAX_CANDIDATES = 2_000_000_000;

    private final List<Account> accounts;
    private int longest;

    private static final class Account {
        final Quota quota;
        final BitSet kept = new BitSet();
        int tried;
        int lastSize;
        int lastKept;

        Account(Quota quota) {
            this.quota = quota;
        }

        int missing() {
            return Math.max(0, quota.count() - kept.cardinality());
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

    public Ledger(List<Quota> quotas) {
        this.accounts = quotas.stream().map(Account::new).toList();
    }

    /** The next round; empty once all quotas are full. A failure if one of them will not be. */
    public Optional<Round> next() {
        if (accounts.stream().anyMatch(Account::isHopeless)) {
            throw Failure.fellShort(shortfall());
        }
        // The hardest quota goes alone until it has a board: if any quota is impossible, that one is.
        Account hardest = accounts.get(0);
        for (Account account : accounts) {
            hardest = account.quota.kind() == Quota.Kind.UNREACHABLE ? hardest : account;
        }
        int[] firstIndex = new int[accounts.size()];
        int[] sizes = new int[accounts.size()];
        int room = MAX_ROUND;
        for (int i = 0; i < sizes.length; i++) {
            Account account = accounts.get(i);
            firstIndex[i] = account.tried;
            sizes[i] = account == hardest || !hardest.kept.isEmpty() ? Math.min(room, account.nextSize()) : 0;
            room -= sizes[i];
        }
        for (int i = 0; i < sizes.length; i++) {
            open(accounts.get(i), sizes[i]);
        }
        return room == MAX_ROUND ? Optional.empty() : Optional.of(new Round(firstIndex, sizes));
    }

    /** Every candidate counts as kept until it is reported lost. */
    private static void open(Account account, int size) {
        if (size > 0) {
            account.kept.set(account.tried, account.tried + size);
            account.tried += size;
            account.lastSize = size;
            account.lastKept = size;
        }
    }

    /** Takes note of a candidate of the last round that was not found, or is a duplicate. */
    public void lose(long id) {
        Account account = accounts.get(Round.quota(id));
        account.kept.clear(Round.index(id));
        account.lastKept--;
    }

    public void sawSolution(int moves) {
        longest = Math.max(longest, moves);
    }

    /** For each quota, the indexes of its boards, as the words of a {@link BitSet}. */
    public long[][] chosen() {
        return accounts.stream()
                .map(account -> {
                    int last = account.kept.stream()
                            .skip(account.quota.count() - 1L)
                            .findFirst()
                            .orElseThrow();
                    return account.kept.get(0, last + 1).toLongArray();
                })
                .toArray(long[][]::new);
    }

    public static boolean isChosen(long[][] chosen, long id) {
        long[] words = chosen[Round.quota(id)];
        int index = Round.index(id);
        return index / Long.SIZE < words.length && ((words[index / Long.SIZE] >>> index) & 1) != 0;
    }

    private String shortfall() {
        List<String> named = new ArrayList<>();
        int more = 0;
        for (Account account : accounts) {
            Quota quota = account.quota;
            if (!account.isHopeless() && !(quota.kind() == Quota.Kind.MOVES && quota.value() > longest)) {
                continue;
            }
            if (named.size() < QUOTAS_NAMED) {
                int found = account.kept.cardinality();
                named.add(String.format(Locale.ROOT, "%,d of %,d %s", found, quota.count(), quota.label()));
            } else {
                more++;
            }
        }
        return "the request can't be filled: found " + String.join(", ", named)
                + (more == 0 ? "" : ", and " + more + " more quotas fell short") + "; the longest solution found has "
                + longest + (longest == 1 ? " move" : " moves")
                + "; try a larger --size, a smaller --count or fewer demands";
    }
}
