package ricochet.job.generate;

import java.util.Locale;

/** The order of exported boards. The rows of {@code results} are always in the random one. */
public enum ExportOrder {
    RANDOM,
    /** By moves, then by {@link Entry#difficulty()}. */
    MOVES;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
