package ricochet.job.census;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.apache.spark.api.java.JavaRDD;
import ricochet.core.Symbols;
import ricochet.folder.FinishedFolder;
import ricochet.folder.FolderSet;
import ricochet.folder.Manifest;
import ricochet.folder.Statistics;
import ricochet.folder.Table;
import ricochet.folder.write.Destination;
import ricochet.folder.write.OutputFolder;
import ricochet.folder.write.ResultTable;
import ricochet.folder.write.ResultsWriter;
import ricochet.folder.write.RunSummary;
import ricochet.folder.write.Staging;
import ricochet.folder.write.TaskResults;
import ricochet.game.Game;
import ricochet.game.generate.Range;
import ricochet.render.TaskScript;
import ricochet.result.CensusRow;
import ricochet.result.ResultRow;
import ricochet.result.Tally;
import ricochet.support.Json;
import ricochet.support.Numbers;
import ricochet.support.spark.Feedback;
import ricochet.support.spark.JavaSerialization;
import ricochet.support.spark.Spark;

/** {@code census}: counts the boards, checks the count, and writes it with the hardest boards as a folder. */
public record CensusJob(Census census) implements Serializable {
    /** The counts of every board, although only the hardest are the folder's results. */
    public record Finished(SortedMap<Integer, Tally> byObstacles, RunSummary summary) {}

    public Finished run(Spark spark, Destination destination) throws IOException {
        ObjectNode options = Json.object().put("size", census.grid().toString());
        options.put("obstacles", census.obstacles().toString()).put("hardest", census.hardest());
        Manifest.Start run = new Manifest.Start(Manifest.CENSUS, census.game(), options, List.of(), List.of());
        OutputFolder folder = new OutputFolder(spark, destination, List.of(Table.CENSUS.folder(), TaskScript.NAME));
        return folder.replace(run, staging -> write(spark, staging, folder), done -> done.summary.counts());
    }

    private Finished write(Spark spark, Staging staging, OutputFolder folder) throws IOException {
        List<Subtotal> totals = count(spark, staging);
        totals.forEach(census::requireComplete);
        writeHardest(spark, staging, totals);

        List<CensusRow> rows = totals.stream()
                .flatMap(total -> total.counts().rows(total.obstacles()).stream())
                .toList();
        SortedMap<Integer, Tally> byObstacles =
                CensusRow.byObstacles(rows, census.grid().toString());
        Tally tally = Tally.sum(byObstacles.values());
        ResultsWriter.writeStatistics(staging, tally, census.game());
        staging.write(files -> {
            files.writeTable(new Statistics.Contents<>(Table.CENSUS, CensusRow.COLUMNS, rows));
            files.writeText(TaskScript.NAME, TaskScript.text());
        });
        return new Finished(byObstacles, new RunSummary(census.game(), tally, folder.toString()));
    }

    /**
     * Each task commits its totals as a small file. So a task counts once however often it is run, and an executor that
     * is lost takes none of its finished work with it.
     */
    private List<Subtotal> count(Spark spark, Staging staging) throws IOException {
        int tasks = census.tasks(spark.context().defaultParallelism());
        JavaRDD<Integer> numbers = JavaSerialization.numberedTasks(spark.context(), tasks);
        try (Closeable step = spark.describe("Counting")) {
            return staging.write(numbers, (number, files) -> census.count(number.next(), tasks), Subtotal::addAll);
        }
    }

    private void writeHardest(Spark spark, Staging staging, List<Subtotal> totals) throws IOException {
        JavaRDD<ResultRow> results = JavaSerialization.batches(spark.context(), totals, Grid.MAX_CELLS)
                .flatMap(List::iterator)
                .flatMap(this::solveHardest);
        try (Closeable step = spark.describe("Writing")) {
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

    /** Warns if two parts of a census have counted the same boards, since every sum over them would be wrong without a sign. */
    public static void warnOfOverlap(FolderSet folders, Feedback feedback) {
        Map<String, FinishedFolder> countedBy = new HashMap<>();
        for (FinishedFolder folder : folders.having(Table.CENSUS).folders()) {
            String size = folder.manifest().option("size").asText();
            Range range = Range.parse(folder.manifest().option("obstacles").asText());
            for (int obstacles = range.min(); obstacles <= range.max(); obstacles++) {
                String boards = size + " with " + Numbers.count(obstacles, "obstacle");
                FinishedFolder earlier = countedBy.put(boards, folder);
                if (earlier != null) {
                    feedback.warn(earlier + " and " + folder + " both count the boards of " + boards
                            + ", so every sum has them twice");
                    return;
                }
            }
        }
    }
}
