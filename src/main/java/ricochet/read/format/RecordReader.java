package ricochet.read.format;

import java.io.Closeable;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ricochet.read.record.InputRecord;

/** The records of a file, or of a byte range of one, in order. */
public interface RecordReader extends Closeable {
    /**
     * The next record, or null after the last. Bad input is an invalid record wherever the next one can still be found.
     *
     * @throws IOException if the file can't be read, or reading can't go on after a fault in it
     */
    @Nullable
    InputRecord next() throws IOException;

    /** The byte where the last record starts; -1 if it has no one place. */
    default long offset() {
        return -1;
    }

    /** The line where the last record starts, counted from 1 at the range's first; -1 if the file has no lines. */
    default long line() {
        return -1;
    }

    /** After the last record: what the next range of the file must add to its line numbers. */
    default long lines() {
        return 0;
    }

    /** The top-level fields of the first record once it has been read, with those values that are text. */
    Map<String, @Nullable String> firstRecord();

    /** The bytes taken from storage so far, before any decompression. */
    long bytesRead();
}
