package ricochet.read.format;

import java.io.IOException;
import ricochet.read.decode.ByteWindow;
import ricochet.read.record.Format;

/** Tells how JSON is laid out from the bytes ahead in a window, without consuming any. */
final class JsonLookahead {
    private static final int MAX_BYTES = 64 << 10;

    private JsonLookahead() {}

    /** JSON or JSON Lines, by the first line that opens a record. A title or a code fence may come before it. */
    static Format format(ByteWindow window) throws IOException {
        int first = skipSpace(window, window.startsWith(0xEF, 0xBB, 0xBF) ? 3 : 0);
        while (!opensRecord(window, first)) {
            int lineEnd = lineEnd(window, first);
            if (lineEnd >= MAX_BYTES || window.peek(lineEnd) == ByteWindow.END) {
                return Format.JSONL;
            }
            first = skipSpace(window, lineEnd);
        }
        int second = skipSpace(window, first + 1);
        boolean alone = window.peek(second) == ByteWindow.END || lineEnd(window, first, second) < second;
        boolean ofRecords = window.peek(first) == '[' && (window.peek(second) == '{' || window.peek(second) == '[');
        return alone || ofRecords ? Format.JSON : Format.JSONL;
    }

    /** Whether an object or an array starts there, and not a title such as {@code [draft]}. */
    static boolean opensRecord(ByteWindow window, int at) throws IOException {
        if (window.peek(at) != '[') {
            return window.peek(at) == '{';
        }
        int second = skipSpace(window, at + 1);
        int next = window.peek(second);
        return next == ByteWindow.END || "{[\"']".indexOf(next) >= 0 || lineEnd(window, at, second) < second;
    }

    /** The distance from the window's position to the first byte from {@code from} on that is not white space. */
    static int skipSpace(ByteWindow window, int from) throws IOException {
        int i = from;
        while (i < MAX_BYTES && " \t\r\n".indexOf(window.peek(i)) >= 0) {
            i++;
        }
        return i;
    }

    /** The distance to the end of the line, or as far as it is worth looking. */
    static int lineEnd(ByteWindow window, int from) throws IOException {
        return lineEnd(window, from, MAX_BYTES);
    }

    private static int lineEnd(ByteWindow window, int from, int stop) throws IOException {
        int i = from;
        while (i < stop && !ByteWindow.endsLine(window.peek(i))) {
            i++;
        }
        return i;
    }
}
