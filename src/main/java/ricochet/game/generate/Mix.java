package ricochet.game.generate;

import static ricochet.support.Failure.require;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ricochet.core.Tier;
import ricochet.support.Json;

/**
 * Which kinds of board a dataset is to have, and in what shares. A contradiction is a usage failure.
 *
 * @param unreachable the share of unreachable boards, if one is given
 */
public record Mix(
        @Nullable Range moves, List<Tier> tiers, @Nullable BigDecimal unreachable) implements Serializable {
    public Mix {
        require(
                moves == null || moves.isWithin(1, Request.MAX_MOVES),
                "--moves " + moves + " is not within 1-" + Request.MAX_MOVES);
        require(moves == null || tiers.isEmpty(), "give --moves or --tiers, not both");
        require(
                unreachable == null || (unreachable.signum() >= 0 && unreachable.compareTo(BigDecimal.ONE) <= 0),
                "--unreachable must be a share from 0 to 1, such as 0.2, not " + unreachable);
        // The order in which values were listed must not change the boards.
        tiers = tiers.stream().distinct().sorted().toList();
    }

    /** Whether nothing is asked for, so that any board will do. */
    public boolean isEmpty() {
        return moves == null && tiers.isEmpty() && unreachable == null;
    }

    /** The options of the mix, as the manifest records them. */
    public ObjectNode options() {
        ObjectNode options = Json.object().put("moves", Objects.toString(moves, null));
        return options.putPOJO("tiers", tiers.stream().map(Tier::code).toList()).put("unreachable", unreachable);
    }

    /** The quotas that have any boards: the solvable ones from easy to hard, then the unreachable one. */
    public List<Quota> quotas(int count, boolean filtered) {
        int unreachableCount = unreachableOf(count);
        List<Quota> quotas = new ArrayList<>(solvable(count - unreachableCount, filtered));
        quotas.add(new Quota(Quota.Kind.UNREACHABLE, 0, unreachableCount));
        quotas.removeIf(quota -> quota.count() == 0);
        return quotas;
    }

    /** How many boards of a dataset of this size are in the unreachable quota. */
    public int unreachableOf(int count) {
        return Objects.requireNonNullElse(unreachable, BigDecimal.ZERO)
                .multiply(BigDecimal.valueOf(count))
                .setScale(0, RoundingMode.HALF_UP)
                .intValueExact();
    }

    /**
     * Spreads a total evenly over the kinds of solvable board that are asked for.
     *
     * @param filtered whether a filter asks for solvable boards, even if the mix does not
     */
    public List<Quota> solvable(int total, boolean filtered) {
        if (moves == null && tiers.isEmpty()) {
            return List.of(new Quota(isEmpty() && !filtered ? Quota.Kind.ANY : Quota.Kind.SOLVABLE, 0, total));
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
