package ricochet.read.record;

import java.io.Closeable;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.result.Origin;
import ricochet.result.Result;

/** One task's records, in order. A fault that stops the reading is a failure that names the file. */
public interface Records extends Closeable {
    /** The next record, or null after the last. Its kept values start with the game's fields. */
    @Nullable
    InputRecord next();

    /** Where the last record is. */
    Origin origin();

    /** The last record's values for the kept columns. */
    List<@Nullable Object> kept();

    /** What is known to be wrong with the last record in any game, such as what an earlier run said of it. */
    default @Nullable Result rejected() {
        return null;
    }

    /** What was noticed on the way; complete after the last record. */
    ReadNotes notes();
}
