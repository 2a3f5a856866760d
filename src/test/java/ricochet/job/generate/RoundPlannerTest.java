package ricochet.job.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import ricochet.game.generate.Quota;

class RoundPlannerTest {
    private final Set<Long> tried = new HashSet<>();

    @Test
    void choosesEachQuotasFirstCandidatesThatAreNotLost() {
        RoundPlanner planner =
                new RoundPlanner(List.of(new Quota(Quota.Kind.MOVES, 1, 1000), new Quota(Quota.Kind.MOVES, 2, 5)));

        play(planner, id -> Round.index(id) % 3 == 1);

        assertThat(chosen(planner, 0)).hasSize(1000).endsWith(1499).noneMatch(i -> i % 3 == 1);
        assertThat(chosen(planner, 1)).containsExactly(0, 2, 3, 5, 6);
    }

    @Test
    void givesUpOnAnImpossibleQuotaBeforeStartingTheOthers() {
        RoundPlanner planner = new RoundPlanner(
                List.of(new Quota(Quota.Kind.MOVES, 1, 500_000), new Quota(Quota.Kind.MOVES, 30, 500_000)));
        planner.sawSolution(9);

        assertThatThrownBy(() -> play(planner, id -> Round.quota(id) == 1))
                .hasMessageContaining("found 0 of 500,000 boards of 30 moves; the longest solution found has 9 moves");
        assertThat(tried).hasSize(8);
    }

    @Test
    void givesUpEarlyWhenNewBoardsRunOut() {
        RoundPlanner planner = new RoundPlanner(List.of(new Quota(Quota.Kind.ANY, 0, 1_000_000)));

        assertThatThrownBy(() -> play(planner, id -> id >= 300)).hasMessageContaining("found 300 of 1,000,000");
        assertThat(tried).hasSizeLessThan(50_000);
    }

    private static IntStream chosen(RoundPlanner planner, long quota) {
        long[] chosen = planner.chosen();
        return IntStream.range(0, 2000).filter(index -> RoundPlanner.isChosen(chosen, quota << Integer.SIZE | index));
    }

    private void play(RoundPlanner planner, LongPredicate isLost) {
        for (Optional<Round> round = planner.next(); round.isPresent(); round = planner.next()) {
            for (long position = 0; position < round.get().size(); position++) {
                long id = round.get().id(position);
                assertThat(tried.add(id)).isTrue();
                if (isLost.test(id)) {
                    planner.lose(id);
                }
            }
        }
    }
}
