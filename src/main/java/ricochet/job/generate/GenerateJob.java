package ricochet.job.generate;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;
import ricochet.core.Symbols;
import ricochet.folder.FolderLayout;
import ricochet.folder.Manifest;
import ricochet.folder.SplitShares;
import ricochet.folder.Table;
import ricochet.folder.write.Destination;
import ricochet.folder.write.OutputFolder;
import ricochet.folder.write.ResultTable;
import ricochet.folder.write.ResultsWriter;
import ricochet.folder.write.RunSummary;
import ricochet.folder.write.Staging;
import ricochet.folder.write.TaskResults;
import ricochet.game.Game;
import ricochet.game.generate.Request;
import ricochet.game.generate.Size;
import ricochet.render.TaskScript;
import ricochet.render.board.TextDrawing;
import ricochet.result.DisplayRow;
import ricochet.result.ResultRow;
import ricochet.result.SolvedPuzzle;
import ricochet.result.Tally;
import ricochet.support.Failure;
import ricochet.support.spark.Feedback;
import ricochet.support.spark.Progress;
import ricochet.support.spark.Spark;

/**
 * {@code generate}: finds the boards, puts them in order and writes the folder.
 *
 * @param arguments the command line, for the dataset's card
 */
public record GenerateJob(
        Game game,
        Request request,
        @Nullable SplitShares splits,
        @Nullable Export export,
        List<String> arguments) {
    /** Fewer boards than this are not worth a core, and a file, of their own. */
    private static final int BOARDS_PER_CORE = 20_000;

    private static final int SLOW_BOARDS_PER_CORE = 1_000;

    /** Files of higher numbers would not be in name order. */
    private static final int MAX_FILES = 100_000;

    /** A larger board would not fit in a terminal. */
    private static final int MAX_DRAWN_SIDE = 64;

    public RunSummary run(Spark spark, Destination destination) throws IOException {
        Manifest.Start start = new Manifest.Start("generate", game, options(destination), List.of(), Instant.now());
        List<String> extraNames = new ArrayList<>(List.of(FolderLayout.CARD, TaskScript.NAME));
        if (export != null) {
            extraNames.add(FolderLayout.EXPORT);
        }
        OutputFolder folder = new OutputFolder(spark, destination, extraNames);
        Tally tally = folder.replace(staging -> writeDataset(spark, staging), counted -> start.finish(spark, counted));
        return new RunSummary(game, tally, folder.toString());
    }

    private Tally writeDataset(Spark spark, Staging staging) throws IOException {
        ResultsWriter.Written written = writeBoards(spark, staging);
        staging.write(files -> {
            files.writeText(FolderLayout.CARD, card(written.bySplit()).render());
            files.writeText(TaskScript.NAME, TaskScript.text());
        });
        return written.tally();
    }

    private ResultsWriter.Written writeBoards(Spark spark, Staging staging) throws IOException {
        try (Candidates candidates = new Candidates(spark, request)) {
            ChosenBoards chosen = new ChosenBoards(search(candidates, spark), request, game, writingTasks(spark));
            try (Progress progress = spark.track("Writing")) {
                JavaRDD<SolvedPuzzle> shuffled = chosen.atRandom();
                if (export != null) {
                    export.write(staging, export.order() == Export.Order.MOVES ? chosen.byMoves() : shuffled, splits);
                }
                JavaRDD<ResultRow> results = shuffled.map(puzzle -> ResultRow.of(puzzle.canonicalId(), puzzle));
                return ResultsWriter.write(
                        spark, staging, TaskResults.of(results), ResultTable.ofGenerated(game), splits);
            }
        }
    }

    /** If the request can't be filled, the user first gets to see how far the search came. */
    private JavaRDD<byte[]> search(Candidates candidates, Spark spark) throws IOException {
        try {
            return candidates.search();
        } catch (Failure fellShort) {
            Size size = request.recipe().size();
            if (Math.max(size.heights().max(), size.widths().max()) <= MAX_DRAWN_SIDE) {
                drawLongest(candidates, spark.feedback());
            }
            throw fellShort;
        }
    }

    private void drawLongest(Candidates candidates, Feedback feedback) throws IOException {
        Optional<DisplayRow> longest = candidates.longestSeen(game);
        if (longest.isPresent()) {
            StringBuilder drawing = new StringBuilder();
            Symbols symbols = export == null ? Symbols.STANDARD : export.symbols();
            new TextDrawing(game.draw(longest.get()), symbols, TextDrawing.Ink.PLAIN).writeTo(drawing);
            feedback.warn(
                    "the longest board that the search found is this one:",
                    drawing.toString().lines().toList());
        }
    }

    private int writingTasks(Spark spark) {
        long worthwhile = request.count() / (game.isSlow() ? SLOW_BOARDS_PER_CORE : BOARDS_PER_CORE);
        int busyCores = (int) Math.min(spark.context().defaultParallelism(), worthwhile);
        return Math.min(MAX_FILES, Math.max(Candidates.fewestTasks(request, request.count()), busyCores));
    }

    private DatasetCard card(Map<String, Tally> bySplit) {
        List<DatasetCard.Split> present = new ArrayList<>();
        for (String name : SplitShares.NAMES) {
            Tally tally = bySplit.get(name);
            if (tally != null) {
                present.add(new DatasetCard.Split(
                        name, splits == null ? Table.RESULTS.folder() : FolderLayout.splitFolder(name), tally));
            }
        }
        return new DatasetCard(arguments, Manifest.currentVersion(), request.seed(), game, present);
    }

    private Map<String, @Nullable Object> options(Destination destination) {
        Map<String, @Nullable Object> options = request.options();
        options.put("splits", Objects.toString(splits, null));
        options.put("export", export == null ? null : export.form().name().toLowerCase(Locale.ROOT));
        options.put(
                "order",
                (export == null ? Export.Order.RANDOM : export.order()).name().toLowerCase(Locale.ROOT));
        options.put("symbols", (export == null ? Symbols.STANDARD : export.symbols()).toString());
        options.put("overwrite", destination.overwrite());
        return options;
    }
}
