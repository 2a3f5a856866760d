package ricochet.read.format;

import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;
import ricochet.read.decode.ByteWindow;
import ricochet.read.decode.Limits;
import ricochet.read.record.InputRecord;

/**
 * The extent of one JSON record, found by its brackets and quotes alone. It works on broken JSON, and in bounded memory
 * on a record of any size or depth.
 */
final class JsonExtent {
    private static final int HEAD_BYTES = 4096;

    private final ByteWindow window;
    private final boolean withinLine;
    private final boolean bracketed;
    private int length;
    private long depth;
    private boolean inString;
    private boolean escaped;
    private boolean tooDeep;
    private boolean closed;

    /** The first bytes of a record that was too long to keep. */
    private byte @Nullable [] head;

    private JsonExtent(ByteWindow window, boolean withinLine) throws IOException {
        this.window = window;
        this.withinLine = withinLine;
        this.bracketed = window.peek(0) == '{' || window.peek(0) == '[';
        boolean found;
        do {
            found = scan();
            if (length > Limits.RECORD_BYTES && head == null) {
                head = Arrays.copyOfRange(window.bytes(), window.position(), window.position() + HEAD_BYTES);
            }
            if (head != null) {
                consume();
            }
        } while (!found && window.fill());
    }

    /** The record at the window's position, up to its closing bracket or else the end of the line. */
    static JsonExtent inLine(ByteWindow window) throws IOException {
        return new JsonExtent(window, true);
    }

    /** The value at the window's position, over any number of lines. */
    static JsonExtent inDocument(ByteWindow window) throws IOException {
        return new JsonExtent(window, false);
    }

    /** Extends the extent over what the window holds; true once its end is found. */
    private boolean scan() {
        byte[] bytes = window.bytes();
        int i = window.position() + length;
        for (; i < window.limit() && !closed && !endsBefore(bytes[i], i); i++) {
            if (bracketed || !withinLine) {
                step(bytes[i]);
            }
        }
        length = i - window.position();
        return closed || i < window.limit();
    }

    private boolean endsBefore(byte b, int index) {
        boolean lineBreak = b == '\n' || b == '\r';
        if (withinLine || inString) {
            return lineBreak;
        }
        return !bracketed && index > window.position() && (lineBreak || b == ' ' || b == ',' || b == ']');
    }

    private void step(byte b) {
        if (inString) {
            inString = escaped || b != '"';
            escaped = !escaped && b == '\\';
        } else if (b == '"') {
            inString = true;
        } else if (b == '{' || b == '[') {
            tooDeep |= ++depth > Limits.DEPTH;
        } else if (b == '}' || b == ']') {
            closed = --depth == 0;
        }
    }

    /** The index in the window after the extent. */
    int end() {
        return window.position() + length;
    }

    /** Whether the record is an object or an array whose brackets never match up. */
    boolean isCutOff() {
        return bracketed && !closed;
    }

    /** The invalid record that stands for this one if it is past a limit, else null. */
    @Nullable
    InputRecord tooLarge(RecordDecoder decoder) throws IOException {
        if (head != null) {
            return decoder.refuse(head, 0, head.length, Reason.TOO_LARGE, Limits.TOO_LONG);
        }
        if (!tooDeep) {
            return null;
        }
        int headEnd = window.position() + Math.min(length, HEAD_BYTES);
        return decoder.refuse(window.bytes(), window.position(), headEnd, Reason.TOO_LARGE, Limits.TOO_DEEP);
    }

    void consume() {
        window.advance(length);
        length = 0;
    }
}
