package ricochet.query;

import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import ricochet.job.Spark;
import ricochet.output.FinishedFolder;
import ricochet.schema.Table;
import ricochet.source.Storage;
import ricochet.sql.RicochetCatalog;

/** A finished folder's tables in a Spark session that has Ricochet's functions, under the folder's goal rule. */
public final class Tables {
    private static final String BATCH_SETTING = "spark.sql.parquet.columnarReaderBatchSize";
    private static final int BATCH_BYTES = 4 << 20;
    private static final int SPARK_BATCH_ROWS = 4096;

    private final FinishedFolder folder;
    private final SparkSession session;

    public Tables(Spark spark, FinishedFolder folder) {
        this.folder = folder;
        spark.suggest(Map.of(
                "spark.sql.catalog.ricochet", RicochetCatalog.class.getName(),
                "spark.sql.catalog.ricochet.goal-rule",
                        folder.manifest().goalRule().code()));
        spark.expectObjectsOf(Pages.BYTES);
        spark.context();
        this.session = SparkSession.builder().getOrCreate();
        if (!spark.conf().contains(BATCH_SETTING)) {
            // Spark reads thousands of rows at once, which is too many of a large board.
            Row largest = read(Table.SHAPES)
                    .selectExpr("nvl(max(height * (width + 1)), 1)")
                    .first();
            session.conf().set(BATCH_SETTING, Math.max(1, Math.min(SPARK_BATCH_ROWS, BATCH_BYTES / largest.getInt(0))));
        }
    }

    FinishedFolder folder() {
        return folder;
    }

    SparkSession session() {
        return session;
    }

    Dataset<Row> read(Table table) {
        return session.read().parquet(Storage.literal(folder.path(table)));
    }
}
