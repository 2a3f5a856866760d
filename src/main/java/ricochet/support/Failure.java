package ricochet.support;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Ends a command with a message for the user and an exit code. It keeps both on its way back from an executor. */
public class Failure extends RuntimeException {
    public static final int FAILED = 1;
    public static final int USAGE = 2;
    public static final int FELL_SHORT = 3;

    public static final String OUT_OF_MEMORY =
            "out of memory; give Spark more with --driver-memory or --executor-memory, or with --game robots lower --max-states";

    /** How Spark's readers name the file of a fault. The fault itself, such as a damaged page, does not know it. */
    private static final Pattern UNREADABLE_FILE =
            Pattern.compile("error while reading file (?:file://)?(\\S+)\\.(?:\\s|$)");

    /** What to add to the messages of the system and of libraries that leave the cause unsaid. */
    private static final Map<String, String> CAUSES = Map.of(
            "File too large", "a limit on the size of files was reached, such as `ulimit -f` sets",
            "BrotliCodec", "Spark has no codec for Brotli, so write the file with zstd, snappy or gzip",
            "LzoCodec", "Spark has no codec for LZO, so write the file with zstd, snappy or gzip");

    private final int exitCode;

    protected Failure(int exitCode, String message, @Nullable Throwable cause) {
        super(Text.withoutPasswords(message), cause);
        this.exitCode = exitCode;
    }

    /** The job could not be done. */
    public static Failure failed(String message) {
        return new Failure(FAILED, message, null);
    }

    /** The job could not be done: {@code what}, and then the cause in a line. */
    public static Failure failed(String what, Throwable cause) {
        return new Failure(FAILED, what + ": " + explain(cause), cause);
    }

    /** The command, as given, can't be carried out. */
    public static Failure usage(String message) {
        return new Failure(USAGE, message, null);
    }

    /** A usage failure unless the condition holds. */
    public static void require(boolean condition, String message) {
        if (!condition) {
            throw usage(message);
        }
    }

    /** A usage failure unless the value of an option is in that range. */
    public static void requireFromOneTo(long most, String option, long value) {
        require(value >= 1 && value <= most, option + " must be from 1 to " + most + ", not " + value);
    }

    /** The job ran, but the data is not what was asked for. */
    public static Failure fellShort(String message) {
        return new Failure(FELL_SHORT, message, null);
    }

    /** The failure that Spark has wrapped in {@code thrown}, or else a new one that stands for it. */
    public static Failure of(Throwable thrown) {
        String what = "the job failed";
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            if (cause instanceof Failure failure) {
                return failure;
            }
            if (cause instanceof OutOfMemoryError) {
                return new Failure(FAILED, OUT_OF_MEMORY, thrown);
            }
            Matcher file = UNREADABLE_FILE.matcher(String.valueOf(cause.getMessage()));
            what = file.find() ? "can't read " + file.group(1) : what;
        }
        return failed(what, thrown);
    }

    /** The first line of the message of the innermost cause that has one. */
    public static String explain(Throwable thrown) {
        String explanation = thrown.getClass().getSimpleName();
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            String message = cause.getMessage();
            if (message != null && !message.isBlank()) {
                explanation = message.strip().lines().findFirst().orElseThrow();
            }
        }
        for (Map.Entry<String, String> known : CAUSES.entrySet()) {
            explanation += explanation.endsWith(known.getKey()) ? "; " + known.getValue() : "";
        }
        return explanation;
    }

    /** The same failure, with a word of where it happened before its message. */
    public final Failure about(String subject) {
        return new Failure(exitCode, subject + ": " + getMessage(), this);
    }

    public final int exitCode() {
        return exitCode;
    }
}
