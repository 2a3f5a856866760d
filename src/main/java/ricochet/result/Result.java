package ricochet.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code results}. It has a puzzle, or else a message that says why the record is invalid.
 *
 * @param kept the values of the kept columns: strings, or Spark's own values for other types
 */
public record Result(
        @Nullable String id,
        Verdict verdict,
        @Nullable String message,
        @Nullable SolvedPuzzle puzzle,
        Origin origin,
        List<@Nullable Object> kept) {

    public static Result of(@Nullable String id, SolvedPuzzle puzzle) {
        return new Result(id, puzzle.verdict(), null, puzzle, Origin.NONE, List.of());
    }

    public static Result invalid(@Nullable String id, Verdict verdict, String message) {
        return new Result(id, verdict, message, null, Origin.NONE, List.of());
    }

    /** This result with the place of its record, and with the values that were kept from it. */
    public Result from(Origin place, List<@Nullable Object> values) {
        return new Result(id, verdict, message, puzzle, place, values);
    }
}
