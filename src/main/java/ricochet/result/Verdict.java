package ricochet.result;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;

/**
 * The {@code status} and {@code reason} of a record, in any game. The enums of {@code core} can't serve: they are public,
 * and a further constant would break a caller's switch.
 */
public enum Verdict {
    SOLVED(RecordStatus.SOLVED),
    UNDECIDED(RecordStatus.UNDECIDED),
    NO_BACKSTOP(RecordStatus.UNREACHABLE),
    WALLED_OFF(RecordStatus.UNREACHABLE),
    SLIDES_PAST(RecordStatus.UNREACHABLE),
    OUT_OF_REACH(RecordStatus.UNREACHABLE),
    TOO_LARGE(RecordStatus.INVALID),
    BAD_JSON(RecordStatus.INVALID),
    NO_BOARD(RecordStatus.INVALID),
    RAGGED_ROWS(RecordStatus.INVALID),
    BAD_SYMBOL(RecordStatus.INVALID),
    ROBOT_COUNT(RecordStatus.INVALID),
    GOAL_COUNT(RecordStatus.INVALID),
    BAD_POSITION(RecordStatus.INVALID);

    private static final List<Verdict> BY_REASON =
            Arrays.stream(Reason.values()).map(reason -> valueOf(reason.name())).toList();

    private final RecordStatus status;

    private final String code = name().toLowerCase(Locale.ROOT);

    Verdict(RecordStatus status) {
        this.status = status;
    }

    /** No reason means solved. */
    public static Verdict of(@Nullable Reason reason) {
        return reason == null ? SOLVED : BY_REASON.get(reason.ordinal());
    }

    /** Reads the two columns back. */
    public static Verdict of(String status, @Nullable String reason) {
        return valueOf((reason == null ? status : reason).toUpperCase(Locale.ROOT));
    }

    public RecordStatus status() {
        return status;
    }

    /** The code of the reason, if the record is unreachable or invalid. */
    public @Nullable String reason() {
        return this == SOLVED || this == UNDECIDED ? null : code;
    }

    /** The reason's code, or else the status. */
    public String code() {
        return code;
    }
}
