package ricochet.job.prompts;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.input_file_block_start;
import static org.apache.spark.sql.functions.input_file_name;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.monotonically_increasing_id;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.InternalRow;
import ricochet.core.Status;
import ricochet.folder.FolderSet;
import ricochet.folder.Manifest;
import ricochet.folder.SplitShares;
import ricochet.folder.open.FolderTables;
import ricochet.folder.write.Destination;
import ricochet.folder.write.OutputFolder;
import ricochet.folder.write.SparkParquet;
import ricochet.folder.write.Staging;
import ricochet.game.Game;
import ricochet.job.show.FolderBoards;
import ricochet.render.board.Sheet;
import ricochet.result.DisplayRow;
import ricochet.result.Tally;
import ricochet.support.Failure;
import ricochet.support.Json;
import ricochet.support.Numbers;
import ricochet.support.Text;
import ricochet.support.spark.Spark;
import scala.Tuple2;

/** {@code prompts}: writes a dataset with a prompt and a worked reply for each board, in the boards' order and splits. */
public record PromptsJob(Spark spark, FolderSet folders, PromptStyle style) {
    private static final String DATA = "data";
    private static final String SPLIT = "split";
    private static final int MIN_ROWS_PER_FILE = 2000;
    private static final long MAX_CELLS_PER_FILE = 8 << 20;

    /** The folder that was written, and the rows of each split. */
    public record Written(String folder, Map<String, Long> splits) {}

    public Written write(Destination destination) throws IOException {
        PromptRows rows = new PromptRows(folders.game(), style);
        List<String> names = new ArrayList<>(PromptsCard.FILES);
        names.add(DATA);
        OutputFolder output = new OutputFolder(spark, destination, names);
        output.requireApartFrom(folders);
        FolderTables tables = new FolderTables(spark, folders);
        checkBoards(tables.tally());
        Dataset<Row> puzzles = withKnownSplits(tables.decidedResults());
        Map<String, Long> splits = new TreeMap<>(Comparator.comparing(SplitShares.NAMES::indexOf));
        puzzles.groupBy(SPLIT).count().collectAsList().forEach(row -> splits.put(row.getString(0), row.getLong(1)));
        if (splits.isEmpty()) {
            throw Failure.fellShort(folders + " has no board that is solved or unreachable");
        }
        SparkParquet format = new SparkParquet(spark, rows.schema());
        IOFunction<Staging, Map<String, Long>> contents = staging -> {
            for (String split : splits.keySet()) {
                try (Closeable step = spark.describe("Writing " + split)) {
                    int files = fileCount(Objects.requireNonNull(splits.get(split)), tables.tally());
                    Dataset<Row> ofSplit = puzzles.where(col(SPLIT).equalTo(split));
                    staging.write(inOrder(ofSplit, files), task(folders.game(), style, split, format), Long::sum);
                }
            }
            staging.write(new PromptsCard(folders.game(), style, splits)::writeTo);
            return splits;
        };
        output.replace(start(), contents, counts -> counts);
        return new Written(output.toString(), splits);
    }

    private void checkBoards(Tally tally) {
        for (Tally.Shape shape : tally.shapes()) {
            if (style.images() && Math.max(shape.height(), shape.width()) > Sheet.MAX_DETAILED_SIDE) {
                throw Failure.usage(folders + " has a board of " + shape.height() + "x" + shape.width()
                        + ", but --images draws sides of at most " + Sheet.MAX_DETAILED_SIDE);
            }
        }
        long undecided = tally.count(Status.UNDECIDED);
        if (undecided > 0) {
            spark.feedback().warn("left out " + Numbers.count(undecided, "undecided position"));
        }
    }

    /** A kept field or a folder's name may hold anything. */
    private Dataset<Row> withKnownSplits(Dataset<Row> puzzles) {
        Column isSplit = col(SPLIT).isin(SplitShares.NAMES.toArray());
        if (puzzles.where(col(SPLIT).isNull().or(isSplit.equalTo(false))).isEmpty()) {
            return puzzles;
        }
        spark.feedback()
                .warn("the column split is not always one of " + SplitShares.NAMES + ", so all rows go to train");
        return puzzles.withColumn(SPLIT, lit("train"));
    }

    /** Enough files to keep every core busy, and to keep each file below some hundred megabytes. */
    private int fileCount(long rows, Tally tally) {
        long bySize = (long) (tally.meanCells() * rows / MAX_CELLS_PER_FILE) + 1;
        return (int) Math.max(
                bySize, Math.min(rows / MIN_ROWS_PER_FILE, spark.context().defaultParallelism()));
    }

    /** The rows in the folder's own order, numbered from 0. Spark reads the largest file first, so they are sorted. */
    private JavaRDD<Tuple2<Row, Long>> inOrder(Dataset<Row> puzzles, int files) {
        Column[] place = {col("file"), col("block"), col("row")};
        return puzzles.select(FolderBoards.asDisplayRow(folders.game(), /* hasTier= */ true))
                .withColumn("file", input_file_name())
                .withColumn("block", input_file_block_start())
                .withColumn("row", monotonically_increasing_id())
                .repartitionByRange(files, place)
                .sortWithinPartitions(place)
                .javaRDD()
                .zipWithIndex()
                .map(numbered -> numbered);
    }

    private static Staging.Task<Tuple2<Row, Long>, Long> task(
            Game game, PromptStyle style, String split, SparkParquet format) {
        return (puzzles, files) -> {
            // Hugging Face fails on a file with no rows.
            if (puzzles.hasNext()) {
                PromptRows rows = new PromptRows(game, style);
                IOConsumer<InternalRow> table = files.table(DATA + "/" + split, format);
                while (puzzles.hasNext()) {
                    Tuple2<Row, Long> next = puzzles.next();
                    table.accept(rows.row(
                            Json.MAPPER.readValue(next._1().getString(0), DisplayRow.class), split, next._2()));
                }
            }
            return files.rows();
        };
    }

    private Manifest.Start start() {
        ObjectNode options = Json.object().put("ask", Text.code(style.ask())).put("images", style.images());
        options.put("symbols", style.symbols().toString()).put("template", style.template());
        return new Manifest.Start("prompts", folders.game(), options, List.of(folders.toString()), List.of());
    }
}
