package ricochet.result;

import java.util.Objects;

/** A record holds no valid puzzle. The message says what is wrong, where, and what was expected. */
public final class InvalidRecordException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Verdict verdict;

    /** It has no stack trace, because an input may hold millions of invalid records. */
    public InvalidRecordException(Verdict verdict, String message) {
        super(message, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
        this.verdict = verdict;
    }

    public Verdict verdict() {
        return verdict;
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
