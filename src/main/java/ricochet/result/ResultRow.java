package ricochet.result;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ricochet.core.InvalidPuzzleException;
import ricochet.core.Reason;
import ricochet.core.Status;

/**
 * A row of {@code results}. It has a puzzle, or else a message that says why the record is invalid.
 *
 * @param kept the values of the kept columns: strings, or Spark's own values for other types
 */
public record ResultRow(
        @Nullable String id,
        Status status,
        @Nullable Reason reason,
        @Nullable String message,
        @Nullable SolvedPuzzle puzzle,
        Origin origin,
        List<@Nullable Object> kept) {
    public static ResultRow of(@Nullable String id, SolvedPuzzle puzzle) {
        return new ResultRow(id, puzzle.status(), puzzle.reason(), null, puzzle, Origin.NONE, List.of());
    }

    public static ResultRow invalid(@Nullable String id, Reason reason, String message) {
        return new ResultRow(id, Status.INVALID, reason, message, null, Origin.NONE, List.of());
    }

    /** The row of a puzzle that may turn out to be invalid. */
    public static ResultRow solving(@Nullable String id, Supplier<SolvedPuzzle> solve) {
        try {
            return of(id, solve.get());
        } catch (InvalidPuzzleException fault) {
            return invalid(id, fault.reason(), fault.getMessage());
        }
    }

    /** This row with the place of its record, and with the values that were kept from it. */
    public ResultRow from(Origin place, List<@Nullable Object> values) {
        return new ResultRow(id, status, reason, message, puzzle, place, values);
    }
}
