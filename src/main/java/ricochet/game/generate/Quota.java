package ricochet.game.generate;

import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import ricochet.core.Tier;
import ricochet.support.Failure;

/**
 * So many boards of one kind.
 *
 * @param value the move count, or the tier's ordinal; else 0
 */
public record Quota(Kind kind, int value, int count) implements Serializable {
    private static final int NAMED = 5;

    /** The order is part of every board's seed. */
    public enum Kind {
        /** Random boards, as they fall. */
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

    /** The dice of one candidate. */
    public Dice dice(long seed, int index) {
        return new Dice(seed, kind.ordinal(), value, index);
    }

    public String describe(int found) {
        return String.format(Locale.ROOT, "%,d of %,d %s", found, count, label());
    }

    /** The failure that names the first of these described quotas. */
    public static Failure fellShort(List<String> quotas, String why) {
        int more = quotas.size() - NAMED;
        return Failure.fellShort("the request can't be filled: found "
                + String.join(", ", quotas.subList(0, Math.min(NAMED, quotas.size())))
                + (more > 0 ? ", and " + more + " more quotas fell short" : "") + "; " + why);
    }

    public static String inMoves(int moves) {
        return moves + (moves == 1 ? " move" : " moves");
    }

    private String label() {
        return switch (kind) {
            case ANY -> "distinct boards";
            case SOLVABLE -> "solvable boards";
            case MOVES -> "boards of " + inMoves(value);
            case TIER -> tier().code() + " boards";
            case UNREACHABLE -> "unreachable boards";
        };
    }
}
