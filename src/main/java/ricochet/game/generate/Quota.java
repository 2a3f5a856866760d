package ricochet.game.generate;

import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import ricochet.core.Tier;
import ricochet.support.Failure;
import ricochet.support.Numbers;
import ricochet.support.Text;

/**
 * How many boards of one kind are asked for, such as 100 boards of 7 moves.
 *
 * @param value the number of moves for {@code MOVES}, the tier's ordinal for {@code TIER}, and otherwise 0
 */
public record Quota(Kind kind, int value, int count) implements Serializable {
    private static final int QUOTAS_NAMED = 5;

    /** The order of these constants goes into the seed of every board, so it must not change. */
    public enum Kind {
        /** Random boards, whether they are solvable or not. */
        ANY,
        SOLVABLE,
        MOVES,
        TIER,
        UNREACHABLE
    }

    public Tier tier() {
        return Tier.values()[value];
    }

    /** The moves that are asked for, or 0. */
    public int moves() {
        return kind == Kind.MOVES ? value : 0;
    }

    /** The random numbers of one candidate. */
    public SeededRandom random(long seed, int index) {
        return new SeededRandom(seed, kind.ordinal(), value, index);
    }

    /** Says how many boards were found, as in "3 of 100 boards of 7 moves". */
    public String describe(int found) {
        return String.format(Locale.ROOT, "%,d of %,d %s", found, count, label());
    }

    /** The failure of a request that can't be filled. It names the first few of these descriptions of quotas. */
    public static Failure fellShort(List<String> quotas, String why) {
        return Failure.fellShort(
                "the request can't be filled: found " + Text.firstFew(QUOTAS_NAMED, quotas) + "; " + why);
    }

    public String label() {
        return switch (kind) {
            case ANY -> "distinct boards";
            case SOLVABLE -> "solvable boards";
            case MOVES -> "boards of " + Numbers.count(value, "move");
            case TIER -> tier().code() + " boards";
            case UNREACHABLE -> "unreachable boards";
        };
    }
}
