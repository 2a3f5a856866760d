package ricochet.read.format;

import static org.apache.commons.lang3.StringUtils.startsWithIgnoreCase;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import ricochet.core.InvalidPuzzleException;
import ricochet.core.Reason;
import ricochet.read.decode.ByteWindow;
import ricochet.read.decode.CorruptFileException;
import ricochet.read.decode.Encoding;
import ricochet.read.decode.Limits;
import ricochet.read.record.BoardRows;
import ricochet.read.record.InputRecord;
import ricochet.read.record.MissingBoard;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.RecordMessages;
import ricochet.read.record.WrittenBoard;
import ricochet.support.Json;

/** Reads a JSON record of any form with Jackson, which alone judges what is JSON. It consumes nothing. */
final class RecordDecoder {
    private static final int MAX_NAMES = 1000;
    private static final int SMALL_RECORD = 32 << 10;

    /** What Jackson adds for programmers: the place where a bracket opened, and the features that would allow the text. */
    private static final Pattern ASIDE =
            Pattern.compile("(?s) \\((start marker|for \\w+ starting) at .*|: enable `.*| \\(not recognized as one .*");

    /**
     * A record and its length in bytes. If Jackson has refused it, the record is invalid and has whatever fields came
     * before the fault, and the length is the distance to that fault.
     */
    record Decoded(InputRecord record, int length, WrittenBoard.@Nullable Invalid refusal) {}

    private final ByteWindow window;
    private final boolean withinLine;
    private final ReadOptions options;
    private final List<String> textFields;
    private JsonFactory json = Json.factory();

    RecordDecoder(ByteWindow window, boolean withinLine, ReadOptions options) {
        this.window = window;
        this.withinLine = withinLine;
        this.options = options;
        this.textFields = options.idAndFields();
        json.setStreamReadConstraints(json.streamReadConstraints()
                .rebuild()
                .maxNestingDepth(Limits.DEPTH)
                .build());
    }

    /** Reads the record at the window's position. */
    Decoded decode() throws IOException {
        RecordBytes bytes = new RecordBytes(0);
        try (JsonParser parser = json.createParser(bytes)) {
            RecordParse parse = new RecordParse(parser);
            try {
                return parse.read();
            } catch (JsonProcessingException e) {
                return parse.refuse(e, bytes);
            }
        } finally {
            // A factory remembers the names that it has read, and those of a large record may be huge.
            json = bytes.given > SMALL_RECORD ? json.copy() : json;
        }
    }

    /** The top-level fields of the record at the window's position. Only the values that are strings are given. */
    Map<String, @Nullable String> topLevelFields() throws IOException {
        Map<String, @Nullable String> fields = new LinkedHashMap<>();
        try (JsonParser parser = json.copy().createParser(new RecordBytes(0))) {
            boolean isObject = parser.nextToken() == JsonToken.START_OBJECT;
            while (isObject && fields.size() < MAX_NAMES && parser.nextToken() == JsonToken.FIELD_NAME) {
                String name = parser.currentName();
                boolean isText = parser.nextToken() == JsonToken.VALUE_STRING;
                fields.put(name, isText ? RecordMessages.shorten(parser.getText()) : null);
                parser.skipChildren();
            }
        }
        return fields;
    }

    /** Whether the record at this distance from the window's position is whole, and runs over several lines. */
    boolean spansLines(int start) throws IOException {
        try (JsonParser parser = json.createParser(new RecordBytes(start))) {
            parser.nextToken();
            return parser.skipChildren().currentLocation().getLineNr() > 1;
        } catch (JsonProcessingException | CorruptFileException broken) {
            return false;
        }
    }

    /** The bytes from a distance on, as far as a record can reach. */
    private final class RecordBytes extends InputStream {
        /** A line may hold many records, so a read looks only a little past the one that is wanted. */
        private static final int STEP = 1024;

        /** Jackson wants no comma or bracket after a number, since it can't see the array that the number is in. */
        private final boolean isBareElement;

        /** The distance from the window's position to the next byte. */
        private int given;

        private boolean tooLong;

        RecordBytes(int start) throws IOException {
            given = start;
            isBareElement = !withinLine && "{[\",]".indexOf(window.peek(start)) < 0;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] target, int offset, int length) throws IOException {
            window.peek(given);
            byte[] bytes = window.bytes();
            int from = window.position() + given;
            int most = Math.min(Math.min(length, STEP), window.limit() - from);
            int count = 0;
            while (count < most && !endsBefore(bytes[from + count])) {
                count++;
            }
            tooLong = count > 0 && given == Limits.RECORD_BYTES;
            count = Math.min(count, Limits.RECORD_BYTES - given);
            System.arraycopy(bytes, from, target, offset, count);
            given += count;
            return count == 0 ? -1 : count;
        }

