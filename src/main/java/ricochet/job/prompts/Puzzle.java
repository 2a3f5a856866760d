package ricochet.job.prompts;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;

import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;
import ricochet.folder.FolderSet;
import ricochet.folder.Manifest;
import ricochet.folder.Table;
import ricochet.folder.open.FolderTables;
import ricochet.game.solo.SoloGame;
import ricochet.result.Verdict;
import ricochet.support.Failure;

/** A row of {@code results} whose answer is known. */
public record Puzzle(
        @Nullable String id,
        String board,
        int moves,
        @Nullable String path,
        @Nullable String tier,
        Verdict verdict) {

    /** The solved and unreachable rows. A usage failure if the folders were written without their boards. */
    public static Dataset<Row> rows(FolderTables tables) {
        FolderSet folders = tables.folders();
        if (!folders.all(Manifest::hasBoards)) {
            throw Failure.usage(
                    folders + " was made with --no-board; solve it again without, so that it has the boards");
        }
        // Without metrics, a column of this name would be a field that the user kept.
        boolean hasTiers = folders.game() instanceof SoloGame && folders.all(Manifest::hasMetrics);
        return tables.read(Table.RESULTS)
                .where(col("moves").isNotNull())
                .withColumn("tier", hasTiers ? col("tier") : lit(null).cast("string"));
    }

    static Puzzle of(Row row) {
        return new Puzzle(
                row.getAs("id"),
                row.getAs("board"),
                row.<Integer>getAs("moves"),
                row.getAs("path"),
                row.getAs("tier"),
                Verdict.of(row.<String>getAs("status"), row.getAs("reason")));
    }
}
