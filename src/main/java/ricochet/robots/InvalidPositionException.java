package ricochet.robots;

import ricochet.core.InvalidPuzzleException;
import ricochet.core.Reason;

/** The input is not a valid position. The message names the field and the value, and says what was expected. */
public final class InvalidPositionException extends InvalidPuzzleException {
    private static final long serialVersionUID = 1L;

    public InvalidPositionException(Reason reason, String message) {
        super(reason, message);
    }

    /** For a fault that a board of one robot can't have. */
    public static InvalidPositionException badPosition(String message) {
        return new InvalidPositionException(Reason.BAD_POSITION, message);
    }
}