        private boolean endsBefore(int c) {
            return withinLine ? c == '\n' || c == '\r' : isBareElement && ",] \t\r\n".indexOf(c) >= 0;
        }
    }

    /** One pass over one record. */
    private final class RecordParse {
        private final JsonParser parser;
        private final BoardRows rows = new BoardRows(options.symbols());
        private final @Nullable String[] texts = new String[textFields.size()];
        private final boolean[] spelledExactly = new boolean[textFields.size()];
        private @Nullable WrittenBoard board;

        /** The board field, or another part of the puzzle, if the record has two values for it. */
        private @Nullable String givenTwice;

        RecordParse(JsonParser parser) {
            this.parser = parser;
        }

        Decoded read() throws IOException {
            JsonToken first = parser.nextToken();
            if (options.whole() || first.isScalarValue()) {
                parser.skipChildren().finishToken();
            } else if (first == JsonToken.START_OBJECT) {
                object("");
            } else {
                board = board();
            }
            int length = distance();
            if (withinLine && first.isScalarValue() && parser.nextToken() != null) {
                throw new JsonParseException(parser, "expected the end of the line");
            }
            return new Decoded(record(length), length, null);
        }

        private InputRecord record(int length) {
            if (options.whole()) {
                return InputRecord.whole(written(0, length));
            }
            if (givenTwice != null) {
                board = WrittenBoard.Invalid.unreadable(
                        "the field " + RecordMessages.quote(givenTwice) + " is given twice");
            }
            int from = window.position();
            board = board != null ? board : MissingBoard.of(window.bytes(), from, from + length, options.boardField());
            return InputRecord.withTexts(texts, board);
        }

        private void object(String prefix) throws IOException {
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String path = prefix + parser.currentName();
                JsonToken value = parser.nextToken();
                int start = distance() - 1;
                boolean isBoard = path.equalsIgnoreCase(options.boardField());
                if (isBoard && board == null) {
                    board = board();
                } else if (!isBoard && value == JsonToken.START_OBJECT && leadsToField(path + ".")) {
                    object(path + ".");
                } else {
                    givenTwice = isBoard ? options.boardField() : givenTwice;
                    parser.skipChildren();
                }
                capture(path, start);
            }
        }

        private WrittenBoard board() throws IOException {
            JsonToken token = parser.currentToken();
            if (token == JsonToken.START_ARRAY) {
                rows.readRows(parser);
                return rows.written();
            }
            if (token == JsonToken.START_OBJECT) {
                int start = distance() - 1;
                parser.skipChildren();
                return new WrittenBoard.JsonObject(written(start, distance()));
            }
            return token == JsonToken.VALUE_STRING
                    ? WrittenBoard.ofText(parser.getText())
                    : BoardRows.ofWrongType(token);
        }

        private boolean leadsToField(String prefix) {
            return startsWithIgnoreCase(options.boardField(), prefix)
                    || textFields.stream().anyMatch(name -> startsWithIgnoreCase(name, prefix));
        }

        /** Takes the value that has just been read. Of a field that is given twice the last counts, but "id" is not displaced by "ID". */
        private void capture(String path, int start) throws IOException {
            for (int slot = 0; slot < texts.length; slot++) {
                if (!path.equalsIgnoreCase(textFields.get(slot))) {
                    continue;
                }
                String text = text(start);
                boolean isOfPuzzle = slot > 0 && slot <= options.puzzleFields().size();
                if (isOfPuzzle && texts[slot] != null && !texts[slot].equals(text)) {
                    givenTwice = textFields.get(slot);
                }
                boolean exact = path.equals(textFields.get(slot));
                if (exact || !spelledExactly[slot]) {
                    texts[slot] = text;
                    spelledExactly[slot] = exact;
                }
            }
        }

        /** A string's value; any other value as it is written, so that a number keeps every digit. */
        private @Nullable String text(int start) throws IOException {
            if (parser.currentToken().isStructEnd()) {
                return written(start, distance());
            }
            return parser.currentToken() == JsonToken.VALUE_NULL ? null : parser.getText();
        }

        private String written(int from, int to) {
            return new String(window.bytes(), window.position() + from, to - from, StandardCharsets.UTF_8);
        }

        /** How far the parser has come. At a bracket, that is just past it. */
        private int distance() {
            return (int) parser.currentLocation().getByteOffset();
        }

        Decoded refuse(JsonProcessingException fault, RecordBytes bytes) {
            WrittenBoard.Invalid refusal;
            if (bytes.tooLong || fault instanceof StreamConstraintsException) {
                refusal = new WrittenBoard.Invalid(Reason.TOO_LARGE, bytes.tooLong ? Limits.TOO_LONG : Limits.TOO_DEEP);
            } else {
                refusal = tooLargeBoardOr(WrittenBoard.Invalid.unreadable(explain(fault)));
            }
            // The parser is just past the wrong byte. The fault's own location differs between versions of Jackson.
            int length = fault.getOriginalMessage().contains("end-of-input") ? distance() : Math.max(0, distance() - 1);
            return new Decoded(InputRecord.withTexts(texts, refusal), Math.min(length, bytes.given), refusal);
        }

        /** A board that is too large is reported as such, whatever else is wrong with its record. */
        private WrittenBoard.Invalid tooLargeBoardOr(WrittenBoard.Invalid refusal) {
            try {
                Objects.requireNonNullElseGet(board, rows::written).toBoard(options.symbols());
            } catch (InvalidPuzzleException fault) {
                if (fault.reason() == Reason.TOO_LARGE) {
                    return new WrittenBoard.Invalid(fault.reason(), fault.getMessage());
                }
            }
            return refusal;
        }
    }

    private static String explain(JsonProcessingException fault) {
        String message = ASIDE.matcher(fault.getOriginalMessage()).replaceFirst("");
        if (message.contains("UTF-8")) {
            return Encoding.explainMismatch(StandardCharsets.UTF_8);
        }
        return message.contains("code 0)") ? message + Encoding.IF_WIDE : message;
    }
}
