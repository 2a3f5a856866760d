package ricochet.cli;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import ricochet.core.GoalRule;
import ricochet.core.Status;
import ricochet.folder.write.Destination;
import ricochet.folder.write.RunSummary;
import ricochet.game.generate.Range;
import ricochet.job.census.Census;
import ricochet.job.census.CensusJob;
import ricochet.job.census.Grid;
import ricochet.job.options.GameOptions;
import ricochet.render.AlignedTable;
import ricochet.render.CensusTable;
import ricochet.result.Tally;
import ricochet.support.Numbers;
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
    private @Nullable Range obstacles;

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

    /** Empty until the census has succeeded. */
    private final SortedMap<Integer, Tally> byObstacles = new TreeMap<>();

    @Override
    RunSummary write(Destination destination) throws IOException {
        Range counts = obstacles == null ? new Range(0, grid.mostObstacles()) : obstacles;
        Census census = new Census(grid, counts, rule, hardest);
        census.requirePossible(maxLayouts);
        CensusJob.Finished finished = new CensusJob(census).run(spark(), destination);
        byObstacles.putAll(finished.byObstacles());
        return finished.summary();
    }

    @Override
    List<String> summaryLines(RunSummary finished, Duration took) {
        List<String> lines = new ArrayList<>();
        lines.add(Numbers.count(finished.tally().records(), "board") + " in " + Numbers.tenths(took.toMillis() / 1000.0)
                + " s");
        lines.add("");
        lines.addAll(AlignedTable.lines(CensusTable.HEADER, CensusTable.rows(byObstacles)));
        lines.add("");
        lines.add("Output: " + Text.printable(finished.folder()));
        return lines;
    }

    @Override
    void addJsonFields(Map<String, @Nullable Object> fields) {
        List<Map<String, ?>> census = new ArrayList<>();
        byObstacles.forEach((obstacleCount, tally) -> {
            Map<String, @Nullable Number> figures = new LinkedHashMap<>();
            figures.put("obstacles", obstacleCount);
            figures.put("boards", tally.records());
            figures.put("unreachable", tally.count(Status.UNREACHABLE));
            figures.put("unreachable_rate", tally.unreachableRate());
            figures.put("mean_moves", tally.meanMoves());
            figures.put("max_moves", tally.percentile(100));
            census.add(figures);
        });
        fields.put("census", census.isEmpty() ? null : census);
    }
}
