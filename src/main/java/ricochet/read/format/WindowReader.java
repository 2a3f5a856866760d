package ricochet.read.format;

import java.io.IOException;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import ricochet.read.decode.Window;

/** A reader of text, which it sees through a {@link Window}. {@link Readers} opens them. */
public abstract class WindowReader implements RecordReader {
    final Window window;
    private long offset;
    private long line;
    private @Nullable List<String> firstFields;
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
    public final List<String> firstFields() {
        return firstFields == null ? List.of() : firstFields;
    }

    @Override
    public final long bytesRead() {
        return bytesRead.getAsLong();
    }

    final RecordReader counting(LongSupplier bytes) {
        bytesRead = bytes;
        return this;
    }

    final void noteFields(List<String> names) {
        firstFields = names;
    }

    /** Takes note of the record between the window's position and {@code end}, if it is the first. */
    final void noteFields(RecordDecoder decoder, int end) throws IOException {
        if (firstFields == null) {
            firstFields = decoder.fieldNames(window.bytes(), window.position(), end);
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
