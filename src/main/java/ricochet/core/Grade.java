package ricochet.core;

import java.util.Locale;

/** The verdict on an answer. */
public enum Grade {
    /** Any shortest solution, or a true claim that there is none. */
    OPTIMAL,
    /** A longer solution. */
    VALID,
    /** Moves that don't end on the goal or go on after it, or a false claim that there is no solution. */
    WRONG,
    /** Neither moves nor a claim that there is no solution. */
    UNREADABLE;

    private final String code = name().toLowerCase(Locale.ROOT);

    /** The name used in tables. */
    public String code() {
        return code;
    }
}
