package ricochet.support.spark;

import java.time.Duration;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** What a job tells the user while it runs. It may be called from any thread. */
public interface Feedback {
    /** A warning, with lines of detail below it. */
    void warn(String message, List<String> details);

    default void warn(String message) {
        warn(message, List.of());
    }

    /** Called again and again while a step runs, with the share of it that is done, and the time left if that can be told. */
    void progress(String step, double done, @Nullable Duration left);

    void endProgress();

    /** Feedback that shows no progress. */
    static Feedback ofWarnings(BiConsumer<String, List<String>> warnings) {
        return new Feedback() {
            @Override
            public void warn(String message, List<String> details) {
                warnings.accept(message, details);
            }

            @Override
            public void progress(String step, double done, @Nullable Duration left) {}

            @Override
            public void endProgress() {}
        };
    }
}
