package ricochet.job.prompts;

import java.util.Locale;

/** What a model is asked for. */
public enum Ask {
    /** The moves of a shortest solution. */
    PATH,
    /** Only the number of those moves. */
    COUNT;

    String code() {
        return name().toLowerCase(Locale.ROOT);
    }
}
