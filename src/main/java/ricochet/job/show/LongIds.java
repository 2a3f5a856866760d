package ricochet.job.show;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.substring;

import java.util.function.Supplier;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.RuntimeConfig;
import ricochet.folder.Manifest;
import ricochet.folder.open.FolderTables;
import ricochet.result.DisplayRow;

/** Reads ids in little memory, although one id can be as long as a whole record. */
public final class LongIds {
    private static final String READ_IN_BATCHES = "spark.sql.parquet.enableVectorizedReader";

    private LongIds() {}

    /** The start of the column {@code id}, as far as it is shown and searched. */
    public static Column shortened() {
        return substring(col("id"), 1, DisplayRow.MAX_ID);
    }

    /** Runs a query one row at a time, since Spark's usual reader holds the ids of thousands of rows at once. */
    public static <T> T read(FolderTables tables, Supplier<T> query) {
        RuntimeConfig conf = tables.session().conf();
        String usual = conf.get(READ_IN_BATCHES);
        boolean idsAreShort = tables.folders().all(Manifest::isGenerated);
        conf.set(READ_IN_BATCHES, idsAreShort ? usual : "false");
        try {
            return query.get();
        } finally {
            conf.set(READ_IN_BATCHES, usual);
        }
    }
}
