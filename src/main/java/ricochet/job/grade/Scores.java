package ricochet.job.grade;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ricochet.core.Grade;
import ricochet.core.Tier;
import ricochet.support.Json;

/** What the graded samples add up to. Samples of one board are not independent, so intervals go by boards. */
record Scores(List<AlikeBoards> kinds) {
    /** 95% of a normal distribution lies within this many standard deviations of its mean. */
    static final double Z_95 = 1.959964;

    /**
     * Boards that have the same tier, the same moves, and as many samples and optimal samples each.
     *
     * @param grades the samples of each grade, summed over these boards
     */
    record AlikeBoards(
            @Nullable String tier, int moves, long samples, long optimal, long boards, Map<Grade, Long> grades) {}

    /** A share with its 95% interval. */
    record Share(long count, double share, double low, double high) {}

    /** The chance that one of k samples is optimal, over the boards that have so many. */
    record PassAtK(long k, long boards, double share) {}

    long boards() {
        return sum(AlikeBoards::boards);
    }

    long samples() {
        return sum(alike -> alike.boards * alike.samples);
    }

    private long sum(ToLongFunction<AlikeBoards> figure) {
        return kinds.stream().mapToLong(figure).sum();
    }

    /**
     * The share of a grade, with Wilson's interval. Its n is the number of boards if all have as many samples, and less
     * if a few boards have most of them (Kish's effective sample size).
     */
    Share share(Grade grade) {
        if (kinds.isEmpty()) {
            return new Share(0, 0, 0, 1);
        }
        long count = sum(alike -> alike.grades.getOrDefault(grade, 0L));
        double samples = (double) samples();
        double n = samples * samples / sum(alike -> alike.boards * alike.samples * alike.samples);
        double share = count / samples;
        double middle = (share + Z_95 * Z_95 / (2 * n)) / (1 + Z_95 * Z_95 / n);
        double radius = Z_95 * Math.sqrt(share * (1 - share) / n + Z_95 * Z_95 / (4 * n * n)) / (1 + Z_95 * Z_95 / n);
        return new Share(count, share, count == 0 ? 0 : middle - radius, share == 1 ? 1 : middle + radius);
    }

    /** Adds the counts and the shares to an object of {@code --json}. */
    void addTo(ObjectNode json) {
        json.put("boards", boards()).put("samples", samples());
        ObjectNode shares = Json.object();
        for (Grade grade : Grade.values()) {
            json.put(grade.code(), share(grade).count());
            shares.putPOJO(grade.code(), share(grade));
        }
        json.set("shares", shares);
    }

    /** The tiers from easy to expert, and then the boards with no solution; nothing if no board has a tier. */
    Map<String, Scores> byTier() {
        Map<String, Scores> tiers = new LinkedHashMap<>();
        if (kinds.stream().anyMatch(alike -> alike.tier() != null)) {
            Map<String, Scores> found = by(alike -> Objects.requireNonNullElse(alike.tier(), "unreachable"));
            Stream.concat(Arrays.stream(Tier.values()).map(Tier::code), Stream.of("unreachable"))
                    .filter(found::containsKey)
                    .forEach(tier -> tiers.put(tier, found.get(tier)));
        }
        return tiers;
    }

    Map<Integer, Scores> byMoves() {
        return by(AlikeBoards::moves);
    }

    private <K> Map<K, Scores> by(Function<AlikeBoards, K> key) {
        return kinds.stream()
                .collect(Collectors.groupingBy(
                        key, TreeMap::new, Collectors.collectingAndThen(Collectors.toList(), Scores::new)));
    }

    /** For k up to 5, the powers of two and ten, and the most samples; nothing if no board has several. */
    List<PassAtK> passAtK() {
        long most = kinds.stream().mapToLong(AlikeBoards::samples).max().orElse(0);
        return LongStream.rangeClosed(1, most > 1 ? most : 0)
                .filter(k -> k <= 5 || k == most || Long.bitCount(k) == 1 || Math.log10((double) k) % 1 == 0)
                .mapToObj(this::passAt)
                .toList();
    }

    /** The unbiased estimate: 1 - C(samples - optimal, k) / C(samples, k) for each board. */
    private PassAtK passAt(long k) {
        long boards = 0;
        double passed = 0;
        for (AlikeBoards alike : kinds) {
            if (alike.samples() >= k) {
                double allMiss = 1;
                for (long drawn = 0; drawn < k && allMiss > 0; drawn++) {
                    allMiss *= 1 - (double) alike.optimal() / (alike.samples() - drawn);
                }
                boards += alike.boards();
                passed += alike.boards() * (1 - allMiss);
            }
        }
        return new PassAtK(k, boards, passed / boards);
    }
}
