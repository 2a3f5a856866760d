package ricochet.result;

import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;
import ricochet.core.Status;

/**
 * The part of a row of {@code results} that is shown: enough to draw the puzzle, or to say why the record is invalid.
 *
 * @param board the text of the {@code board} column; null if the record is invalid
 * @param tier null unless the row was read from a folder for a prompt
 * @param lowerBound the moves that are proven necessary, in a game whose search can end undecided
 * @param place where an invalid record is, or else its id
 */
public record DisplayRow(
        @Nullable String id,
        Status status,
        @Nullable Reason reason,
        @Nullable String board,
        int longerSide,
        @Nullable Integer moves,
        @Nullable String path,
        @Nullable String tier,
        @Nullable Integer lowerBound,
        @Nullable String place,
        @Nullable String message) {
    /** How many characters of an id are shown and searched. An id can be as long as a record. */
    public static final int MAX_ID = 1000;

    public static DisplayRow of(ResultRow result) {
        SolvedPuzzle puzzle = result.puzzle();
        String id = result.id() == null ? null : shortId(result.id());
        Status status = result.status();
        Reason reason = result.reason();
        if (puzzle == null) {
            String place = result.origin().toString();
            return new DisplayRow(id, status, reason, null, 0, null, null, null, null, place, result.message());
        }
        String board = StandardCharsets.UTF_8.decode(puzzle.board()).toString();
        int side = Math.max(puzzle.height(), puzzle.width());

        return new DisplayRow(
                id, status, reason, board, side, puzzle.moves(), puzzle.path(), null, puzzle.lowerBound(), null, null);
    }

    public static String shortId(String id) {
        return id.codePointCount(0, id.length()) <= MAX_ID ? id : id.substring(0, id.offsetByCodePoints(0, MAX_ID));
    }

    /** The board of a record that is known to be valid. */
    public String validBoard() {
        return Objects.requireNonNull(board);
    }
}
