package ricochet.read.format;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;
import ricochet.read.decode.ByteWindow;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.RecordMessages;
import ricochet.read.record.WrittenBoard;

/**
 * Reads the lines that start in a byte range of a JSON Lines file, each to its end. A line may hold several records; no
 * record goes on past its line, so a broken line never costs another.
 */
final class JsonLinesReader extends RecordReader {
    private static final int MAX_LOOK_AHEAD = 8 << 20;
    private static final int HINT_BYTES = 200;

    private final FastScanner scanner;
    private final RecordDecoder decoder;
    private final JsonSyntax syntax = JsonSyntax.withinLine();
    private final long end;

    private int lookAhead;

    JsonLinesReader(ByteWindow window, long end, ReadOptions options) {
        super(window);
        this.scanner = new FastScanner(options);
        this.decoder = new RecordDecoder(options);
        this.end = end;
    }

    @Override
    public @Nullable InputRecord next() throws IOException {
        do {
            if (window.lineStart() >= end || window.skipBlanks() == ByteWindow.END) {
                return null;
            }
        } while (window.skipLineBreak());
        markStart();

        // Records tend to be alike, and the scanner gives up on one that is not wholly in the window.
        window.peek(lookAhead);
        InputRecord record = scanner.scan(window.bytes(), window.position(), window.limit());
        if (record != null) {
            noteFirstRecord(decoder, scanner.end());
            window.skip(scanner.end() - window.position());
        } else {
            record = decode();
        }
        lookAhead = (int) Math.min(MAX_LOOK_AHEAD, 2 * (window.offset() - offset()));
        skipSeparator();
        return record;
    }

    /** A comma may follow a record, or a backslash and an n, where a line break was escaped once too often. */
    private void skipSeparator() throws IOException {
        int next = window.skipBlanks();
        if (next == ',') {
            window.skip(1);
        } else if (next == '\\' && window.peek(1) == 'n') {
            window.skip(2);
        }
    }

    private InputRecord decode() throws IOException {
        JsonExtent extent = JsonExtent.inLine(window);
        InputRecord record = extent.tooLarge(decoder);
        if (record != null) {
            extent.consume();
            return skipRestOfBrokenRecord(record, window.offset(), false);
        }
        record = scanner.scan(window.bytes(), window.position(), extent.end());
        if (record == null) {
            record = parse(extent);
        }
        boolean malformed = record == null;
        if (record == null) {
            record = decoder.refuse(
                    window.bytes(), window.position(), syntax.faultAt(), Reason.BAD_JSON, explain(extent));
        }
        if (!(record.board() instanceof WrittenBoard.Invalid invalid
                && (invalid.reason() == Reason.BAD_JSON || invalid.reason() == Reason.TOO_LARGE))) {
            noteFirstRecord(decoder, extent.end());
            extent.consume();
            return record;
        }
        boolean holdsMore = malformed
                && IntStream.range(window.position() + 1, extent.end()).anyMatch(i -> syntax.at(i) == '{');
        long readTo = window.offset() + (malformed ? syntax.faultAt() : extent.end()) - window.position();
        extent.consume();
        return skipRestOfBrokenRecord(record, readTo, holdsMore);
    }

    /**
     * What follows a broken record on its line belongs to it, unless it starts a record of its own. If other records may
     * be lost in it, the message says so.
     */
    private InputRecord skipRestOfBrokenRecord(InputRecord record, long readTo, boolean holdsMore) throws IOException {
        skipSeparator();
        boolean mayLoseRecords = holdsMore;
        int next = window.skipBlanks();
        if (next != '{' && next != '[') {
            for (; !ByteWindow.endsLine(next); next = window.peek(0)) {
                mayLoseRecords |= next == '{';
                window.skip(1);
            }
        }
        long unread = window.offset() - readTo;
        if (mayLoseRecords && unread > 0 && record.board() instanceof WrittenBoard.Invalid invalid) {
            String message = invalid.message() + "; the next " + unread
                    + " bytes of the line were left unread, with any records in them";
            return new InputRecord(record.id(), new WrittenBoard.Invalid(invalid.reason(), message), record.fields());
        }
        return record;
    }

    /** Null after a syntax error. */
    private @Nullable InputRecord parse(JsonExtent extent) throws IOException {
        syntax.setBytes(window.bytes(), extent.end());
        int valueEnd = syntax.value(window.position(), 0);
        if (valueEnd != JsonSyntax.FAULT) {
            int rest = syntax.skipSpace(valueEnd);
            rest = syntax.at(rest) == ',' ? syntax.skipSpace(rest + 1) : rest;
            if (rest == extent.end()) {
                return decoder.decode(window.bytes(), window.position(), valueEnd);
            }
            syntax.fault(rest, "the end of the line");
        }
        return null;
    }

    private String explain(JsonExtent extent) {
        long before = window.offset() - window.lineStart();
        int first = syntax.at(window.position());
        if (first != '{' && first != '[') {
            int length = Math.min(HINT_BYTES, extent.end() - window.position());
            String text = new String(window.bytes(), window.position(), length, StandardCharsets.UTF_8).strip();
            return RecordMessages.notARecord(text, before);
        }
        String hint = syntax.faultAt() == extent.end()
                ? "; the line is cut off, or its record goes on in the next and needs --input-format json"
                : "";
        return "not JSON at byte " + (before + syntax.faultAt() - window.position() + 1) + " of the line: "
                + syntax.explain() + hint;
    }
}
