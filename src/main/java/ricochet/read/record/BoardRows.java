package ricochet.read.record;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.InvalidPuzzleException;
import ricochet.core.Reason;
import ricochet.core.Symbols;

/** Collects and checks a board that is a list of rows in JSON, or as a program prints it. A row is a string or a list of cells. */
public final class BoardRows {
    /** Stands for a cell that is not one symbol, so that the row keeps its length. */
    private static final int NO_SYMBOL = 0xFFFF;

    private static final JsonFactory LISTS = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER)
            .build();

    private final Symbols symbols;
    private final List<@Nullable String> rows = new ArrayList<>();

    private @Nullable String wrongType;
    private @Nullable String badCell;

    public BoardRows(Symbols symbols) {
        this.symbols = symbols;
    }

    /** The rows of a list that a program has printed; null if the text is no such list. */
    static @Nullable WrittenBoard ofListText(String text, Symbols symbols) {
        // Brackets may be symbols, so a text is a list only if it is not all symbols.
        String json = RecordMessages.isAllSymbols(text, symbols) ? null : ListText.toJson(text);
        if (json == null) {
            return null;
        }
        try (JsonParser parser = LISTS.createParser(json)) {
            BoardRows list = new BoardRows(symbols);
            parser.nextToken();
            list.readRows(parser);
            return list.written();
        } catch (IOException badEscape) {
            return null;
        }
    }

    /** Stands for a value that is neither an array nor a string. */
    public static WrittenBoard ofWrongType(JsonToken found) {
        return new WrittenBoard.Absent(() -> wrongBoardType(found));
    }

    static String wrongBoardType(JsonToken found) {
        return "the board is " + RecordMessages.kind(found) + "; expected an array of rows or one string";
    }

    /** Reads the array that the parser is at. It keeps only one row or cell more than a board can have. */
    public void readRows(JsonParser parser) throws IOException {
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            String row = readRow(parser);
            if (rows.size() <= Board.MAX_SIDE) {
                rows.add(row);
            }
        }
    }

    private @Nullable String readRow(JsonParser parser) throws IOException {
        if (parser.hasToken(JsonToken.VALUE_STRING) || parser.hasToken(JsonToken.VALUE_NULL)) {
            return parser.getValueAsString();
        }
        if (parser.currentToken() != JsonToken.START_ARRAY) {
            skipWrongType(parser, "row " + (rows.size() + 1), "a string or an array of cells");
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
            skipWrongType(parser, place(column), "a string or a digit");
            return NO_SYMBOL;
        }
        String cell = parser.getText();
        if (cell.codePointCount(0, cell.length()) == 1 && !symbols.isSpace(cell.codePointAt(0))) {
            return cell.codePointAt(0);
        }
        if (badCell == null) {
            badCell = place(column) + " is " + RecordMessages.quote(cell) + "; expected a single one of " + symbols;
        }
        return NO_SYMBOL;
    }

    private String place(int column) {
        return "row " + (rows.size() + 1) + ", column " + column;
    }

    private void skipWrongType(JsonParser parser, String what, String expected) throws IOException {
        if (wrongType == null) {
            wrongType = what + " is " + RecordMessages.kind(parser.currentToken()) + "; expected " + expected;
        }
        parser.skipChildren();
    }

    /** What has been read so far. */
    public WrittenBoard written() {
        WrittenBoard read = new WrittenBoard.Rows(rows);
        if (wrongType == null && badCell == null && rows.size() <= Board.MAX_SIDE) {
            return read;
        }
        try {
            read.toBoard(symbols);
            return read;
        } catch (InvalidPuzzleException fault) {
            return explain(fault);
        }
    }

    /** The rows hold stand-ins for the faulty values, so what was noted about those says more than the fault does. */
    private WrittenBoard explain(InvalidPuzzleException fault) {
        if (fault.reason() == Reason.TOO_LARGE) {
            return new WrittenBoard.Invalid(fault.reason(), fault.getMessage());
        }
        if (wrongType != null) {
            String message = wrongType;
            return new WrittenBoard.Absent(() -> message);
        }
        return new WrittenBoard.Invalid(fault.reason(), badCell != null ? badCell : fault.getMessage());
    }
}
