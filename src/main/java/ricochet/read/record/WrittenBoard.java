package ricochet.read.record;

import com.fasterxml.jackson.core.JsonToken;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.InvalidBoardException;
import ricochet.core.InvalidPuzzleException;
import ricochet.core.Reason;
import ricochet.core.Symbols;

/** What a record has in its board field. Nothing is worked out from it until a game asks. */
public sealed interface WrittenBoard {
    /** One string: rows ended by line breaks or {@code /}, a list of rows as a program writes it, or JSON. */
    static WrittenBoard ofText(@Nullable String text) {
        return text == null ? BoardRows.ofWrongType(JsonToken.VALUE_NULL) : new OneString(text);
    }

    /**
     * Reads it as a drawing with one robot and one goal.
     *
     * @throws InvalidPuzzleException if it is none, with a hint at the option that would help
     */
    Board toBoard(Symbols symbols);

    /** The rows as one text, for a game that draws more or less than that. Null if it has no rows. */
    default @Nullable String drawing(Symbols symbols) {
        return null;
    }

    /** Its text if it is a JSON object, or else null. */
    default @Nullable String json() {
        return null;
    }

    /** A drawing whose cells were all checked while the record was scanned. */
    record Checked(Board board) implements WrittenBoard {
        @Override
        public Board toBoard(Symbols symbols) {
            return board;
        }

        @Override
        public String drawing(Symbols symbols) {
            return String.join("\n", board.rows(symbols));
        }
    }

    record Rows(List<? extends @Nullable String> rows) implements WrittenBoard {
        @Override
        public Board toBoard(Symbols symbols) {
            try {
                return exact(String.join("\n", rows), symbols)
                        .filter(board -> board.height() == rows.size())
                        .orElseGet(() -> Board.of(rows, symbols));
            } catch (InvalidBoardException fault) {
                throw new InvalidPuzzleException(fault.reason(), RecordMessages.explain(fault));
            }
        }

        @Override
        public @Nullable String drawing(Symbols symbols) {
            return rows.stream().anyMatch(Objects::isNull) ? null : String.join("\n", rows);
        }
    }

    record OneString(String text) implements WrittenBoard {
        private static final Pattern OBJECT = Pattern.compile("\\s*+\\{\\s*+(?:}|[\"'][^\"']*+[\"']\\s*+:)");

        @Override
        public Board toBoard(Symbols symbols) {
            return exact(text.replace('/', '\n'), symbols).orElseGet(() -> parse(symbols));
        }

        private Board parse(Symbols symbols) {
            WrittenBoard list = BoardRows.ofListText(text, symbols);
            try {
                return list != null ? list.toBoard(symbols) : Board.parse(text, symbols);
            } catch (InvalidBoardException fault) {
                throw new InvalidPuzzleException(fault.reason(), RecordMessages.explain(fault, text, symbols));
            }
        }

        @Override
        public @Nullable String drawing(Symbols symbols) {
            WrittenBoard list = BoardRows.ofListText(text, symbols);
            return list != null ? list.drawing(symbols) : text;
        }

        @Override
        public @Nullable String json() {
            return OBJECT.matcher(text).lookingAt() ? text : null;
        }
    }

    record JsonObject(@Override String json) implements WrittenBoard {
        @Override
        public Board toBoard(Symbols symbols) {
            throw new InvalidPuzzleException(
                    Reason.NO_BOARD, BoardRows.wrongBoardType(JsonToken.START_OBJECT) + MissingBoard.IF_A_TABLE);
        }
    }

    /** The field is missing, or holds no rows. Explaining that is slow, and a game may do without the field. */
    record Absent(Supplier<String> explanation) implements WrittenBoard {
        @Override
        public Board toBoard(Symbols symbols) {
            throw new InvalidPuzzleException(Reason.NO_BOARD, explanation.get());
        }
    }

    /** The record is invalid in every game: it can't be read, it is too large, or an earlier run rejected it. */
    record Invalid(Reason reason, String message) implements WrittenBoard {
        /** A record that can't be read. Its stored reason is {@code bad_json}, whatever its format. */
        public static Invalid unreadable(String message) {
            return new Invalid(Reason.BAD_JSON, message);
        }

        @Override
        public Board toBoard(Symbols symbols) {
            throw new InvalidPuzzleException(reason, message);
        }
    }

    /** Most boards are written exactly as the {@code board} column has them, and need no parser. */
    private static Optional<Board> exact(String text, Symbols symbols) {
        return symbols.equals(Symbols.STANDARD)
                ? Board.ofExact(text.getBytes(StandardCharsets.ISO_8859_1))
                : Optional.empty();
    }
}
