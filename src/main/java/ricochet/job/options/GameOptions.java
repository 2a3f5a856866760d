package ricochet.job.options;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import ricochet.core.GoalRule;
import ricochet.core.Symbols;
import ricochet.game.Game;
import ricochet.game.GameSettings;
import ricochet.game.Games;

/** How boards are played and drawn. */
public final class GameOptions {
    public static final String GOAL_RULE_HELP =
            "Whether the robot must rest on the goal (stop, the default) or only enter it (pass).";

    @Option(
            names = "--game",
            paramLabel = "solo|robots",
            description = "One robot (solo, the default), or several and walls between cells.")
    private @Nullable String code;

    @Option(names = "--goal-rule", paramLabel = "stop|pass", description = GOAL_RULE_HELP)
    private @Nullable GoalRule rule;

    @Option(
            names = "--max-states",
            paramLabel = "N",
            description = "With --game robots: a search that needs more states ends as undecided.")
    private @Nullable Long maxStates;

    @Option(
            names = "--must-turn",
            description = "With --game robots: the robot must turn on its way, unless a position says otherwise.")
    private boolean mustTurn;

    @Option(
            names = "--symbols",
            paramLabel = ".DRG",
            description = "The characters for empty, obstacle, robot and goal, such as .0SF.")
    private Symbols symbols = Symbols.STANDARD;

    public Symbols symbols() {
        return symbols;
    }

    public Game game() {
        return game(null, null);
    }

    Game game(@Nullable String robotField, @Nullable String goalField) {
        return Games.of(new GameSettings(code, rule, maxStates, mustTurn, robotField, goalField));
    }
}
