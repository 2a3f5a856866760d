package ricochet.read.decode;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The part of a stream that is in memory, with a count of the lines that have been consumed.
 *
 * <p>Most methods take a distance from the current position, which stays valid until bytes are consumed. An index into
 * {@link #bytes()} is valid only until more is read, because reading may move the bytes.
 */
public final class ByteWindow extends InputStream {
    public static final int END = -1;

    /** Small enough to stay in the processor's cache while it is scanned. */
    private static final int USUAL_SIZE = 256 << 10;

    private static final int MAX_SIZE = Limits.RECORD_BYTES + USUAL_SIZE;

    private byte[] bytes = new byte[8 << 10];
    private int position;
    private int limit;

    private final InputStream in;
    private boolean exhausted;

    /** Damage that a look ahead has met. It is thrown once the bytes before it are not enough. */
    private @Nullable CorruptFileException damage;

    /** The offset in the stream of the buffer's first byte. */
    private long base;

    private long lineBreaks;
    private long lineStart;

    /** The offset of the last CR, so that an LF after it is not counted as another line break. */
    private long lastReturn = Long.MIN_VALUE;

    /** At the start of a file. */
    public ByteWindow(InputStream in) {
        this.in = in;
    }

    /**
     * Opens a window at the first line that starts after {@code offset}, which is where the stream stands. Lines are
     * counted from there. If no line starts before {@code end}, then {@link #lineStart()} is at least {@code end}.
     */
    public static ByteWindow atNextLine(InputStream in, long offset, long end) throws IOException {
        ByteWindow window = new ByteWindow(in);
        window.base = offset;
        window.skipRestOfLine(end);
        if (!window.skipLineBreak()) {
            window.lineStart = Long.MAX_VALUE;
        }
        window.lineBreaks = 0;
        return window;
    }

    public static boolean endsLine(int c) {
        return c == '\n' || c == '\r' || c == END;
    }

    /** The buffer, for the scanners. The bytes from {@link #position()} to {@link #limit()} have not been consumed yet. */
    public byte[] bytes() {
        return bytes;
    }

    public int position() {
        return position;
    }

    public int limit() {
        return limit;
    }

    /** The text of so many bytes, which have been peeked at. */
    public String text(int length) throws CharacterCodingException {
        String text = new String(bytes, position, length, StandardCharsets.UTF_8);
        // The strict decoder is slower, and differs only where the lenient one has put this character.
        if (text.indexOf('\uFFFD') >= 0) {
            StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes, position, length));
        }
        return text;
    }

    public long offset() {
        return base + position;
    }

    /** Line breaks consumed so far. */
    public long lineBreaks() {
        return lineBreaks;
    }

    /** The offset at which the current line began. */
    public long lineStart() {
        return lineStart;
    }

    /** The byte at this distance from the position, or {@link #END}. */
    public int peek(int ahead) throws IOException {
        while (position + ahead >= limit) {
            if (!fill()) {
                return END;
            }
        }
        return bytes[position + ahead] & 0xFF;
    }

    /** The distance to the end of the line, or one more than {@code most} if it is further. */
    public int lineLength(int most) throws IOException {
        int length = 0;
        while (length <= most && !endsLine(peek(length))) {
            length++;
        }
        return length;
    }

    /** Reads ahead until the window holds so many bytes, or all that there are before the end or any damage. Gives their number. */
    public int prefetch(int count) throws IOException {
        try {
            peek(count);
        } catch (CorruptFileException e) {
            damage = e;
        }
        return Math.min(count, limit - position);
    }

    /** A character for each of the next bytes, as {@link #prefetch} finds them. */
    public String lookAhead(int count) throws IOException {
        int found = prefetch(count);
        return new String(bytes, position, found, StandardCharsets.ISO_8859_1);
    }

    /** Reads more, keeping what is not consumed; false at the end of the stream. */
    private boolean fill() throws IOException {
        if (damage != null) {
            throw damage;
        }
        if (exhausted) {
            return false;
        }
        if (limit == bytes.length) {
            makeRoom();
        }
        // The JDK copies each read through native memory of the same size, so reads stay modest.
        int count = in.read(bytes, limit, Math.min(bytes.length - limit, USUAL_SIZE));
        exhausted = count < 0;
        limit += Math.max(count, 0);
        return !exhausted;
    }

    private void makeRoom() {
        int kept = limit - position;
        if (bytes.length < USUAL_SIZE || (kept > bytes.length / 2 && bytes.length < MAX_SIZE)) {
            int doubled = bytes.length * 2;
            bytes = Arrays.copyOfRange(
                    bytes, position, position + (doubled < Limits.RECORD_BYTES ? doubled : MAX_SIZE));
        } else {
            System.arraycopy(bytes, position, bytes, 0, kept);
        }
        base += position;
        position = 0;
        limit = kept;
    }

    /** Consumes bytes that hold no line break. */
    public void consume(int count) {
        position += count;
    }

    /** Consumes bytes that may hold line breaks. */
    public void advance(int count) {
        for (int end = position + count; position < end; position++) {
            byte b = bytes[position];
            if (b == '\r' || b == '\n') {
                lineBreaks += b == '\n' && lastReturn == offset() - 1 ? 0 : 1;
                lastReturn = b == '\r' ? offset() : lastReturn;
                lineStart = offset() + 1;
            }
        }
    }

    /** Consumes an LF, CRLF or CR if one is next. */
    public boolean skipLineBreak() throws IOException {
        int next = peek(0);
        if (next != '\n' && next != '\r') {
            return false;
        }
        advance(next == '\r' && peek(1) == '\n' ? 2 : 1);
        return true;
    }

    /** Consumes a UTF-8 byte-order mark if one is next. */
    public boolean skipByteOrderMark() throws IOException {
        boolean found = peek(0) == 0xEF && peek(1) == 0xBB && peek(2) == 0xBF;
        position += found ? 3 : 0;
        return found;
    }

    /** Consumes spaces, tabs, byte-order marks and the NULs of a truncated log, and gives the byte after them. */
    public int skipBlanks() throws IOException {
        while (true) {
            int next = peek(0);
            if (next == ' ' || next == '\t' || next == 0) {
                position++;
            } else if (next != 0xEF || !skipByteOrderMark()) {
                return next;
            }
        }
    }

    /** Consumes the rest of the line but not its break, going no further than the offset {@code stop}. */
    public void skipRestOfLine(long stop) throws IOException {
        while (offset() < stop && !endsLine(peek(0))) {
            position++;
        }
    }

    /** Read as a stream, the window counts no lines. */
    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        if (peek(0) == END) {
            return END;
        }
        int count = Math.min(length, limit - position);
        System.arraycopy(bytes, position, target, offset, count);
        position += count;
        return count;
    }

    @Override
    public int read() throws IOException {
        return peek(0) == END ? END : bytes[position++] & 0xFF;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
