package ricochet.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import ricochet.core.Reason;
import ricochet.folder.write.Destination;
import ricochet.folder.write.RunSummary;
import ricochet.game.Game;
import ricochet.game.generate.Density;
import ricochet.game.generate.Recipe;
import ricochet.game.generate.RecipeOptions;
import ricochet.game.generate.Request;
import ricochet.game.generate.Size;
import ricochet.job.generate.DatasetWriter;
import ricochet.job.generate.GenerateJob;
import ricochet.job.options.GameOptions;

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

    @Mixin
    private DatasetOptions dataset;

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
            names = "--unreachable-reasons",
            split = ",",
            paramLabel = "CODE",
            description =
                    "Why boards are unreachable: no_backstop, walled_off, slides_past, out_of_reach. The default is the last two.")
    private List<Reason> reasons = new ArrayList<>();

    @Mixin
    private GameOptions puzzle;

    @Override
    long largestObject() {
        return size.mostCells();
    }

    @Override
    void write(Destination destination) throws IOException {
        Game game = puzzle.game();
        Set<String> given = givenOptions();
        Recipe recipe = game.recipe(new RecipeOptions(
                size, density, uniqueSolution, noDeadEnds, minimal, robots, needsHelper, reasons, given));
        DatasetWriter.Settings settings = dataset.settings(
                puzzle.symbols(), spec.root().commandLine().getParseResult().originalArgs());
        Request request = new Request(recipe, count, settings.seed(), dataset.mix());
        request.requirePossible();
        RunSummary made = new GenerateJob(game, request).run(spark(), settings, destination);
        report(made, made.lines(took()));
    }
}
