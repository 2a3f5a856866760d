package ricochet.result;

import java.util.Objects;
import ricochet.core.Reason;

/** A record holds no valid puzzle. The message says what is wrong, where, and what was expected. */
public final class InvalidRecordException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Reason reason;

    /** It has no stack trace, because an input may hold millions of invalid records. */
    public InvalidRecordException(Reason reason, String message) {
        super(message, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
