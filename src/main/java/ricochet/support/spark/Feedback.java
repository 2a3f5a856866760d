package ricochet.support.spark;

import java.util.List;

/** Where a job's warnings go. It may be called from any thread. */
@FunctionalInterface
public interface Feedback {
    /** A warning, with lines of detail below it. */
    void warn(String message, List<String> details);

    default void warn(String message) {
        warn(message, List.of());
    }
}
