package ricochet.job.census;

import java.io.IOException;
import java.io.Serializable;
import java.time.Instant;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import ricochet.core.Symbols;
import ricochet.folder.Manifest;
import ricochet.folder.Table;
import ricochet.folder.write.Destination;
import ricochet.folder.write.OutputFolder;
import ricochet.folder.write.ResultTable;
import ricochet.folder.write.ResultsWriter;
import ricochet.folder.write.RunSummary;
import ricochet.folder.write.Staging;
import ricochet.folder.write.TaskResults;
import ricochet.game.Game;
import ricochet.render.TaskScript;
import ricochet.result.ResultRow;
import ricochet.result.Tally;
import ricochet.support.spark.JavaSerialization;
import ricochet.support.spark.Progress;
import ricochet.support.spark.Spark;

/** {@code census}: counts the boards, checks the count, and writes it with the hardest boards as a folder. */
public record CensusJob(Census census) implements Serializable {

    /** The counts of every board, although only the hardest are the folder's results. */
    public record Finished(SortedMap<Integer, Tally> byObstacles, RunSummary summary) {}

    public Finished run(Spark spark, Destination destination) throws IOException {
        Game game = census.game();
        Manifest.Start start =
                new Manifest.Start(Manifest.CENSUS, game, options(destination), List.of(), Instant.now());
        OutputFolder folder = new OutputFolder(spark, destination, List.of(Table.CENSUS.folder(), TaskScript.NAME));
        return folder.replace(
                staging -> {
                    Totals totals = count(spark, staging);
                    totals.subtotals().forEach(census::requireComplete);
                    writeHardest(spark, staging, totals);
                    SortedMap<Integer, Tally> byObstacles = totals.byObstacles(census.grid());
                    Tally tally = Tally.sum(byObstacles.values());
                    ResultsWriter.writeStatistics(staging, tally, game);
                    staging.write(files -> {
                        files.writeTable(totals.table());
                        files.writeText(TaskScript.NAME, TaskScript.text());
                    });
                    return new Finished(byObstacles, new RunSummary(game, tally, folder.toString()));
                },
                finished -> start.finish(spark, finished.summary().tally()));
    }

    /**
     * Each task commits its totals as a small file. So a task counts once however often it is run, and an executor that
     * is lost takes none of its finished work with it.
     */
    private Totals count(Spark spark, Staging staging) throws IOException {
        int tasks = census.tasks(spark.context().defaultParallelism());
        JavaRDD<Integer> numbers = JavaSerialization.tasks(
                spark.context(), IntStream.range(0, tasks).boxed().toList(), task -> List.of());
        try (Progress progress = spark.trackEvenTasks("Counting")) {
            return staging.write(numbers, (number, files) -> census.count(number.next(), tasks), Totals::add);
        }
    }

    private void writeHardest(Spark spark, Staging staging, Totals totals) throws IOException {
        JavaRDD<ResultRow> results = JavaSerialization.tasks(spark.context(), List.of(totals), task -> List.of())
                .flatMap(all -> all.subtotals().iterator())
                .flatMap(this::solveHardest);
        try (Progress progress = spark.track("Writing")) {
            ResultTable table = ResultTable.ofGenerated(census.game());
            ResultsWriter.writeRows(spark, staging, TaskResults.of(results), table, null);
        }
    }

    private Iterator<ResultRow> solveHardest(Subtotal subtotal) {
        Game.Engine engine = census.game().engine(Symbols.STANDARD, /* metrics= */ true, () -> {});
        return subtotal.hardest().boards(census.grid(), census.rule()).stream()
                .map(board -> ResultRow.of(board.canonicalId(), engine.solve(board.toString())))
                .iterator();
    }

    private Map<String, Object> options(Destination destination) {
        Map<String, Object> options = new LinkedHashMap<>();
        options.put("size", census.grid().toString());
        options.put("obstacles", census.obstacles().toString());
        options.put("hardest", census.hardest());
        options.put("overwrite", destination.overwrite());
        return options;
    }
}
