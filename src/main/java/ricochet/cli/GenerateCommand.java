package ricochet.cli;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import ricochet.core.Reason;
import ricochet.core.Tier;
import ricochet.folder.SplitShares;
import ricochet.folder.write.Destination;
import ricochet.folder.write.RunSummary;
import ricochet.game.Game;
import ricochet.game.generate.Density;
import ricochet.game.generate.Range;
import ricochet.game.generate.Recipe;
import ricochet.game.generate.RecipeOptions;
import ricochet.game.generate.Request;
import ricochet.game.generate.Size;
import ricochet.job.generate.Export;
import ricochet.job.generate.GenerateJob;
import ricochet.job.options.GameOptions;
import ricochet.support.Failure;

@Command(
        name = "generate",
        description = "Make a dataset of boards to order, with their answers and difficulty.",
        footer = {
            "  ./run.sh generate --count 1000 --moves 1-20 --splits 80/10/10 --output out/dataset",
            "  ./run.sh generate --game robots --count 20 --moves 3-12 --export jsonl --output out/robots"
        })
final class GenerateCommand extends FolderCommand {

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
    private @Nullable Integer robots;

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
            description =
                    "Why those are unreachable: no_backstop, walled_off, slides_past, out_of_reach. The default is the last two.")
    private List<Reason> reasons = new ArrayList<>();

    @Option(names = "--splits", paramLabel = "80/10/10", description = "Percentages for train, validation and test.")
    private @Nullable SplitShares splits;

    @Option(names = "--export", paramLabel = "jsonl|text", description = "Also write the boards to DIR/boards.")
    private Export.@Nullable Form export;

    @Option(
            names = "--order",
            paramLabel = "random|moves",
            description = "The order of exported boards (default random).")
    private Export.Order order = Export.Order.RANDOM;

    @Mixin
    private GameOptions puzzle;

    @Override
    long largestObject() {
        return size.mostCells();
    }

    @Override
    RunSummary write(Destination destination) throws IOException {
        Game game = puzzle.game();
        Recipe recipe = game.recipe(recipeOptions());
        if (order != Export.Order.RANDOM && export == null) {
            throw Failure.usage(
                    "--order moves needs --export: it orders the exported boards, and results stay in random order");
        }
        Request request = new Request(recipe, count, seed, moves, tiers, unreachable);
        request.requirePossible();
        Export files = export == null ? null : new Export(export, order, puzzle.symbols());
        List<String> arguments = spec.root().commandLine().getParseResult().originalArgs();
        return new GenerateJob(game, request, splits, files, arguments).run(spark(), destination);
    }

    private RecipeOptions recipeOptions() {
        Set<String> given = spec.commandLine().getParseResult().matchedOptions().stream()
                .map(OptionSpec::longestName)
                .collect(Collectors.toSet());
        return new RecipeOptions(
                size,
                density,
                uniqueSolution,
                noDeadEnds,
                minimal,
                robots,
                needsHelper,
                reasons,
                export == Export.Form.TEXT,
                given);
    }
}
