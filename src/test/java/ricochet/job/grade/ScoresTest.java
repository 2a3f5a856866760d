package ricochet.job.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import ricochet.core.Grade;

class ScoresTest {
    @Test
    void theIntervalIsWilsons() {
        Scores.Share share = new Scores(List.of(boards(8, 1, 1), boards(2, 1, 0))).share(Grade.OPTIMAL);

        assertThat(share.share()).isEqualTo(0.8);
        assertThat(share.low()).isCloseTo(0.4902, within(1e-4));
        assertThat(share.high()).isCloseTo(0.9433, within(1e-4));
    }

    @Test
    void repeatingEverySampleDoesNotNarrowIt() {
        Scores.Share share = new Scores(List.of(boards(8, 50, 50), boards(2, 50, 0))).share(Grade.OPTIMAL);

        assertThat(share.low()).isCloseTo(0.4902, within(1e-4));
    }

    @Test
    void passAtKCoversTheBoardsWithEnoughSamples() {
        List<Scores.PassAtK> table = new Scores(List.of(boards(1, 4, 2), boards(1, 1, 0))).passAtK();

        assertThat(table).extracting(Scores.PassAtK::boards).containsExactly(2L, 1L, 1L, 1L);
        assertThat(table.stream().mapToDouble(Scores.PassAtK::share).toArray())
                .containsExactly(new double[] {0.25, 5 / 6.0, 1, 1}, within(1e-9));
    }

    private static Scores.AlikeBoards boards(long boards, long samples, long optimal) {
        return new Scores.AlikeBoards(null, 1, samples, optimal, boards, Map.of(Grade.OPTIMAL, boards * optimal));
    }
}
