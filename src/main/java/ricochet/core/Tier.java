package ricochet.core;

import java.util.Locale;

/** A band of {@link Metrics#guessBits()}: easy below 6, medium below 12, hard below 24, else expert. */
public enum Tier {
    EASY,
    MEDIUM,
    HARD,
    EXPERT;

    private final String code = name().toLowerCase(Locale.ROOT);

    static Tier of(double guessBits) {
        if (guessBits < 12) {
            return guessBits < 6 ? EASY : MEDIUM;
        }
        return guessBits < 24 ? HARD : EXPERT;
    }

    /** The name used in options and tables. */
    public String code() {
        return code;
    }
}
