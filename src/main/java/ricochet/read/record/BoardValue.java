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
import ricochet.core.InvalidBoardException;
import ricochet.core.Reason;
import ricochet.core.Symbols;
import ricochet.read.format.MissingBoard;

/** The value of a board field: one string, or an array of rows that are strings or arrays of cells. */
public final class BoardValue {
    /** Stands for a cell that is not one symbol, so that the row keeps its length. */
    private static final int NO_SYMBOL = 0xFFFF;

    private static final String BOARD = "an array of rows or one string";
    private static final String ROW = "a string or an array of cells";

    private static final JsonFactory LISTS = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER)
            .build();

    private final ReadOptions options;
    private final Symbols symbols;
    private final List<String> rows = new ArrayList<>();
    private @Nullable String text;
    private @Nullable String object;
    private @Nullable String wrongType;
    private @Nullable String badCell;

    /** The first row, from 1, whose cells are all longer than a symbol; else 0. */
    private int rowOfRows;

    public BoardValue(ReadOptions options) {
        this.options = options;
        this.symbols = options.symbols();
    }

    static BoardValue ofText(@Nullable String text, ReadOptions options) {
        BoardValue value = new BoardValue(options);
        value.text = text;
        if (text == null) {
            value.refuse("the board", JsonToken.VALUE_NULL, BOARD);
        }
        return value;
    }

    static BoardValue ofRows(List<? extends @Nullable String> rows, ReadOptions options) {
        BoardValue value = new BoardValue(options);
        for (String row : rows.subList(0, Math.min(rows.size(), Board.MAX_SIDE + 1))) {
            if (row == null) {
                value.refuse("row " + (value.rows.size() + 1), JsonToken.VALUE_NULL, ROW);
            }
            value.rows.add(row == null ? "" : row);
        }
        return value;
    }

    /** Keeps an object that stands in the board's place, for {@link InputRecord#written()}. */
    public void setObject(@Nullable String json) {
        object = json;
    }

    /** Reads the value at the parser. It keeps only one row or cell more than a board can have. */
    public void read(JsonParser parser) throws IOException {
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
            refuse(parser, "the board", BOARD);
        }
    }

    private String readRow(JsonParser parser) throws IOException {
        if (parser.currentToken() == JsonToken.VALUE_STRING) {
            return parser.getText();
        }
        if (parser.currentToken() != JsonToken.START_ARRAY) {
            refuse(parser, "row " + (rows.size() + 1), ROW);
            return "";
        }
        StringBuilder row = new StringBuilder();
        boolean allLong = true;
        for (int column = 1; parser.nextToken() != JsonToken.END_ARRAY; column++) {
            allLong &= parser.currentToken() == JsonToken.VALUE_STRING
                    && parser.getTextLength() > 1
                    && Hints.isAllSymbols(parser.getText(), symbols);
            int cell = readCell(parser, column);
            allLong &= cell == NO_SYMBOL;
            if (column <= Board.MAX_SIDE + 1) {
                row.appendCodePoint(cell);
            }
        }
        if (allLong && !row.isEmpty() && rowOfRows == 0) {
            rowOfRows = rows.size() + 1;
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
        refuse(what, parser.currentToken(), expected);
        parser.skipChildren();
    }

    private void refuse(String what, JsonToken found, String expected) {
        if (wrongType == null) {
            wrongType = what + " is " + Hints.kind(found) + "; expected " + expected;
        }
    }

    public InputRecord toRecord(Fields fields) {
        // Brackets may be symbols, so a text is a list only if it is not all symbols.
        BoardValue list = text == null || Hints.isAllSymbols(text, symbols) ? null : asList(text);
        if (list != null) {
            return list.toRecord(fields);
        }
        try {
            Board board = text == null ? Board.of(rows, symbols) : Board.parse(text, symbols);
            if (options.isDrawnWhole()) {
                return InputRecord.valid(fields.id(), board, fields.kept());
            }
        } catch (InvalidBoardException fault) {
            boolean miscounted = fault.reason() == Reason.ROBOT_COUNT || fault.reason() == Reason.GOAL_COUNT;
            if (options.isDrawnWhole() || !miscounted) {
                return invalid(fields, fault);
            }
        }
        return Maze.toRecord(written(), fields, options);
    }

    private @Nullable BoardValue asList(String written) {
        String json = ListText.toJson(written);
        if (json == null) {
            return null;
        }
        try (JsonParser parser = LISTS.createParser(json)) {
            BoardValue list = new BoardValue(options);
            parser.nextToken();
            list.read(parser);
            return list;
        } catch (IOException badEscape) {
            return null;
        }
    }

    private String written() {
        return text == null ? String.join("\n", rows) : text;
    }

    private InputRecord invalid(Fields fields, InvalidBoardException fault) {
        Reason reason = fault.reason();
        if (rowOfRows > 0 && reason != Reason.TOO_LARGE) {
            String message = "row " + rowOfRows
                    + " is itself a list of rows; if this is a table's row without names (pandas' orient=\"values\"), or a list of boards, "
                    + MissingBoard.ONE_A_LINE;
            return InputRecord.invalid(fields, wrongType == null ? reason : Reason.NO_BOARD, message, null);
        }
        if (wrongType != null && reason != Reason.TOO_LARGE) {
            String hint = object == null
                    ? ""
                    : "; if this is a whole table by columns (pandas' default), " + MissingBoard.ONE_A_LINE;
            return InputRecord.invalid(fields, Reason.NO_BOARD, wrongType + hint, object);
        }
        if (badCell != null && reason == Reason.BAD_SYMBOL) {
            return InputRecord.invalid(fields, reason, badCell, null);
        }
        String message = text == null ? Hints.explain(fault) : Hints.explain(fault, text, symbols);
        boolean whole = text != null || (reason != Reason.TOO_LARGE && badCell == null);
        return InputRecord.invalid(fields, reason, message, whole ? written() : null);
    }
}
