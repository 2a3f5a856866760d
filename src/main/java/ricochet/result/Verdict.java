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
    SOLVED(RecordStatus.SOLVED, "A shortest solution was found."),
    UNDECIDED(RecordStatus.UNDECIDED, "The search used up --max-states before it had an answer."),
    NO_BACKSTOP(RecordStatus.UNREACHABLE, "No obstacle or edge touches the goal, so nothing can stop there."),
    WALLED_OFF(RecordStatus.UNREACHABLE, "Obstacles part the robot from the goal: not even single steps get there."),
    SLIDES_PAST(RecordStatus.UNREACHABLE, "The robot can slide across the goal, but never towards its backstop."),
    OUT_OF_REACH(RecordStatus.UNREACHABLE, "Single steps would get there, but no slide touches the goal."),
    TOO_LARGE(RecordStatus.INVALID, "The record is past a size limit."),
    BAD_JSON(RecordStatus.INVALID, "The record is not JSON."),
    NO_BOARD(RecordStatus.INVALID, "The record holds no board."),
    RAGGED_ROWS(RecordStatus.INVALID, "The rows differ in length."),
    BAD_SYMBOL(RecordStatus.INVALID, "A cell is none of the four symbols."),
    ROBOT_COUNT(RecordStatus.INVALID, "There is not exactly one robot."),
    GOAL_COUNT(RecordStatus.INVALID, "There is not exactly one goal."),
    BAD_POSITION(RecordStatus.INVALID, "A robot, the goal, a wall or an obstacle is where it can't be.");

    private static final List<Verdict> BY_REASON =
            Arrays.stream(Reason.values()).map(reason -> valueOf(reason.name())).toList();

    private final RecordStatus status;
    private final String explanation;
    private final String code = name().toLowerCase(Locale.ROOT);

    Verdict(RecordStatus status, String explanation) {
        this.status = status;
        this.explanation = explanation;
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

    /** A sentence for people. */
    public String explanation() {
        return explanation;
    }
}
