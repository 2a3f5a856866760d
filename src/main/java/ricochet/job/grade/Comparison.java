package ricochet.job.grade;

import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * How much larger the best group's share of optimal samples is than another group's, on the boards that both replied
 * to, with a 95% interval. Each board weighs the same. The figures are null if the groups have no board in common.
 */
record Comparison(
        String best,
        String other,
        long boards,
        @Nullable Double difference,
        @Nullable Double low,
        @Nullable Double high) {
    /**
     * The usual paired interval, the mean difference ± 1.96 standard errors, is too narrow where the groups differ on
     * few boards, and has no width if they differ on none. So the largest squared difference, or 1 if all are 0, is
     * added once more to the sum of squares. That changes little on a large benchmark.
     *
     * @param boardsByDifference for each difference between the two shares of a board, how many boards have it
     */
    static Comparison of(String best, String other, SortedMap<Double, Long> boardsByDifference) {
        if (boardsByDifference.isEmpty()) {
            return new Comparison(best, other, 0, null, null, null);
        }
        long boards = 0;
        double sum = 0;
        for (Map.Entry<Double, Long> alike : boardsByDifference.entrySet()) {
            boards += alike.getValue();
            sum += alike.getValue() * alike.getKey();
        }
        double mean = sum / boards;
        double largest = Math.max(-boardsByDifference.firstKey(), boardsByDifference.lastKey());
        double squares = largest == 0 ? 1 : largest * largest;
        for (Map.Entry<Double, Long> alike : boardsByDifference.entrySet()) {
            squares += alike.getValue() * Math.pow(alike.getKey() - mean, 2);
        }
        // With one board the radius is infinite, and the interval is the whole scale.
        double radius = Scores.Z_95 * Math.sqrt(squares / (boards - 1) / boards);
        return new Comparison(best, other, boards, mean, Math.max(-1, mean - radius), Math.min(1, mean + radius));
    }
}
