package ricochet.core;

/** The input is not a valid puzzle. The message says what is wrong, where, and what was expected. */
public class InvalidPuzzleException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final Reason reason;

    public InvalidPuzzleException(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    /** The kind of fault. */
    public Reason reason() {
        return reason;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
