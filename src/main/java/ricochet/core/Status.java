package ricochet.core;

import java.util.Locale;

/** What became of a record. */
public enum Status {
    SOLVED,
    UNREACHABLE,
    /** The search of the full game reached its limit first. */
    UNDECIDED,
    INVALID;

    private final String code = name().toLowerCase(Locale.ROOT);

    /** The name used in tables. */
    public String code() {
        return code;
    }

    /** The status that has this name in tables. */
    public static Status ofCode(String code) {
        return valueOf(code.toUpperCase(Locale.ROOT));
    }
}
