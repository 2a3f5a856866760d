package ricochet.read.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;
import ricochet.read.decode.Limits;
import ricochet.read.record.BoardValue;
import ricochet.read.record.Fields;
import ricochet.read.record.Hints;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadOptions;

/** Reads a JSON record of any form with Jackson. */
final class RecordDecoder {
    private static final int MAX_NAMES = 1000;
    private static final int SMALL_RECORD = 32 << 10;

    private final JsonFactory json = Limits.jsonFactory();

    private final JsonSyntax syntax = JsonSyntax.acrossLines();
    private final ReadOptions options;
    private final List<String> textFields;

    RecordDecoder(ReadOptions options) {
        this.options = options;
        this.textFields = options.textFields();
    }

    /** A factory remembers the names that it has read, so a record that may have huge ones gets a copy. */
    private JsonParser parser(byte[] bytes, int from, int to) throws IOException {
        return (to - from > SMALL_RECORD ? json.copy() : json).createParser(bytes, from, to - from);
    }

    /** Reads a record whose syntax is known to be right. */
    InputRecord decode(byte[] bytes, int from, int to) throws IOException {
        Walk walk = new Walk(bytes, from, to);
        try {
            walk.run();

        } catch (JsonProcessingException e) {
            return walk.refuse(Reason.BAD_JSON, "not JSON: " + e.getOriginalMessage());
        }
        String twice = walk.boards > 1 ? options.boardField() : walk.twice;
        if (twice != null) {
            return walk.refuse(Reason.BAD_JSON, "the field " + Hints.quote(twice) + " is given twice");
        }
        if (walk.boards == 1) {
            return walk.board.toRecord(options.fields(walk.texts));
        }
        try (JsonParser parser = parser(bytes, from, to)) {
            return walk.refuse(
                    Reason.NO_BOARD,
                    bytes[from] == '{'
                            ? MissingBoard.explain(parser, options.boardField())
                            : "the record is " + Hints.kind(parser.nextToken())
                                    + "; expected an object or an array of rows");
        }
    }

    /** An invalid record, with whatever fields can be read from its sound beginning. */
    InputRecord refuse(byte[] bytes, int from, int to, Reason reason, String message) throws IOException {
        Walk walk = new Walk(bytes, from, to);
        try {
            walk.run();
        } catch (JsonProcessingException cutOff) {
            // As expected: the record is known to be broken.
        }
        return walk.refuse(reason, message);
    }

    /** A record's top-level names, as far as it is sound. */
    List<String> fieldNames(byte[] bytes, int from, int to) throws IOException {
        List<String> names = new ArrayList<>();
        try (JsonParser parser = parser(bytes, from, to)) {
            parser.nextToken();
            while (names.size() < MAX_NAMES && parser.nextToken() == JsonToken.FIELD_NAME) {
                names.add(parser.currentName());
                parser.nextToken();
                parser.skipChildren();
            }
        } catch (JsonProcessingException broken) {
            // Reading the record reports it.
        }
        return names;
    }

    /** One pass over one record. */
    private final class Walk {
        private final byte[] bytes;
        private final int from;
        private final int to;
        private final BoardValue board = new BoardValue(options);
        private final @Nullable String[] texts = new String[textFields.size()];
        private final boolean[] spelledExactly = new boolean[textFields.size()];
        private int boards;

        /** A part of the puzzle, other than the board, that has two values. */
        private @Nullable String twice;

        Walk(byte[] bytes, int from, int to) {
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
                    boards++;
                    board.read(parser);
                }
            }
        }

        private void object(JsonParser parser, String prefix) throws IOException {
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String path = prefix + parser.currentName();
                JsonToken value = parser.nextToken();
                capture(parser, path);
                if (path.equalsIgnoreCase(options.boardField()) && boards++ == 0) {
                    board.setObject(value == JsonToken.START_OBJECT ? text(parser) : null);
                    board.read(parser);
                } else if (value == JsonToken.START_OBJECT && leadsToField(path + ".")) {
                    object(parser, path + ".");
                } else {
                    parser.skipChildren();
                }
            }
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
                if (options.isOfPuzzle(slot) && texts[slot] != null && !texts[slot].equals(text(parser))) {
                    twice = textFields.get(slot);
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
            syntax.look(bytes, to);
            int end = syntax.value(start, 0);
            return end == JsonSyntax.FAULT ? null : new String(bytes, start, end - start, StandardCharsets.UTF_8);
        }

        /** A board that is too large is reported as such, whatever else is wrong. */
        InputRecord refuse(Reason reason, String message) {
            Fields fields = options.fields(texts);
            InputRecord read = board.toRecord(fields);
            boolean boardFirst = read.reason() == Reason.TOO_LARGE && reason != Reason.TOO_LARGE;
            return boardFirst ? read : InputRecord.invalid(fields, reason, message, null);
        }
    }

    private static boolean startsWith(String name, String prefix) {
        return name.regionMatches(true, 0, prefix, 0, prefix.length());
    }
}
