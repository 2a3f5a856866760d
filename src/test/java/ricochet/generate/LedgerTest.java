package ricochet.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;
import org.junit.jupiter.api.Test;

class LedgerTest {
    private final Set<Long> tried = new HashSet<>();

    @Test
    void choosesEachQuotasFirstCandidatesThatAreNotLost() {
        Ledger ledger = new Ledger(List.of(new Quota(Quota.Kind.MOVES, 1, 1000), new Quota(Quota.Kind.MOVES, 2, 5)));

        play(ledger, id -> Round.index(id) % 3 == 1);

        assertThat(BitSet.valueOf(ledger.chosen()[0]).stream())
                .hasSize(1000)
                .endsWith(1499)
                .noneMatch(i -> i % 3 == 1);
        assertThat(BitSet.valueOf(ledger.chosen()[1]).stream()).containsExactly(0, 2, 3, 5, 6);
    }

    @Test
    void givesUpOnAnImpossibleQuotaBeforeStartingTheOthers() {
        Ledger ledger =
                new Ledger(List.of(new Quota(Quota.Kind.MOVES, 1, 500_000), new Quota(Quota.Kind.MOVES, 30, 500_000)));
        ledger.sawSolution(9);

        assertThatThrownBy(() -> play(ledger, id -> Round.quota(id) == 1))
                .hasMessageContaining("found 0 of 500,000 boards of 30 moves; the longest solution found has 9 moves");
        assertThat(tried).hasSize(8);
    }

    @Test
    void givesUpEarlyWhenNewBoardsRunOut() {
        Ledger ledger = new Ledger(List.of(new Quota(Quota.Kind.ANY, 0, 1_000_000)));

        assertThatThrownBy(() -> play(ledger, id -> id >= 300)).hasMessageContaining("found 300 of 1,000,000");
        assertThat(tried).hasSizeLessThan(50_000);
    }

    private void play(Ledger ledger, LongPredicate isLost) {
        for (Optional<Round> round = ledger.next(); round.isPresent(); round = ledger.next()) {
            for (long position = 0; position < round.get().size(); position++) {
                long id = round.get().id(position);
                assertThat(tried.add(id)).isTrue();
                if (isLost.test(id)) {
                    ledger.lose(id);
                }
            }
        }
    }
}
