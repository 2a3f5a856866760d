package ricochet.read.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;
import ricochet.read.record.InputRecord;
import ricochet.read.record.JsonBoard;
import ricochet.read.record.MissingBoard;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.RecordMessages;
import ricochet.read.record.WrittenBoard;
import ricochet.result.InvalidRecordException;
import ricochet.support.Json;

/** Reads a JSON record of any form with Jackson. */
final class RecordDecoder {
    private static final int MAX_NAMES = 1000;
    private static final int SMALL_RECORD = 32 << 10;

    private final JsonFactory json = Json.factory();

    private final JsonSyntax syntax = JsonSyntax.acrossLines();
    private final ReadOptions options;
    private final List<String> textFields;

    RecordDecoder(ReadOptions options) {
        this.options = options;
        this.textFields = options.idAndFields();
    }

    /** A factory remembers the names that it has read, so a record that may have huge ones gets a copy. */
    private JsonParser parser(byte[] bytes, int from, int to) throws IOException {
        return (to - from > SMALL_RECORD ? json.copy() : json).createParser(bytes, from, to - from);
    }

    /** Reads a record whose syntax is known to be right. */
    InputRecord decode(byte[] bytes, int from, int to) throws IOException {
        if (options.wantsWholeRecords()) {
            String text = new String(bytes, from, to - from, StandardCharsets.UTF_8);
            return InputRecord.of(
                    null,
                    bytes[from] == '{'
                            ? new WrittenBoard.JsonObject(text)
                            : new WrittenBoard.Invalid(
                                    Reason.BAD_JSON,
                                    "expected an object for each row, not " + RecordMessages.quote(text)));
        }
        RecordParse parse = new RecordParse(bytes, from, to);
        try {
            parse.run();
        } catch (JsonProcessingException e) {
            return parse.refuse(Reason.BAD_JSON, "not JSON: " + e.getOriginalMessage());
        }
        if (parse.givenTwice != null) {
            return parse.refuse(
                    Reason.BAD_JSON, "the field " + RecordMessages.quote(parse.givenTwice) + " is given twice");
        }
        WrittenBoard board = parse.board != null ? parse.board : MissingBoard.of(bytes, from, to, options.boardField());
        return InputRecord.withTexts(parse.texts, board);
    }

    /** An invalid record, with whatever fields can be read before the fault. */
    InputRecord refuse(byte[] bytes, int from, int to, Reason reason, String message) throws IOException {
        RecordParse parse = new RecordParse(bytes, from, to);
        try {
            parse.run();
        } catch (JsonProcessingException cutOff) {
            // As expected: the record is known to be broken.
        }
        return parse.refuse(reason, message);
    }

    /** The top-level fields of a record, up to any fault in it. Only the values that are strings are given. */
    Map<String, @Nullable String> topLevelFields(byte[] bytes, int from, int to) throws IOException {
        Map<String, @Nullable String> fields = new LinkedHashMap<>();
        try (JsonParser parser = parser(bytes, from, to)) {
            parser.nextToken();
            while (fields.size() < MAX_NAMES && parser.nextToken() == JsonToken.FIELD_NAME) {
                String name = parser.currentName();
                fields.put(
                        name,
                        parser.nextToken() == JsonToken.VALUE_STRING ? RecordMessages.shorten(parser.getText()) : null);
                parser.skipChildren();
            }
        } catch (JsonProcessingException broken) {
            // Reading the record reports it.
        }
        return fields;
    }

    /** One pass over one record. */
    private final class RecordParse {
        private final byte[] bytes;
        private final int from;
        private final int to;
        private final JsonBoard rows = new JsonBoard(options.symbols());
        private final @Nullable String[] texts = new String[textFields.size()];
        private final boolean[] spelledExactly = new boolean[textFields.size()];
        private @Nullable WrittenBoard board;

        /** The board field, or another part of the puzzle, if the record has two values for it. */
        private @Nullable String givenTwice;

