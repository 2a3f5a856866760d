package ricochet.core;

import java.util.Locale;

/** What it takes to reach the goal. Under either rule play ends there. */
public enum GoalRule {
    /** The robot must come to rest on the goal; sliding across it does not count. */
    STOP,
    /** A slide that enters the goal ends there. */
    PASS;

    private final String code = name().toLowerCase(Locale.ROOT);

    /**
     * Reads {@code stop} or {@code pass}, in any letter case.
     *
     * @throws IllegalArgumentException for any other text
     */
    public static GoalRule of(String code) {
        for (GoalRule rule : values()) {
            if (rule.code.equalsIgnoreCase(code)) {
                return rule;
            }
        }
        throw new IllegalArgumentException("the goal rule must be 'stop' or 'pass', not '" + code + "'");
    }

    /** The name used in options and tables. */
    public String code() {
        return code;
    }
}
