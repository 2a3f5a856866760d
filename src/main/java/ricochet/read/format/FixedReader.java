package ricochet.read.format;

import org.jspecify.annotations.Nullable;
import ricochet.read.decode.Window;
import ricochet.read.record.InputRecord;

/** Gives one record that stands for a whole file, or none. */
final class FixedReader extends WindowReader {
    private @Nullable InputRecord record;

    FixedReader(Window window, @Nullable InputRecord record) {
        super(window);
        this.record = record;
    }

    @Override
    public @Nullable InputRecord next() {
        InputRecord next = record;
        record = null;
        markStart();
        return next;
    }
}
