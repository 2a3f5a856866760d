package ricochet.core;

import java.util.Locale;

/** Why a record is not solved. Where several apply, the first in this order is reported. */
public enum Reason {
    /** No obstacle or edge touches a side of the goal, so nothing can stop there. */
    NO_BACKSTOP(Status.UNREACHABLE),
    /** Not even single steps lead from the robot to the goal. */
    WALLED_OFF(Status.UNREACHABLE),
    /** The robot can slide across the goal but never stop on it. */
    SLIDES_PAST(Status.UNREACHABLE),
    /** No slide that the robot can make touches the goal. */
    OUT_OF_REACH(Status.UNREACHABLE),
    /** The board or its record is past a size limit. */
    TOO_LARGE(Status.INVALID),
    /** The record is not well-formed JSON or CSV, or gives its board twice. */
    BAD_JSON(Status.INVALID),
    /** The board is missing, null, empty or of another type. */
    NO_BOARD(Status.INVALID),
    /** The rows differ in length. */
    RAGGED_ROWS(Status.INVALID),
    /** A cell is none of the four symbols. */
    BAD_SYMBOL(Status.INVALID),
    /** There is not exactly one robot. */
    ROBOT_COUNT(Status.INVALID),
    /** There is not exactly one goal. */
    GOAL_COUNT(Status.INVALID),
    /** A robot, the goal, a wall or an obstacle of the full game is where it can't be. */
    BAD_POSITION(Status.INVALID);

    private final Status status;
    private final String code = name().toLowerCase(Locale.ROOT);

    Reason(Status status) {
        this.status = status;
    }

    /** The status that this reason explains. */
    public Status status() {
        return status;
    }

    /** The name used in options and tables. */
    public String code() {
        return code;
    }

    /** The reason that has this name in tables. */
    public static Reason ofCode(String code) {
        return valueOf(code.toUpperCase(Locale.ROOT));
    }
}
