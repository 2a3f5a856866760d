package ricochet.result;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Where a record is in the input.
 *
 * @param offset its first byte, or -1 if the source has no bytes
 * @param line its first line, counted from 1 at {@code splitStart}; -1 if the source has no lines
 * @param splitStart the byte where the task began to read the file
 */
public record Origin(@Nullable String file, long offset, long line, long splitStart) implements Serializable {
    public static final Origin NONE = new Origin(null, -1, -1, 0);

    /** An offset or a line as the tables hold it. */
    static @Nullable Long orNull(long place) {
        return place < 0 ? null : place;
    }

    /** Such as {@code boards.jsonl:7}, as far as it is known. */
    @Override
    public String toString() {
        return (file == null ? "a row" : file) + (line < 0 ? "" : ":" + line);
    }
}
