package ricochet.read.format;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;
import ricochet.read.decode.ByteWindow;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.RecordMessages;
import ricochet.read.record.WrittenBoard;

/**
 * Streams a whole JSON file: arrays of records, or records one after another, with lines of prose around them. After a
 * syntax error there is no telling where the next record starts, so it fails.
 */
public final class JsonReader extends RecordReader {
    private static final String HINT =
            "; if the file has one record a line, --input-format jsonl reads past broken ones";

    /** A number or a word of JSON as a record, or as the first in an array. */
    private static final Pattern JSON_START = Pattern.compile(
            "\\[?\\s*(null|true|false|NaN|-?\\d[\\d.eE+]*)\\s*(,\\s*[{\\[\"]|[,\\]]?$|, ?[\\d,\\s]*]$)");

    private final FastScanner scanner;
    private final RecordDecoder decoder;
    private final JsonSyntax syntax = JsonSyntax.acrossLines();
    private boolean inArray;
    private boolean afterValue;
    private long lineOfLastValue = -1;

    JsonReader(ByteWindow window, ReadOptions options) {
        super(window);
        this.scanner = new FastScanner(options);
        this.decoder = new RecordDecoder(options);
    }

    @Override
    public @Nullable InputRecord next() throws IOException {
        try {
            return skipToValue() ? read() : null;
        } catch (SyntaxError e) {
            throw new IOException(e.getMessage() + HINT);
        }
    }

    /** For a table with any fields: the text of the next object, or null after the last. Anything else fails. */
    public @Nullable String nextObject() throws IOException {
        if (!skipToValue()) {
            return null;
        }
        if (window.peek(0) != '{') {
            throw new IOException(
                    "line " + line() + ": expected an object for each row, not " + RecordMessages.quote(restOfLine()));
        }
        JsonExtent extent = JsonExtent.inDocument(window);
        InputRecord tooLarge = extent.tooLarge(decoder);
        if (tooLarge != null && tooLarge.board() instanceof WrittenBoard.Invalid invalid) {
            throw new IOException("line " + line() + ": " + invalid.message());
        }
        check(extent);
        String json = window.text(0, extent.end() - window.position());
        extent.consume();
        return json;
    }

    /** Consumes the punctuation around records; false at the end of the file. */
    private boolean skipToValue() throws IOException {
        lineOfLastValue = afterValue ? window.lineBreaks() : -1;
        while (true) {
            int next = skipSpace();
            if (next == ByteWindow.END && !inArray) {
                return false;
            }
            if (next == ',' && afterValue) {
                afterValue = false;
            } else if (next == ']' && inArray) {
                inArray = false;
                afterValue = true;
                lineOfLastValue = window.lineBreaks();
            } else if (inArray && (afterValue || next == ByteWindow.END)) {
                syntax.setBytes(window.bytes(), window.limit());
                syntax.fault(window.position(), "',' or ']'");
                throw syntaxError();
            } else if (next == '[' && !inArray && opensArrayOfRecords()) {
                inArray = true;
                afterValue = false;
            } else {
                afterValue = true;
                markStart();
                return true;
            }
            window.skip(1);
        }
    }

    private int skipSpace() throws IOException {
        int next;
        do {
            next = window.skipBlanks();
        } while (window.skipLineBreak());
        return next;
    }

    /** An array that opens with a string is itself a record: a board's rows. */
    private boolean opensArrayOfRecords() throws IOException {
        return window.peek(JsonLookahead.skipSpace(window, 1)) != '"' && !isProse();
    }

    /** Whether the next line is a title or a comment: it is outside any array, and does not look like a piece of JSON. */
    private boolean isProse() throws IOException {
        if (inArray
                || window.lineBreaks() == lineOfLastValue
                || "\"]},:".indexOf(window.peek(0)) >= 0
                || JsonLookahead.opensRecord(window, 0)) {
            return false;
        }
        return !JSON_START.matcher(restOfLine()).lookingAt();
    }

    private String restOfLine() throws IOException {
        int length = JsonLookahead.lineEnd(window, 0);
        return new String(window.bytes(), window.position(), length, StandardCharsets.UTF_8).strip();
    }

    private InputRecord read() throws IOException {
        if (isProse()) {
            String message = RecordMessages.notARecord(restOfLine(), window.offset() - window.lineStart());
            window.skipRestOfLine(Long.MAX_VALUE);
            afterValue = false;
            return InputRecord.of(null, new WrittenBoard.Invalid(Reason.BAD_JSON, message));
        }
        InputRecord record = scanner.scan(window.bytes(), window.position(), window.limit());
        if (record != null) {
            noteFirstRecord(decoder, scanner.end());
            window.skip(scanner.end() - window.position());
            return record;
        }
        JsonExtent extent = JsonExtent.inDocument(window);
        record = extent.tooLarge(decoder);
        if (record != null && extent.isCutOff()) {
            throw new SyntaxError("line " + line(), "the record that starts there never ends");
        }
        if (record == null) {
            check(extent);
            noteFirstRecord(decoder, extent.end());
            record = decoder.decode(window.bytes(), window.position(), extent.end());
        }
        extent.consume();
        return record;
    }

    private void check(JsonExtent extent) throws IOException {
        syntax.setBytes(window.bytes(), extent.end());
        int end = syntax.value(window.position(), 0);
        if (end != extent.end()) {
            if (end != JsonSyntax.FAULT) {
                syntax.fault(end, "the end of the value");
            }
            throw syntaxError();
        }
    }

    private SyntaxError syntaxError() {
        window.advance(syntax.faultAt() - window.position());
        return new SyntaxError(
                "line " + (lines() + 1) + ", byte " + (window.offset() - window.lineStart() + 1), syntax.explain());
    }

    private static final class SyntaxError extends IOException {
        private static final long serialVersionUID = 1L;

        SyntaxError(String place, String cause) {
            super("not JSON at " + place + ": " + cause);
        }
    }
}
