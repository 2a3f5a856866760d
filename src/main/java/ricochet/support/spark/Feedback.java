package ricochet.support.spark;

import java.util.List;

/** What a job tells the user while it runs. It may be called from any thread. */
public interface Feedback {
    /** A warning, with lines of detail below it. */
    void warn(String message, List<String> details);

    default void warn(String message) {
        warn(message, List.of());
    }

    /** Called again and again while a step runs, with the share of it that is done. */
    void progress(String step, double done);

    void endProgress();
}
