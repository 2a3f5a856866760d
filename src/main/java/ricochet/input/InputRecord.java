package ricochet.input;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.InvalidBoardException;
import ricochet.core.Reason;

/**
 * One record of the input: either a board, or a reason and a message.
 *
 * @param kept the values of {@link ReadOptions#keep()}; empty if the record has no fields
 */
public record InputRecord(
        @Nullable String id,
        @Nullable Board board,
        @Nullable Reason reason,
        @Nullable String message,
        List<@Nullable String> kept) {

    public static InputRecord valid(@Nullable String id, Board board, List<@Nullable String> kept) {
        return new InputRecord(id, board, null, null, kept);
    }

    static InputRecord invalid(@Nullable String id, Reason reason, String message) {
        return new InputRecord(id, null, reason, message, List.of());
    }

    public static InputRecord invalid(@Nullable String id, InvalidBoardException fault) {
        String hint = fault.reason() == Reason.BAD_SYMBOL
                ? "; if the board is drawn in other characters, name them with --symbols"
                : "";
        return invalid(id, fault.reason(), fault.getMessage() + hint);
    }

    InputRecord keeping(List<@Nullable String> values) {
        return new InputRecord(id, board, reason, message, values);
    }
}
