package ricochet.read.record;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.support.Json;

/** Explains a record that lacks the board field. It suggests another field, unless that may be one of many boards. */
public final class MissingBoard {
    static final String ONE_A_LINE = "write one record a line (pandas: orient=\"records\", lines=True)";

    private static final int MAX_NAMES = 1000;

    /** The dotted names of all fields that are not objects. */
    private final List<String> names = new ArrayList<>();

    private final List<String> likeBoards = new ArrayList<>();
    private @Nullable String fieldOfRecords;

    private MissingBoard() {}

    /** Stands for the board of the record between these indexes, whose syntax is known to be right. */
    public static WrittenBoard of(byte[] bytes, int from, int to, String boardField) {
        byte[] record = Arrays.copyOfRange(bytes, from, to);
        return new WrittenBoard.Absent(() -> explain(record, boardField));
    }

    private static String explain(byte[] record, String boardField) {
        try (JsonParser parser = Json.factory().createParser(record)) {
            JsonToken first = parser.nextToken();
            if (first != JsonToken.START_OBJECT) {
                return "the record is " + RecordMessages.kind(first) + "; expected an object or an array of rows";
            }
            MissingBoard missing = new MissingBoard();
            missing.collect(parser, "");
            return "the record has no field " + RecordMessages.quote(boardField) + missing.advice();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String advice() {
        if (names.contains("data") && (names.contains("columns") || names.contains("schema.fields"))) {
            return wholeTable("pandas' orient=\"" + (names.contains("columns") ? "split" : "table") + "\"");
        }
        if (fieldOfRecords != null) {
            return wholeTable("its records under " + RecordMessages.quote(fieldOfRecords))
                    + (likeBoards.isEmpty() ? "" : "; else name the board's with --board-field");
        }
        if (likeBoards.isEmpty()) {
            return names.isEmpty()
                    ? ""
                    : " (it has " + RecordMessages.list(names) + "); name the board's with --board-field";
        }
        String first = likeBoards.get(0);
        int dot = first.lastIndexOf('.');
        if (dot >= 0
                && names.stream()
                                .filter(name -> name.endsWith(first.substring(dot)))
                                .count()
                        > 1) {
            return wholeTable("as by pandas' orient=\"index\" or \"columns\"");
        }
        return likeBoards.size() == 1
                ? "; if the board is in " + RecordMessages.quote(first) + ", give --board-field " + first
                : "; several fields look like boards (" + RecordMessages.list(likeBoards)
                        + "). If this is a whole table in one object, " + ONE_A_LINE
                        + "; else name the board's with --board-field";
    }

    private static String wholeTable(String shape) {
        return "; it looks like a whole table in one object (" + shape + "), so " + ONE_A_LINE;
    }

    private void collect(JsonParser parser, String prefix) throws IOException {
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String name = prefix + RecordMessages.shorten(parser.currentName());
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
                likeBoards.add(name);
            }
        }
    }

    /** Leaves the parser at the end of the array. */
    private boolean looksLikeRows(JsonParser parser, String name) throws IOException {
        int rows = 0;
        boolean alike = true;
        for (int width = -1; parser.nextToken() != JsonToken.END_ARRAY; rows++) {
            if (parser.currentToken() == JsonToken.VALUE_STRING) {
                alike &= (width < 0 || width == parser.getTextLength())
                        && RecordMessages.hasFewSymbols(parser.getText());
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
            rows &= parser.currentToken() == JsonToken.VALUE_STRING && RecordMessages.hasFewSymbols(parser.getText());
            parser.skipChildren();
        }
        noteRecords(name, rows && !cells);
        return cells;
    }

    /** Leaves the parser at the end of the object. */
    private static boolean holdsBoard(JsonParser parser) throws IOException {
        MissingBoard inner = new MissingBoard();
        inner.collect(parser, "");
        return !inner.likeBoards.isEmpty();
    }

    private void noteRecords(String name, boolean found) {
        if (found && fieldOfRecords == null) {
            fieldOfRecords = name;
        }
    }

    private static boolean isDrawing(String text) {
        return RecordMessages.hasFewSymbols(text) && (text.contains("/") || text.contains("\n"));
    }
}
