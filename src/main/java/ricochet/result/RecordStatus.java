package ricochet.result;

import java.util.Locale;

/** The {@code status} of a record, in any game. */
public enum RecordStatus {
    SOLVED,
    UNREACHABLE,
    UNDECIDED,
    INVALID;

    private final String code = name().toLowerCase(Locale.ROOT);

    public String code() {
        return code;
    }
}
