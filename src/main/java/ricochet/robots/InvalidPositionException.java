package ricochet.robots;

import ricochet.core.Reason;

/** The input is not a valid position. The message names the field and the value, and says what was expected. */
public final class InvalidPositionException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final Reason reason;

    private InvalidPositionException(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    /** For a fault that a board of one robot can have too, such as {@code TOO_LARGE}. */
    public static InvalidPositionException of(Reason reason, String message) {
        return new InvalidPositionException(reason, message);
    }

    /** For any other fault. */
    public static InvalidPositionException badPosition(String message) {
        return new InvalidPositionException(Reason.BAD_POSITION, message);
    }

    /** The kind of fault. */
    public Reason reason() {
        return reason;
    }
}
