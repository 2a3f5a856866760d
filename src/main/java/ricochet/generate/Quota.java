package ricochet.generate;

import java.io.Serializable;
import ricochet.core.Tier;

/**
 * So many boards of one kind.
 *
 * @param value the move count, or the tier's ordinal; else 0
 */
public record Quota(Kind kind, int value, int count) implements Serializable {
    /** The order is part of every board's seed. */
    public enum Kind {
        /** Random boards, as they fall. */
        ANY,
        SOLVABLE,
        MOVES,
        TIER,
        UNREACHABLE
    }

    Tier tier() {
        return Tier.values()[value];
    }

    String label() {
        return switch (kind) {
            case ANY -> "distinct boards";
            case SOLVABLE -> "solvable boards";
            case MOVES -> "boards of " + value + (value == 1 ? " move" : " moves");
            case TIER -> tier().code() + " boards";
            case UNREACHABLE -> "unreachable boards";
        };
    }
}
