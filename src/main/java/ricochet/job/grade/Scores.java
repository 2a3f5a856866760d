package ricochet.job.grade;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ricochet.core.Grade;
import ricochet.core.Tier;

/** What the graded samples add up to. Samples of one board are not independent, so intervals go by boards. */
final class Scores {
    private static final double Z = 1.959964;

    /** Boards that are alike in tier, moves, samples and optimal samples, with the sum of their samples of each grade. */
    record Group(@Nullable String tier, int moves, long samples, long optimal, long boards, Map<Grade, Long> grades) {}

    /** A share with its 95% interval. */
    record Share(long count, double share, double low, double high) {}

    /** The chance that one of k samples is optimal, over the boards that have so many. */
    record PassAtK(long k, long boards, double share) {}

    private final List<Group> groups;

    Scores(List<Group> groups) {
        this.groups = groups;
    }

    long boards() {
        return groups.stream().mapToLong(Group::boards).sum();
    }

    long samples() {
        return groups.stream()
                .mapToLong(group -> group.boards() * group.samples())
                .sum();
    }

    /** Wilson's interval, for as many equal boards as weigh the same as these (Kish). */
    Share share(Grade grade) {
        long count = groups.stream()
                .mapToLong(group -> group.grades().getOrDefault(grade, 0L))
                .sum();
        double samples = (double) samples();
        double n = samples
                * samples
                / groups.stream()
                        .mapToDouble(group -> group.boards() * Math.pow((double) group.samples(), 2))
                        .sum();
        double share = count / samples;
        double middle = (share + Z * Z / (2 * n)) / (1 + Z * Z / n);
        double radius = Z * Math.sqrt(share * (1 - share) / n + Z * Z / (4 * n * n)) / (1 + Z * Z / n);
        return new Share(count, share, count == 0 ? 0 : middle - radius, share == 1 ? 1 : middle + radius);
    }

    /** The tiers from easy to expert, and then the boards with no solution; nothing if no board has a tier. */
    Map<String, Scores> byTier() {
        Map<String, Scores> tiers = new LinkedHashMap<>();
        if (groups.stream().anyMatch(group -> group.tier() != null)) {
            Map<String, Scores> found = by(group -> Objects.requireNonNullElse(group.tier(), "unreachable"));
            Stream.concat(Arrays.stream(Tier.values()).map(Tier::code), Stream.of("unreachable"))
                    .filter(found::containsKey)
                    .forEach(tier -> tiers.put(tier, found.get(tier)));
        }
        return tiers;
    }

    Map<Integer, Scores> byMoves() {
        return by(Group::moves);
    }

    private <K> Map<K, Scores> by(Function<Group, K> key) {
        return groups.stream()
                .collect(Collectors.groupingBy(
                        key, TreeMap::new, Collectors.collectingAndThen(Collectors.toList(), Scores::new)));
    }

    /** For k up to 5, the powers of two and ten, and the most samples; nothing if no board has several. */
    List<PassAtK> passAtK() {
        long most = groups.stream().mapToLong(Group::samples).max().orElse(0);
        return LongStream.rangeClosed(1, most > 1 ? most : 0)
                .filter(k -> k <= 5 || k == most || Long.bitCount(k) == 1 || Math.log10((double) k) % 1 == 0)
                .mapToObj(this::passAt)
                .toList();
    }

    /** The unbiased estimate: 1 - C(samples - optimal, k) / C(samples, k) for each board. */
    private PassAtK passAt(long k) {
        long boards = 0;
        double passed = 0;
        for (Group group : groups) {
            if (group.samples() >= k) {
                double allMiss = 1;
                for (long drawn = 0; drawn < k && allMiss > 0; drawn++) {
                    allMiss *= 1 - (double) group.optimal() / (group.samples() - drawn);
                }
                boards += group.boards();
                passed += group.boards() * (1 - allMiss);
            }
        }
        return new PassAtK(k, boards, passed / boards);
    }
}
