package ricochet.cli;

import picocli.CommandLine.Option;
import ricochet.core.GoalRule;
import ricochet.core.Symbols;

/** How boards are played and drawn. */
final class PuzzleOptions {
    @Option(
            names = "--goal-rule",
            paramLabel = "stop|pass",
            description = "Whether the robot must rest on the goal (stop, the default) or only enter it (pass).")
    GoalRule rule = GoalRule.STOP;

    @Option(
            names = "--symbols",
            paramLabel = ".DRG",
            description = "The characters for empty, obstacle, robot and goal, such as .0SF.")
    Symbols symbols = Symbols.STANDARD;
}
