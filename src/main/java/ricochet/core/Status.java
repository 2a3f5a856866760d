package ricochet.core;

import java.util.Locale;

/** What became of a record. */
public enum Status {
    SOLVED,
    UNREACHABLE,
    INVALID;

    private final String code = name().toLowerCase(Locale.ROOT);

    /** The name used in tables. */
    public String code() {
        return code;
    }
}
