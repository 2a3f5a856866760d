package ricochet.job.generate;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.function.IOSupplier;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;
import ricochet.folder.FolderLayout;
import ricochet.folder.Manifest;
import ricochet.folder.SplitShares;
import ricochet.folder.write.Destination;
import ricochet.folder.write.OutputFolder;
import ricochet.folder.write.ResultTable;
import ricochet.folder.write.ResultsWriter;
import ricochet.folder.write.RunSummary;
import ricochet.folder.write.Staging;
import ricochet.folder.write.TaskResults;
import ricochet.game.Game;
import ricochet.read.record.KeptField;
import ricochet.render.TaskScript;
import ricochet.result.ResultRow;
import ricochet.support.Text;
import ricochet.support.spark.Spark;

/** Writes the folder of a dataset, for {@code generate} and {@code curate}: the order, the splits, the export and the card. */
public final class DatasetWriter {
    /** Fewer boards than this are not worth a core, and a file, of their own. */
    private static final int BOARDS_PER_CORE = 20_000;

    private static final int SLOW_BOARDS_PER_CORE = 1_000;

    /** Files of higher numbers would not be in name order. */
    private static final int MAX_FILES = 100_000;

    /**
     * How a dataset is laid out, wherever its boards come from.
     *
     * @param arguments the command line as the card is to show it, from the name of the command on
     */
    public record Settings(long seed, @Nullable SplitShares splits, Export export, List<String> arguments) {}

    /**
     * The boards of a dataset, in any order.
     *
     * @param candidates each as {@link Candidate} packs it, with a value for each of the {@code kept} columns
     * @param cells about how many cells a board has
     * @param origin for the card, what the boards were chosen from; null if they were generated
     */
    public record Boards(
            JavaRDD<byte[]> candidates,
            long count,
            long cells,
            List<KeptField> kept,
            @Nullable String origin) {}

    private final Spark spark;
    private final Game game;
    private final Settings settings;
    private final OutputFolder folder;

    /** Refuses a folder that can't be written, and changes nothing yet. */
    public DatasetWriter(Spark spark, Game game, Settings settings, Destination destination) throws IOException {
        this.spark = spark;
        this.game = game;
        this.settings = settings;

        List<String> extraNames = new ArrayList<>(List.of(FolderLayout.CARD, TaskScript.NAME));
        if (settings.export().form() != null) {
            extraNames.add(FolderLayout.EXPORT);
        }
        this.folder = new OutputFolder(spark, destination, extraNames);
    }

    public OutputFolder folder() {
        return folder;
    }

    /** The source is asked once the folder has been claimed. The other arguments are for the manifest. */
    public RunSummary write(String command, ObjectNode options, List<String> inputs, IOSupplier<Boards> source)
            throws IOException {
        Export export = settings.export();
        options.put("seed", settings.seed()).put("splits", Objects.toString(settings.splits(), null));
        options.put("export", export.form() == null ? null : Text.code(export.form()));
        options.put("order", Text.code(export.order()))
                .put("symbols", export.symbols().toString());
        Manifest.Start run = new Manifest.Start(command, game, options, inputs, List.of());
        return folder.replace(run, staging -> write(source.get(), staging), RunSummary::counts);
    }

    private RunSummary write(Boards boards, Staging staging) throws IOException {
        ResultTable table = new ResultTable(game, /* board= */ true, /* metrics= */ true, boards.kept());
        RowOrder order = new RowOrder(settings.seed(), table, tasks(boards));
        Export export = settings.export();
        ResultsWriter.Written written;
        try (Closeable step = spark.describe("Writing")) {
            JavaRDD<ResultRow> shuffled = order.atRandom(boards.candidates());
            if (export.form() != null) {
                JavaRDD<ResultRow> ordered =
                        export.order() == Export.Order.MOVES ? order.byMoves(boards.candidates()) : shuffled;
                export.write(staging, ordered.map(row -> Objects.requireNonNull(row.puzzle())), settings.splits());
            }
            written = ResultsWriter.write(spark, staging, TaskResults.of(shuffled), table, settings.splits());
        }
        DatasetCard card = new DatasetCard(settings, table, written.bySplit(), boards.origin());
        staging.write(files -> {
            files.writeText(FolderLayout.CARD, card.render());
            files.writeText(TaskScript.NAME, TaskScript.text());
        });
        return new RunSummary(game, written.tally(), folder.toString());
    }

    private int tasks(Boards boards) {
        long worthwhile = boards.count() / (game.isSlow() ? SLOW_BOARDS_PER_CORE : BOARDS_PER_CORE);
        int busyCores = (int) Math.min(spark.context().defaultParallelism(), worthwhile);
        return Math.min(MAX_FILES, Math.max(Candidate.fewestTasks(boards.cells(), boards.count()), busyCores));
    }
}
