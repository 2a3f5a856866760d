package ricochet.job.generate;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;
import ricochet.folder.Manifest;
import ricochet.folder.write.Destination;
import ricochet.folder.write.OutputFolder;
import ricochet.folder.write.RunSummary;
import ricochet.folder.write.Staging;
import ricochet.game.Game;
import ricochet.game.generate.Request;
import ricochet.render.TaskScript;
import ricochet.result.Tally;
import ricochet.support.spark.Progress;
import ricochet.support.spark.Spark;

/**
 * {@code generate}, for either game: finds the boards, puts them in order and writes the folder.
 *
 * @param arguments the command line, for the dataset card
 */
public record GenerateJob(Request request, DatasetFiles files, Destination destination, List<String> arguments) {
    private static final String CARD = "README.md";

    /** Fewer boards than this are not worth a core, and a file, of their own. */
    private static final int BOARDS_PER_CORE = 20_000;

    private static final int SLOW_BOARDS_PER_CORE = 1_000;

    /** Files of higher numbers would not be in name order. */
    private static final int MAX_FILES = 100_000;

    public RunSummary run(Spark spark) throws IOException {
        Game game = files.game();
        Manifest.Start start = new Manifest.Start("generate", game, options(), List.of(), Instant.now());
        List<String> extras = new ArrayList<>(List.of(CARD, TaskScript.NAME));
        if (files.export() != null) {
            extras.add(DatasetFiles.EXPORT);
        }
        OutputFolder folder = new OutputFolder(spark, destination, extras);
        Tally tally = new Tally();
        folder.replace(staging -> {
            Map<String, Tally> bySplit = writeBoards(spark, staging);
            bySplit.values().forEach(tally::merge);
            staging.writeNoRejects();
            staging.writeStatistics(tally, game);
            staging.write(written -> {
                written.writeText(CARD, card(bySplit).render());
                written.writeText(TaskScript.NAME, TaskScript.text());
            });
            return start.finish(spark, tally);
        });
        return new RunSummary(game, tally, folder.toString());
    }

    private Map<String, Tally> writeBoards(Spark spark, Staging staging) throws IOException {
        try (Candidates candidates = new Candidates(spark, request)) {
            JavaRDD<byte[]> chosen = candidates.search();
            try (Progress progress = spark.track("Writing")) {
                int tasks = writingTasks(spark.context().defaultParallelism());
                if (files.order() == ExportOrder.MOVES) {
                    files.writeExport(staging, Sorting.byMoves(chosen, request, files.game(), tasks));
                }
                return files.writeRows(staging, Sorting.atRandom(chosen, request, tasks));
            }
        }
    }

    private int writingTasks(int cores) {
        long worthwhile = request.count() / (files.game().isSlow() ? SLOW_BOARDS_PER_CORE : BOARDS_PER_CORE);
        return Math.min(MAX_FILES, Math.max(Candidates.fewestTasks(request, request.count()), (int)
                Math.min(cores, worthwhile)));
    }

    private DatasetCard card(Map<String, Tally> bySplit) {
        List<DatasetCard.Split> splits = new ArrayList<>();
        for (String name : SplitShares.NAMES) {
            Tally tally = bySplit.get(name);
            if (tally != null) {
                splits.add(new DatasetCard.Split(name, files.folder(name), tally));
            }
        }
        return new DatasetCard(
                arguments,
                Manifest.currentVersion(),
                request.seed(),
                files.game().rule(),
                splits,
                files.game().columns(true, true));
    }

    private Map<String, @Nullable Object> options() {
        Map<String, @Nullable Object> options = request.options();
        options.putAll(files.options());
        options.put("overwrite", destination.overwrite());
        return options;
    }
}
