package ricochet.read.record;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.InvalidBoardException;
import ricochet.core.Reason;

/**
 * One record of the input: either a board, or a reason and a message.
 *
 * @param kept the values of {@link ReadOptions#keep()}; empty if the record has no fields
 * @param written the board field, for a game that may make more of it: its rows joined by {@code \n}, its one string,
 *     or its JSON object. Null for a valid board, and where the field is missing or of no such form.
 */
public record InputRecord(
        @Nullable String id,
        @Nullable Board board,
        @Nullable Reason reason,
        @Nullable String message,
        List<@Nullable String> kept,
        @Nullable String written) {

    public InputRecord(
            @Nullable String id,
            @Nullable Board board,
            @Nullable Reason reason,
            @Nullable String message,
            List<@Nullable String> kept) {
        this(id, board, reason, message, kept, null);
    }

    public static InputRecord valid(@Nullable String id, Board board, List<@Nullable String> kept) {
        return new InputRecord(id, board, null, null, kept);
    }

    public static InputRecord invalid(@Nullable String id, Reason reason, String message) {
        return new InputRecord(id, null, reason, message, List.of());
    }

    public static InputRecord invalid(Fields fields, Reason reason, String message, @Nullable String written) {
        return new InputRecord(fields.id(), null, reason, message, fields.kept(), written);
    }

    public static InputRecord invalid(@Nullable String id, InvalidBoardException fault) {
        return invalid(id, fault.reason(), Hints.explain(fault));
    }

    public InputRecord noting(String addition) {
        return new InputRecord(id, board, reason, message + addition, kept, written);
    }
}
