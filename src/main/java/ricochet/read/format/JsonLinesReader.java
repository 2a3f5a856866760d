package ricochet.read.format;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;
import ricochet.read.decode.ByteWindow;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.WrittenBoard;

/**
 * Reads the lines that start in a byte range of a JSON Lines file, each to its end. A line may hold several records; no
 * record goes on past its line, so a broken line never costs another.
 */
final class JsonLinesReader extends JsonRecordReader {
    private final long end;

    JsonLinesReader(ByteWindow window, long end, ReadOptions options) {
        super(window, /* withinLine= */ true, options);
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
        InputRecord record = readRecord();
        skipSeparator();
        return record;
    }

    /** A comma may follow a record, or a backslash and an n, where a line break was escaped once too often. */
    private void skipSeparator() throws IOException {
        int next = window.skipBlanks();
        if (next == ',') {
            window.consume(1);
        } else if (next == '\\' && window.peek(1) == 'n') {
            window.consume(2);
        }
    }

    /** What follows a broken record on its line belongs to it, unless it starts a record of its own. */
    @Override
    InputRecord recover(InputRecord partial, WrittenBoard.Invalid refusal, int distance) throws IOException {
        if (!atBracket() && refusal.reason() != Reason.TOO_LARGE) {
            return skipProse();
        }
        String message = refusal.reason() == Reason.TOO_LARGE
                ? refusal.message()
                : "not JSON at byte " + (column() + distance) + " of the line: " + refusal.message();
        if (refusal.reason() != Reason.TOO_LARGE && ByteWindow.endsLine(window.peek(distance))) {
            message += "; the line is cut off, or its record goes on in the next and needs --input-format json";
        }
        skipBrackets();
        while (" \t,".indexOf(window.peek(0)) >= 0) {
            skipByte();
        }
        skipSeparator();
        window.skipBlanks();
        if (!atBracket()) {
            skipRestOfLine();
        }
        String text = takeSkipped();
        long unread = window.offset() - offset() - distance;
        if (unread > 0 && text.indexOf('{', 1) > 0) {
            message += "; the next " + unread + " bytes of the line were left unread, with any records in them";
        }
        return new InputRecord(
                partial.id(), new WrittenBoard.Invalid(refusal.reason(), message), partial.fields(), text);
    }

    private boolean atBracket() throws IOException {
        return window.peek(0) == '{' || window.peek(0) == '[';
    }
}
