package ricochet.game;

import java.util.Locale;
import java.util.Objects;
import ricochet.game.full.FullGame;
import ricochet.game.solo.SoloGame;
import ricochet.support.Failure;

/** The list of games. No other class of a job names one. */
public final class Games {
    private Games() {}

    /** A usage failure if there is no such game, or if the settings do not fit it. */
    public static Game of(GameSettings settings) {
        String code = Objects.requireNonNullElse(settings.code(), SoloGame.CODE);
        return switch (code.toLowerCase(Locale.ROOT)) {
            case SoloGame.CODE -> SoloGame.of(settings);
            case FullGame.CODE -> FullGame.of(settings);
            default -> throw Failure.usage("--game must be solo or robots, not '" + code + "'");
        };
    }
}
