package ricochet.core;

/** The text is not a valid board of one robot. */
public final class InvalidBoardException extends InvalidPuzzleException {
    private static final long serialVersionUID = 1L;

    InvalidBoardException(Reason reason, String message) {
        super(reason, message);
    }
}
