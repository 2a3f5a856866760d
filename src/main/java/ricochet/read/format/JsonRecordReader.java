package ricochet.read.format;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.read.decode.ByteWindow;
import ricochet.read.decode.Encoding;
import ricochet.read.decode.Limits;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.RecordMessages;
import ricochet.read.record.WrittenBoard;

/** What the readers of JSON and of JSON Lines share: one record is read by the scanner if it can be, and else by Jackson. */
abstract class JsonRecordReader extends RecordReader {
    private static final int MAX_LOOK_AHEAD = 8 << 20;

    /** So much of a broken record's text is kept. */
    private static final int MAX_TEXT = 1 << 20;

    private final FastScanner scanner;
    private final RecordDecoder decoder;
    private final boolean withinLine;
    private final boolean whole;
    private final ByteArrayOutputStream skipped = new ByteArrayOutputStream();
    private boolean sawRecord;
    private int lookAhead;

    JsonRecordReader(ByteWindow window, boolean withinLine, ReadOptions options) {
        super(window);
        this.scanner = new FastScanner(options);
        this.decoder = new RecordDecoder(window, withinLine, options);
        this.withinLine = withinLine;
        this.whole = options.whole();
    }

    /** Deals with a record at the window's position that Jackson has refused, {@code distance} bytes into it. */
    abstract InputRecord recover(InputRecord partial, WrittenBoard.Invalid refusal, int distance) throws IOException;

    /** Consumes the record at the window's position. */
    final InputRecord readRecord() throws IOException {
        InputRecord scanned = whole ? null : scan();
        if (scanned != null) {
            int length = scanner.end() - window.position();
            noteFirstRecord();
            window.consume(length);
            lookAhead = Math.min(MAX_LOOK_AHEAD, 2 * length);
            return scanned;
        }
        RecordDecoder.Decoded decoded = decoder.decode();
        if (decoded.refusal() != null) {
            return recover(decoded.record(), decoded.refusal(), decoded.length());
        }
        noteFirstRecord();
        window.advance(decoded.length());
        return decoded.record();
    }

    /** The scanner needs the whole record in the window. Records tend to be alike, so the last one tells how much to fetch. */
    private @Nullable InputRecord scan() throws IOException {
        window.prefetch(lookAhead);
        while (true) {
            InputRecord record = scanner.scan(window.bytes(), window.position(), window.limit());
            int held = window.limit() - window.position();
            if (record != null
                    || !scanner.ranOut()
                    || window.prefetch(Math.min(Limits.RECORD_BYTES, 2 * held)) <= held) {
                return record;
            }
        }
    }

    private void noteFirstRecord() throws IOException {
        if (!sawRecord) {
            sawRecord = true;
            firstRecord = decoder.topLevelFields();
        }
    }

    /** Consumes a line that stands where a record should, such as a title. */
    final InputRecord skipProse() throws IOException {
        long column = column();
        skipRestOfLine();
        String text = takeSkipped();
        String message = "not JSON at byte " + column + " of the line: found " + RecordMessages.quote(text.strip())
                + ", expected a record that starts with '{' or '['"
                + (text.indexOf(0) >= 0 ? Encoding.IF_WIDE : "; for boards drawn as rows, give --input-format text");
        return new InputRecord(null, WrittenBoard.Invalid.unreadable(message), List.of(), text);
    }

    /** The window's position in its line, from 1. */
    final long column() {
        return window.offset() - window.lineStart() + 1;
    }

    /**
     * Consumes an object or an array by its brackets and quotes alone, and tells whether they matched up. Jackson can't
     * go on after a fault, nor pass a record of any size and depth in bounded memory.
     */
    final boolean skipBrackets() throws IOException {
        long depth = 0;
        boolean inString = false;
        boolean escaped = false;
        do {
            int c = window.peek(0);
            if (c == ByteWindow.END || ((withinLine || inString) && atEndOfLine())) {
                return false;
            }
            skipByte();
            if (inString) {
                inString = escaped || c != '"';
                escaped = !escaped && c == '\\';
            } else {
                inString = c == '"';
                depth += c == '{' || c == '[' ? 1 : c == '}' || c == ']' ? -1 : 0;
            }
        } while (depth > 0 || inString);
        return true;
    }

    final void skipRestOfLine() throws IOException {
        while (!atEndOfLine()) {
            skipByte();
        }
    }

    /** A crash can leave NULs in place of a line's end, and the next record right after them. UTF-16 has a NUL after the brace too. */
    private boolean atEndOfLine() throws IOException {
        int c = window.peek(0);
        return ByteWindow.endsLine(c) || (c == 0 && "{[".indexOf(window.peek(1)) >= 0 && window.peek(2) != 0);
    }

    final void skipByte() throws IOException {
        if (skipped.size() < MAX_TEXT) {
            skipped.write(window.peek(0));
        }
        window.advance(1);
    }

    /** The text that has been skipped since the last call. */
    final String takeSkipped() {
        String text = skipped.toString(StandardCharsets.UTF_8);
        skipped.reset();
        return text;
    }
}
