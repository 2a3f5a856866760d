package ricochet.job.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTest {
    private static final int BENCHMARKS = 4000;

    /**
     * One model alone solves 20 of 100 boards, and the other alone 10. The mean is 0.1, the sum of squares is
     * 20 × 0.9² + 10 × 1.1² + 70 × 0.1² + 1 = 30, and the radius is 1.96 × √(30 / 99 / 100) = 0.10789.
     */
    @Test
    void aCaseWorkedOnPaper() {
        Comparison comparison = compare(Map.of(1.0, 20L, -1.0, 10L, 0.0, 70L));

        assertThat(comparison.boards()).isEqualTo(100);
        assertThat(comparison.difference()).isCloseTo(0.1, within(1e-12));
        assertThat(comparison.low()).isCloseTo(-0.00789, within(1e-5));
        assertThat(comparison.high()).isCloseTo(0.20789, within(1e-5));
    }

    @Test
    void fewBoardsProveLittle() {
        assertThat(compare(Map.of())).isEqualTo(new Comparison("a", "b", 0, null, null, null));
        assertThat(compare(Map.of(1.0, 1L))).isEqualTo(new Comparison("a", "b", 1, 1.0, -1.0, 1.0));
        assertThat(compare(Map.of(1.0, 2L)).low()).isNegative();
        assertThat(compare(Map.of(0.0, 10L)).high()).isCloseTo(0.2066, within(1e-4));
    }

    /** Each board has a chance p of being solved, uniform in 0 to 1. The weaker model's chance is p to a power. */
    @ParameterizedTest
    @CsvSource({"30, 1, 1, 1.5", "200, 1, 1, 1.5", "200, 1, 1, 1", "30, 8, 8, 1.5", "200, 8, 8, 3", "200, 8, 1, 1.5"})
    void about95In100IntervalsCoverTheTruth(int boards, int samples, int otherSamples, double power) {
        SplittableRandom random = new SplittableRandom(20);
        double truth = 0.5 - 1 / (power + 1);
        int covered = 0;
        for (int benchmark = 0; benchmark < BENCHMARKS; benchmark++) {
            SortedMap<Double, Long> differences = new TreeMap<>();
            for (int board = 0; board < boards; board++) {
                double chance = random.nextDouble();
                double difference =
                        share(random, samples, chance) - share(random, otherSamples, Math.pow(chance, power));
                differences.merge(difference, 1L, Long::sum);
            }
            Comparison comparison = compare(differences);
            covered += comparison.low() <= truth && truth <= comparison.high() ? 1 : 0;
        }

        assertThat(100.0 * covered / BENCHMARKS).isBetween(94.0, 97.0);
    }

    private static double share(SplittableRandom random, int samples, double chance) {
        int optimal = 0;
        for (int sample = 0; sample < samples; sample++) {
            optimal += random.nextDouble() < chance ? 1 : 0;
        }
        return (double) optimal / samples;
    }

    private static Comparison compare(Map<Double, Long> boardsByDifference) {
        return Comparison.of("a", "b", new TreeMap<>(boardsByDifference));
    }
}
