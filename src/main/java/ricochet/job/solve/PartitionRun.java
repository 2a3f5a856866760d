package ricochet.job.solve;

import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ricochet.result.Tally;
import ricochet.support.Failure;

/**
 * What an incremental run did with one partition.
 *
 * @param name the partition's path below the input and the output
 * @param counts gives null if it failed before anything was counted; those of an unchanged one are read from its folder
 * @param failure null unless it failed
 */
public record PartitionRun(
        String name,
        String output,
        State state,
        Supplier<@Nullable Tally> counts,
        @Nullable Failure failure) {

    /** Whether its results are new, the same as before, or missing or out of date. */
    public enum State {
        SOLVED,
        UNCHANGED,
        FAILED;

        public String code() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
