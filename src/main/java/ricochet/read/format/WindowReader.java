package ricochet.read.format;

import java.io.IOException;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import ricochet.read.decode.Window;

/** A reader of text, which it sees through a {@link Window}. {@link Readers} opens them. */
public abstract class WindowReader implements RecordReader {
    final Window window;
    private long offset;
    private long line;
    private @Nullable Map<String, @Nullable String> firstRecord;
    private LongSupplier bytesRead = () -> 0;

    WindowReader(Window window) {
        this.window = window;
    }

    @Override
    public final long offset() {
        return offset;
    }

    @Override
    public final long line() {
        return line;
    }

    @Override
    public final long lines() {
        return window.lineBreaks();
    }

    @Override
    public final Map<String, @Nullable String> firstRecord() {
        return firstRecord == null ? Map.of() : firstRecord;
    }

    @Override
    public final long bytesRead() {
        return bytesRead.getAsLong();
    }

    final RecordReader counting(LongSupplier bytes) {
        bytesRead = bytes;
        return this;
    }

    final void noteFirstRecord(Map<String, @Nullable String> fields) {
        firstRecord = fields;
    }

    /** Takes note of the record between the window's position and {@code end}, if it is the first. */
    final void noteFirstRecord(RecordDecoder decoder, int end) throws IOException {
        if (firstRecord == null) {
            firstRecord = decoder.topLevelFields(window.bytes(), window.position(), end);
        }
    }

    final void markStart() {
        markStart(window.offset(), lines() + 1);
    }

    final void markStart(long recordOffset, long recordLine) {
        offset = recordOffset;
        line = recordLine;
    }

    @Override
    public final void close() throws IOException {
        window.close();
    }
}
