package ricochet.read.record;

import java.io.Closeable;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One task's records in order, from any kind of source. A fault that stops the reading is a failure that names the file. */
public interface Records extends Closeable {
    /** The next record, or null after the last.  */
    @Nullable
    InputRecord next();

    /** What was noticed on the way; complete after the last record. */
    ReadNotes notes();

    /** The records that are left. */
    default Stream<InputRecord> stream() {
        return Stream.generate(this::next).takeWhile(Objects::nonNull);
    }
}
