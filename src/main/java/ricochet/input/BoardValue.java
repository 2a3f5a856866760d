package ricochet.input;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.InvalidBoardException;
import ricochet.core.Reason;
import ricochet.core.Symbols;

/** The JSON value of a board field: one string, or an array of rows that are strings or arrays of cells. */
final class BoardValue {
    /** Stands for a cell that is not one symbol, so that the row keeps its length. */
    private static final int NO_SYMBOL = 0xFFFF;

    private final Symbols symbols;
    private final List<String> rows = new ArrayList<>();
    private @Nullable String text;
    private @Nullable String wrongType;
    private @Nullable String badCell;

    BoardValue(Symbols symbols) {
        this.symbols = symbols;
    }

    /** Reads the value at the parser. It keeps only one row or cell more than a board can have. */
    void read(JsonParser parser) throws IOException {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.VALUE_STRING) {
            text = parser.getText();
        } else if (token == JsonToken.START_ARRAY) {
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                String row = readRow(parser);
                if (rows.size() <= Board.MAX_SIDE) {
                    rows.add(row);
                }
            }
        } else {
            refuse(parser, "the board", "an array of rows or one string");
        }
    }

    private String readRow(JsonParser parser) throws IOException {
        if (parser.currentToken() == JsonToken.VALUE_STRING) {
            return parser.getText();
        }
        if (parser.currentToken() != JsonToken.START_ARRAY) {
            refuse(parser, "row " + (rows.size() + 1), "a string or an array of cells");
            return "";
        }
        StringBuilder row = new StringBuilder();
        for (int column = 1; parser.nextToken() != JsonToken.END_ARRAY; column++) {
            int cell = readCell(parser, column);
            if (column <= Board.MAX_SIDE + 1) {
                row.appendCodePoint(cell);
            }
        }
        return row.toString();
    }

    private int readCell(JsonParser parser, int column) throws IOException {
        JsonToken token = parser.currentToken();
        if (token != JsonToken.VALUE_STRING && !token.isNumeric()) {
            refuse(parser, place(column), "a string or a digit");
            return NO_SYMBOL;
        }
        String cell = parser.getText();
        if (cell.codePointCount(0, cell.length()) == 1 && !symbols.isSpace(cell.codePointAt(0))) {
            return cell.codePointAt(0);
        }
        if (badCell == null) {
            badCell = place(column) + " is " + Hints.quote(cell) + "; expected a single one of " + symbols;
        }
        return NO_SYMBOL;
    }

    private String place(int column) {
        return "row " + (rows.size() + 1) + ", column " + column;
    }

    private void refuse(JsonParser parser, String what, String expected) throws IOException {
        if (wrongType == null) {
            wrongType = what + " is " + Hints.kind(parser.currentToken()) + "; expected " + expected;
        }
        parser.skipChildren();
    }

    InputRecord toRecord(@Nullable String id) {
        try {
            Board board = text == null ? Board.of(rows, symbols) : Board.parse(text, symbols);
            return InputRecord.valid(id, board, List.of());
        } catch (InvalidBoardException fault) {
            if (wrongType != null && fault.reason() != Reason.TOO_LARGE) {
                return InputRecord.invalid(id, Reason.NO_BOARD, wrongType);
            }
            if (badCell != null && fault.reason() == Reason.BAD_SYMBOL) {
                return InputRecord.invalid(id, Reason.BAD_SYMBOL, badCell);
            }
            return InputRecord.invalid(id, fault);
        }
    }
}
