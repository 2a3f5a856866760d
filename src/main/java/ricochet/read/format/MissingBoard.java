package ricochet.read.format;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.read.record.Hints;

/** Explains a record without the board field. It suggests a field only where that can't be one of many boards. */
public final class MissingBoard {
    public static final String ONE_A_LINE = "write one record a line (pandas: orient=\"records\", lines=True)";

    private static final int MAX_NAMES = 1000;

    /** The dotted names of the fields that are no objects. */
    private final List<String> names = new ArrayList<>();

    private final List<String> likely = new ArrayList<>();
    private @Nullable String ofRecords;

    private MissingBoard() {}

    /** The parser is before the start of the record, an object. */
    static String explain(JsonParser parser, String boardField) throws IOException {
        MissingBoard record = new MissingBoard();
        parser.nextToken();
        record.collect(parser, "");
        return "the record has no field " + Hints.quote(boardField) + record.advice();
    }

    private String advice() {
        if (names.contains("data") && (names.contains("columns") || names.contains("schema.fields"))) {
            return wholeTable("pandas' orient=\"" + (names.contains("columns") ? "split" : "table") + "\"");
        }
        if (ofRecords != null) {
            return wholeTable("its records under " + Hints.quote(ofRecords))
                    + (likely.isEmpty() ? "" : "; else name the board's with --board-field");
        }
        if (likely.isEmpty()) {
            return names.isEmpty() ? "" : " (it has " + Hints.list(names) + "); name the board's with --board-field";
        }
        String first = likely.get(0);
        int dot = first.lastIndexOf('.');
        if (dot >= 0
                && names.stream()
                                .filter(name -> name.endsWith(first.substring(dot)))
                                .count()
                        > 1) {
            return wholeTable("as by pandas' orient=\"index\" or \"columns\"");
        }
        return likely.size() == 1
                ? "; if the board is in " + Hints.quote(first) + ", give --board-field " + first
                : "; several fields look like boards (" + Hints.list(likely)
                        + "). If this is a whole table in one object, " + ONE_A_LINE
                        + "; else name the board's with --board-field";
    }

    private static String wholeTable(String shape) {
        return "; it looks like a whole table in one object (" + shape + "), so " + ONE_A_LINE;
    }

    private void collect(JsonParser parser, String prefix) throws IOException {
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String name = prefix + Hints.shorten(parser.currentName());
            JsonToken token = parser.nextToken();
            if (names.size() == MAX_NAMES) {
                parser.skipChildren();
                continue;
            }
            if (token == JsonToken.START_OBJECT) {
                collect(parser, name + ".");
                continue;
            }
            names.add(name);
            if (token == JsonToken.START_ARRAY ? looksLikeRows(parser, name) : isDrawing(parser.getText())) {
                likely.add(name);
            }
        }
    }

    /** Leaves the parser at the end of the array. */
    private boolean looksLikeRows(JsonParser parser, String name) throws IOException {
        int rows = 0;
        boolean alike = true;
        for (int width = -1; parser.nextToken() != JsonToken.END_ARRAY; rows++) {
            if (parser.currentToken() == JsonToken.VALUE_STRING) {
                alike &= (width < 0 || width == parser.getTextLength()) && Hints.hasFewSymbols(parser.getText());
                width = parser.getTextLength();
            } else if (parser.currentToken() == JsonToken.START_ARRAY) {
                alike &= looksLikeCells(parser, name);
            } else {
                alike = false;
                noteRecords(name, parser.currentToken() == JsonToken.START_OBJECT && holdsBoard(parser));
            }
        }
        return rows > 0 && alike;
    }

    /** An array of whole rows is a board of its own. */
    private boolean looksLikeCells(JsonParser parser, String name) throws IOException {
        boolean cells = true;
        boolean rows = true;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            cells &= parser.currentToken().isScalarValue()
                    && parser.getText().codePoints().limit(2).count() == 1;
            rows &= parser.currentToken() == JsonToken.VALUE_STRING && Hints.hasFewSymbols(parser.getText());
            parser.skipChildren();
        }
        noteRecords(name, rows && !cells);
        return cells;
    }

    /** Leaves the parser at the end of the object. */
    private static boolean holdsBoard(JsonParser parser) throws IOException {
        MissingBoard inner = new MissingBoard();
        inner.collect(parser, "");
        return !inner.likely.isEmpty();
    }

    private void noteRecords(String name, boolean found) {
        if (found && ofRecords == null) {
            ofRecords = name;
        }
    }

    private static boolean isDrawing(String text) {
        return Hints.hasFewSymbols(text) && (text.contains("/") || text.contains("\n"));
    }
}
