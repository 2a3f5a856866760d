package ricochet.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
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
import ricochet.job.options.GameOptions;
import ricochet.render.AlignedTable;
import ricochet.render.CensusTable;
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

    @Option(names = "--obstacles", paramLabel = "A-B", description = "A count of obstacles, or a range (default all).")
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

    CensusCommand() {
        ownFields.putNull("census");
    }

    @Override
    void write(Destination destination) throws IOException {
        Range counts = obstacles == null ? new Range(0, grid.mostObstacles()) : obstacles;
        Census census = new Census(grid, counts, rule, hardest);
        census.requirePossible(maxLayouts);
        CensusJob.Finished finished = new CensusJob(census).run(spark(), destination);
        RunSummary summary = finished.summary();
        ownFields.putPOJO("census", CensusTable.figures(finished.byObstacles()));
        String seconds = Numbers.tenths(took().toMillis() / 1000.0);
        List<String> lines = new ArrayList<>();
        lines.addAll(List.of(Numbers.count(summary.tally().records(), "board") + " in " + seconds + " s", ""));
        lines.addAll(AlignedTable.lines(CensusTable.HEADER, CensusTable.rows(finished.byObstacles())));
        lines.addAll(List.of("", "Output: " + Text.printable(summary.folder())));
        report(summary, lines);
    }
}
