package ricochet.core;

/** The text is not a valid board. The message says what is wrong, where, and what was expected. */
public final class InvalidBoardException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final Reason reason;

    InvalidBoardException(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    /** The kind of fault. */
    public Reason reason() {
        return reason;
    }
}
