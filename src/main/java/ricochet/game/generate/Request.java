package ricochet.game.generate;

import java.io.Serializable;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ricochet.core.Tier;
import ricochet.support.Failure;

/**
 * How many boards of which kinds {@code generate} is asked for. A contradictory request is a usage failure.
 *
 * @param unreachable the share of unreachable boards, if one is given
 */
public record Request(
        Recipe recipe,
        long count,
        long seed,
        @Nullable Range moves,
        List<Tier> tiers,
        @Nullable BigDecimal unreachable) implements Serializable {
    public static final int MAX_MOVES = 100_000;

    private static final long MAX_COUNT = 1_000_000_000;

    public Request {
        require(count >= 1 && count <= MAX_COUNT, "--count must be from 1 to " + MAX_COUNT + ", not " + count);
        require(moves == null || tiers.isEmpty(), "give --moves or --tiers, not both");
        require(
                unreachable == null || (unreachable.signum() >= 0 && unreachable.compareTo(BigDecimal.ONE) <= 0),
                "--unreachable must be a share from 0 to 1, such as 0.2, not " + unreachable);
        require(
                unreachable == null || !recipe.minimal(),
                "give --minimal or --unreachable, not both: minimal boards are solvable");
        // The order in which values were listed must not change the boards.
        tiers = tiers.stream().distinct().sorted().toList();
    }

    public static void require(boolean condition, String message) {
        if (!condition) {
            throw Failure.usage(message);
        }
    }

    /** Fails, with no search, if it is proven that a quota has no board. */
    public void requirePossible() {
        List<Quota> impossible = quotas().stream()
                .filter(quota ->
                        quota.moves() > 0 && recipe.whyNot(quota.moves()).isPresent())
                .toList();
        if (!impossible.isEmpty()) {
            throw Quota.fellShort(
                    impossible.stream().map(quota -> quota.describe(0)).toList(),
                    recipe.whyNot(impossible.get(0).moves()).orElseThrow());
        }
    }

    /**
     * A candidate's random place in the order of rows. The generator maps keys one to one, so no two candidates get the same.
     */
    public long place(long candidateId) {
        return new SeededRandom(seed, candidateId).next();
    }

    /** The options of the request, as the manifest records them. */
    public Map<String, @Nullable Object> options() {
        Map<String, @Nullable Object> options = new LinkedHashMap<>();
        options.put("count", count);
        options.put("size", recipe.size().toString());
        options.put("seed", seed);
        options.put("moves", Objects.toString(moves, null));
        options.put("tiers", tiers.stream().map(Tier::code).toList());
        options.put("unreachable", unreachable);
        options.put("minimal", recipe.minimal());
        options.putAll(recipe.options());
        return options;
    }

    /** The quotas that have any boards: the solvable ones from easy to hard, then the unreachable one. */
    public List<Quota> quotas() {
        int unreachableCount = unreachable == null
                ? 0
                : unreachable
                        .multiply(BigDecimal.valueOf(count))
                        .setScale(0, RoundingMode.HALF_UP)
                        .intValueExact();
        List<Quota> quotas = new ArrayList<>(solvable((int) count - unreachableCount));
        quotas.add(new Quota(Quota.Kind.UNREACHABLE, 0, unreachableCount));
        quotas.removeIf(quota -> quota.count() == 0);
        return quotas;
    }

    /** Spreads a total evenly over the kinds of solvable board that are asked for. */
    public List<Quota> solvable(int total) {
        if (moves == null && tiers.isEmpty()) {
            boolean plain = unreachable == null && !recipe.isFiltered();
            return List.of(new Quota(plain ? Quota.Kind.ANY : Quota.Kind.SOLVABLE, 0, total));
        }
        Quota.Kind kind = moves != null ? Quota.Kind.MOVES : Quota.Kind.TIER;
        int[] values = moves != null
                ? IntStream.rangeClosed(moves.min(), moves.max()).toArray()
                : tiers.stream().mapToInt(Tier::ordinal).toArray();
        List<Quota> quotas = new ArrayList<>();
        for (long i = 0; i < values.length; i++) {
            int share = (int) ((i + 1) * total / values.length - i * total / values.length);
            quotas.add(new Quota(kind, values[(int) i], share));
        }
        return quotas;
    }
}
