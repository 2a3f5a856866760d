package ricochet.cli;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import ricochet.core.Reason;
import ricochet.core.Tier;
import ricochet.folder.write.Destination;
import ricochet.folder.write.RunSummary;
import ricochet.game.Game;
import ricochet.game.full.FullGame;
import ricochet.game.full.generate.PositionRecipe;
import ricochet.game.generate.Density;
import ricochet.game.generate.Range;
import ricochet.game.generate.Recipe;
import ricochet.game.generate.Request;
import ricochet.game.generate.Size;
import ricochet.game.solo.generate.BoardRecipe;
import ricochet.job.generate.DatasetFiles;
import ricochet.job.generate.Export;
import ricochet.job.generate.ExportOrder;
import ricochet.job.generate.GenerateJob;
import ricochet.job.generate.SplitShares;
import ricochet.job.options.GameOptions;
import ricochet.support.Failure;

@Command(name = "generate", description = "Make a dataset of boards to order, with their answers and difficulty.")
final class GenerateCommand extends FolderCommand {
    private static final List<String> ONLY_SOLO = List.of(
            "--density",
            "--tiers",
            "--unique-solution",
            "--no-dead-ends",
            "--unreachable",
            "--unreachable-reasons",
            "--symbols");
    private static final List<String> ONLY_ROBOTS = List.of("--robots", "--needs-helper");

    @Option(names = "--count", required = true, paramLabel = "N", description = "How many boards.")
    private long count;

    @Option(
            names = "--size",
            paramLabel = "HxW",
            defaultValue = "16x16",
            description = "Height and width, such as 16x16 (the default) or 5-20x5-20.")
    private Size size;

    @Option(
            names = "--density",
            paramLabel = "A-B",
            description = "The share of obstacles: 0.05-0.3 by default, and free with --moves or --tiers.")
    private @Nullable Density density;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same boards (default 0).")
    private long seed;

    @Option(names = "--moves", paramLabel = "A-B", description = "Equally many boards for each of these move counts.")
    private @Nullable Range moves;

    @Option(
            names = "--tiers",
            split = ",",
            paramLabel = "NAME",
            description = "Equally many boards for each of these tiers: easy, medium, hard, expert.")
    private List<Tier> tiers = new ArrayList<>();

    @Option(names = "--unique-solution", description = "Only boards with exactly one shortest solution.")
    private boolean uniqueSolution;

    @Option(names = "--no-dead-ends", description = "Only boards whose goal can be reached from every stop.")
    private boolean noDeadEnds;

    @Option(names = "--minimal", description = "Only boards that need every obstacle: for games, not for benchmarks.")
    private boolean minimal;

    @Option(names = "--robots", paramLabel = "N", description = "With --game robots: how many (default 4).")
    private int robots = PositionRecipe.USUAL_ROBOTS;

    @Option(
            names = "--needs-helper",
            description = "With --game robots: only positions whose shortest solutions move another robot.")
    private boolean needsHelper;

    @Option(
            names = "--unreachable",
            paramLabel = "SHARE",
            description = "The share of unreachable boards, such as 0.2.")
    private @Nullable BigDecimal unreachable;

    @Option(
            names = "--unreachable-reasons",
            split = ",",
            paramLabel = "CODE",
            description = "Of no_backstop, walled_off, slides_past and out_of_reach; by default the last two.")
    private List<Reason> reasons = new ArrayList<>();

    @Option(names = "--splits", paramLabel = "80/10/10", description = "Percentages for train, validation and test.")
    private @Nullable SplitShares splits;

    @Option(names = "--export", paramLabel = "jsonl|text", description = "Also write the boards to DIR/boards.")
    private @Nullable Export export;

    @Option(
            names = "--order",
            paramLabel = "random|moves",
            description = "The order of exported boards (default random).")
    private ExportOrder order = ExportOrder.RANDOM;

    @Mixin
    private GameOptions puzzle;

    @Override
    long largestObject() {
        return size.mostCells();
    }

    @Override
    RunSummary write(Destination destination) throws IOException {
        Game game = puzzle.game();
        Recipe recipe = game instanceof FullGame full ? positions(full) : boards(game);
        if (order != ExportOrder.RANDOM && export == null) {
            throw Failure.usage("--order " + order
                    + " needs --export: it orders the exported boards, and results stay in random order");
        }
        Request request = new Request(recipe, count, seed, moves, tiers, unreachable);
        DatasetFiles files = new DatasetFiles(game, splits, export, order, puzzle.symbols);
        List<String> arguments = spec.root().commandLine().getParseResult().originalArgs();
        request.requirePossible();
        return new GenerateJob(request, files, destination, arguments).run(spark());
    }

    private Recipe boards(Game game) {
        refuse(ONLY_ROBOTS, "is for --game robots");
        if (unreachable == null) {
            refuse(List.of("--unreachable-reasons"), "needs an --unreachable share");
        }
        return new BoardRecipe(size, density, game.rule(), uniqueSolution, noDeadEnds, minimal, reasons);
    }

    private Recipe positions(FullGame game) {
        refuse(ONLY_SOLO, "means nothing with --game robots");
        if (export == Export.TEXT) {
            throw Failure.usage("--export text can't draw the walls of --game robots; use --export jsonl");
        }
        return new PositionRecipe(size, robots, needsHelper, minimal, game.maxStates());
    }

    private void refuse(List<String> options, String why) {
        for (String option : options) {
            if (spec.commandLine().getParseResult().hasMatchedOption(option)) {
                throw Failure.usage(option + " " + why);
            }
        }
    }
}