        RecordParse(byte[] bytes, int from, int to) {
            this.bytes = bytes;
            this.from = from;
            this.to = to;
        }

        void run() throws IOException {
            try (JsonParser parser = parser(bytes, from, to)) {
                JsonToken first = parser.nextToken();
                if (first == JsonToken.START_OBJECT) {
                    object(parser, "");
                } else if (first == JsonToken.START_ARRAY) {
                    board = readBoard(parser);
                }
            }
        }

        private void object(JsonParser parser, String prefix) throws IOException {
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String path = prefix + parser.currentName();
                JsonToken value = parser.nextToken();
                capture(parser, path);
                boolean isBoard = path.equalsIgnoreCase(options.boardField());
                if (isBoard && board == null) {
                    board = readBoard(parser);
                } else if (isBoard) {
                    givenTwice = options.boardField();
                    parser.skipChildren();
                } else if (value == JsonToken.START_OBJECT && leadsToField(path + ".")) {
                    object(parser, path + ".");
                } else {
                    parser.skipChildren();
                }
            }
        }

        private WrittenBoard readBoard(JsonParser parser) throws IOException {
            JsonToken token = parser.currentToken();
            if (token == JsonToken.START_ARRAY) {
                rows.readRows(parser);
                return rows.written();
            }
            String text = text(parser);
            parser.skipChildren();
            if (token == JsonToken.START_OBJECT && text != null) {
                return new WrittenBoard.JsonObject(text);
            }
            return token == JsonToken.VALUE_STRING ? WrittenBoard.ofText(text) : JsonBoard.ofWrongType(token);
        }

        private boolean leadsToField(String prefix) {
            return startsWith(options.boardField(), prefix)
                    || textFields.stream().anyMatch(name -> startsWith(name, prefix));
        }

        /** Of a field that is given twice the last counts, but "id" is not displaced by "ID". */
        private void capture(JsonParser parser, String path) throws IOException {
            for (int slot = 0; slot < texts.length; slot++) {
                boolean exact = path.equals(textFields.get(slot));
                if (!path.equalsIgnoreCase(textFields.get(slot))) {
                    continue;
                }
                boolean isOfPuzzle = slot > 0 && slot <= options.puzzleFields().size();
                if (isOfPuzzle && texts[slot] != null && !texts[slot].equals(text(parser))) {
                    givenTwice = textFields.get(slot);
                }
                if (exact || !spelledExactly[slot]) {
                    texts[slot] = text(parser);
                    spelledExactly[slot] = exact;
                }
            }
        }

        /** A string's value; any other value as it is written, so that a number keeps every digit. */
        private @Nullable String text(JsonParser parser) throws IOException {
            if (parser.currentToken().isScalarValue()) {
                return parser.currentToken() == JsonToken.VALUE_NULL ? null : parser.getText();
            }
            int start = from + (int) parser.currentTokenLocation().getByteOffset();
            syntax.setBytes(bytes, to);
            int end = syntax.value(start, 0);
            return end == JsonSyntax.FAULT ? null : new String(bytes, start, end - start, StandardCharsets.UTF_8);
        }

        /** A board that is too large is reported as such, whatever else is wrong with its record. */
        InputRecord refuse(Reason reason, String message) {
            WrittenBoard refusal = new WrittenBoard.Invalid(reason, message);
            try {
                Objects.requireNonNullElseGet(board, rows::written).toBoard(options.symbols());
            } catch (InvalidRecordException fault) {
                if (fault.reason() == Reason.TOO_LARGE && reason != Reason.TOO_LARGE) {
                    refusal = new WrittenBoard.Invalid(fault.reason(), fault.getMessage());
                }
            }
            return InputRecord.withTexts(texts, refusal);
        }
    }

    private static boolean startsWith(String name, String prefix) {
        return name.regionMatches(true, 0, prefix, 0, prefix.length());
    }
}
