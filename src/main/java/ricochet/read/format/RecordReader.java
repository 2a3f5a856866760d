package ricochet.read.format;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ricochet.read.decode.ByteWindow;
import ricochet.read.record.InputRecord;

/** The records of a file, or of a byte range of one, in order. {@link Readers} opens the right kind of reader. */
public abstract class RecordReader implements Closeable {
    final ByteWindow window;
    Map<String, @Nullable String> firstRecord = Map.of();
    final List<String> columns = new ArrayList<>();
    private long offset;
    private long line;

    RecordReader(ByteWindow window) {
        this.window = window;
    }

    /**
     * The next record, or null after the last. Bad input is an invalid record wherever the next one can still be found.
     *
     * @throws IOException if the file can't be read, or reading can't go on after a fault in it
     */
    public abstract @Nullable InputRecord next() throws IOException;

    /** The byte where the last record starts. */
    public final long offset() {
        return offset;
    }

    /** The line where the last record starts, counted from 1 at the start of the range. */
    public final long line() {
        return line;
    }

    /** The line breaks read so far. After the last record, the next range of the file must add these to its line numbers. */
    public final long lines() {
        return window.lineBreaks();
    }

    /** The top-level fields of the first record once it has been read, with those values that are text. */
    public final Map<String, @Nullable String> firstRecord() {
        return firstRecord;
    }

    /** The names in the file's header, if its format has one. */
    public final List<String> columns() {
        return columns;
    }

    /** Notes that the next record starts at the window's position. */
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
