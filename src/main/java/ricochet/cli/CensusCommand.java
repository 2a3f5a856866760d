package ricochet.cli;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import ricochet.core.GoalRule;
import ricochet.folder.write.Destination;
import ricochet.folder.write.RunSummary;
import ricochet.game.generate.Range;
import ricochet.job.census.Census;
import ricochet.job.census.CensusJob;
import ricochet.job.census.Grid;
import ricochet.job.census.Totals;
import ricochet.job.options.GameOptions;
import ricochet.support.Failure;
import ricochet.support.Text;

@Command(
        name = "census",
        description = "Solve every board of one size: exact counts, and the hardest boards.",
        footer = {
            "  ./run.sh census --size 5x5 --output out/census",
            "  ./run.sh census --size 6x7 --obstacles 3-6 --goal-rule pass --output out/6x7"
        })
final class CensusCommand extends FolderCommand {
    @Option(
            names = "--size",
            required = true,
            paramLabel = "HxW",
            description = "Height and width, such as 5x5; at most 64 cells.")
    private Grid grid;

    @Option(
            names = "--obstacles",
            paramLabel = "A-B",
            description = "One count of obstacles, or a range. The default is all.")
    private @Nullable String obstacles;

    @Option(names = "--goal-rule", paramLabel = "stop|pass", description = GameOptions.GOAL_RULE_HELP)
    private GoalRule rule = GoalRule.STOP;

    @Option(
            names = "--hardest",
            paramLabel = "N",
            description =
                    "How many of the boards with the most moves to keep for each count of obstacles (default 10).")
    private int hardest = 10;

    @Option(
            names = "--max-layouts",
            paramLabel = "N",
            description = "Refuse a census of more sets of obstacles than this (default 4294967296).")
    private long maxLayouts = 1L << 32;

    /** Null until the census has succeeded. */
    private @Nullable Totals totals;

    @Override
    RunSummary write(Destination destination) throws IOException {
        Census census = new Census(grid, obstacles(), rule, hardest);
        census.requirePossible(maxLayouts);
        CensusJob.Finished finished = new CensusJob(census).run(spark(), destination);
        totals = finished.totals();
        return finished.hardest();
    }

    private Range obstacles() {
        try {
            return obstacles == null ? new Range(0, grid.mostObstacles()) : Census.parseObstacles(obstacles);
        } catch (IllegalArgumentException e) {
            throw Failure.usage("--obstacles: " + e.getMessage());
        }
    }

    @Override
    List<String> summaryLines(RunSummary finished, Duration took) {
        List<String> lines = new ArrayList<>(Objects.requireNonNull(totals).lines(took));
        lines.add("");
        lines.add("Output: " + Text.printable(finished.folder()));
        return lines;
    }

    @Override
    void addJsonFields(Map<String, @Nullable Object> fields) {
        fields.put("census", totals == null ? null : totals.figures());
    }
}
