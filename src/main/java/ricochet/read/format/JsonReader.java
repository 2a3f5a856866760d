package ricochet.read.format;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;
import ricochet.read.decode.ByteWindow;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.WrittenBoard;

/**
 * Streams a whole JSON file: arrays of records, or records one after another, with lines of prose around them. After a
 * syntax error there is no telling where the next record starts, so it fails.
 */
final class JsonReader extends JsonRecordReader {
    private static final int HEAD_BYTES = 64 << 10;
    private static final int OPENING_BYTES = 1024;

    /** The start of an object or an array, and not of a title such as {@code [draft]} or {@code [1] note}. */
    private static final Pattern OPENING = Pattern.compile("\\{|\\[[ \\t]*+([{\\[\"'\\]\\r\\n]|\\z"
            + "|(null|true|false|NaN|-?\\d[\\d.eE+]*+) *+(, *+[{\\[\"\\d\\r\\n]|]? *+([\\r\\n]|\\z)))");

    private static final Pattern FIRST_OPENING =
            Pattern.compile("(?:^|[\\r\\n])[ \\t\\x00\\xEF\\xBB\\xBF]*+(?=" + OPENING + ")");

    /** An array of records, an empty one that is the whole file, or a bracket alone on its line. */
    private static final Pattern DOCUMENT = Pattern.compile("\\[\\s*+([{\\[]|]\\s*+\\z)|[{\\[][ \\t]*+([\\r\\n]|\\z)");

    /** An array that opens with a string is itself a record: a board's rows. */
    private static final Pattern ROWS = Pattern.compile("\\[\\s*+\"");

    private boolean inArray;
    private boolean afterValue;
    private long lineOfLastValue = -1;

    JsonReader(ByteWindow window, ReadOptions options) {
        super(window, /* withinLine= */ false, options);
    }

    /** Whether a file is for this reader and not for that of JSON Lines, by its first record. It consumes nothing. */
    static boolean fits(ByteWindow window) throws IOException {
        String head = window.lookAhead(HEAD_BYTES);
        Matcher first = FIRST_OPENING.matcher(head);
        if (!first.find()) {
            return false;
        }
        return DOCUMENT.matcher(head).region(first.end(), head.length()).lookingAt()
                || new RecordDecoder(window, /* withinLine= */ false, ReadOptions.DEFAULT).spansLines(first.end());
    }

    @Override
    public @Nullable InputRecord next() throws IOException {
        if (!skipToValue()) {
            return null;
        }
        afterValue = !isProse();
        return afterValue ? readRecord() : skipProse();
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
                throw syntaxError(next == ByteWindow.END ? "the array is never closed" : "expected ',' or ']'");
            } else if (next == '[' && !inArray && !startsWith(ROWS) && !isProse()) {
                inArray = true;
                afterValue = false;
            } else {
                markStart();
                return true;
            }
            window.consume(1);
        }
    }

    private int skipSpace() throws IOException {
        int next;
        do {
            next = window.skipBlanks();
        } while (window.skipLineBreak());
        return next;
    }

    /** Whether the next line is a title or a comment: it is outside any array, and does not look like a piece of JSON. */
    private boolean isProse() throws IOException {
        return !inArray
                && window.lineBreaks() != lineOfLastValue
                && "{\"]},:".indexOf(window.peek(0)) < 0
                && !startsWith(OPENING);
    }

    private boolean startsWith(Pattern pattern) throws IOException {
        return pattern.matcher(window.lookAhead(OPENING_BYTES)).lookingAt();
    }

    @Override
    InputRecord recover(InputRecord partial, WrittenBoard.Invalid refusal, int distance) throws IOException {
        if (refusal.reason() != Reason.TOO_LARGE) {
            window.advance(distance);
            throw syntaxError(refusal.message());
        }
        if (!skipBrackets()) {
            throw syntaxError("the record that starts on line " + line() + " never ends");
        }
        return new InputRecord(partial.id(), refusal, partial.fields(), takeSkipped());
    }

    private IOException syntaxError(String cause) {
        return new IOException("not JSON at line " + (lines() + 1) + ", byte " + column() + ": " + cause
                + "; if the file has one record a line, --input-format jsonl reads past broken ones");
    }
}
