package ricochet.game;

import org.jspecify.annotations.Nullable;
import ricochet.core.GoalRule;

/** The options that choose a game and set it up. An option that was not given is null or false. */
public record GameSettings(
        @Nullable String code,
        @Nullable GoalRule rule,
        @Nullable Long maxStates,
        boolean mustTurn,
        @Nullable String robotField,
        @Nullable String goalField) {
    /** A game and a rule, with every other option at its default. */
    public static GameSettings of(@Nullable String code, GoalRule rule) {
        return new GameSettings(code, rule, null, false, null, null);
    }
}
