package ricochet.read.record;

import java.io.Closeable;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ricochet.result.Origin;

/** One task's records in order, from any kind of source. A fault that stops the reading is a failure that names the file. */
public interface Records extends Closeable {
    /** The next record, or null after the last.  */
    @Nullable
    InputRecord next();

    /** Where the last record is. */
    Origin origin();

    /** The last record's values for the kept columns. */
    List<@Nullable Object> kept();

    /** What was noticed on the way; complete after the last record. */
    ReadNotes notes();

    /** The records that are left. While one is being handled, {@link #origin()} and {@link #kept()} describe it. */
    default Stream<InputRecord> stream() {
        return Stream.iterate(Optional.ofNullable(next()), Optional::isPresent, last -> Optional.ofNullable(next()))
                .map(Optional::orElseThrow);
    }
}
