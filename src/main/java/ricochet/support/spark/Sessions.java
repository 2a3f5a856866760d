package ricochet.support.spark;

import java.util.Map;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.execution.QueryExecution;
import org.apache.spark.sql.execution.SQLExecution;
import scala.Option;

/** Works beside a host's session of Spark SQL, without changing its settings. */
public final class Sessions {
    /** Spark reads thousands of rows of Parquet at once, which is too many of a large board. */
    private static final long BATCH_BYTES = 4 << 20;

    private static final long SPARK_BATCH_ROWS = 4096;

    private Sessions() {}

    /** A session with the host's settings and none of its views, tuned where the user has not for rows of this size. */
    public static SparkSession forRowsOf(long rowBytes, SparkSession host) {
        SparkSession session = host.newSession();
        Map<String, String> settings = session.sessionState().conf().settings();
        settings.putAll(host.sessionState().conf().settings());
        long batchRows = Math.max(1, Math.min(SPARK_BATCH_ROWS, BATCH_BYTES / Math.max(1, rowBytes)));
        settings.putIfAbsent("spark.sql.parquet.columnarReaderBatchSize", Long.toString(batchRows));
        // Spark 3.5 would refuse very old dates in the files of other programs. Spark 4 reads them as they are.
        settings.putIfAbsent("spark.sql.parquet.datetimeRebaseModeInRead", "CORRECTED");
        settings.putIfAbsent("spark.sql.parquet.int96RebaseModeInRead", "CORRECTED");
        // parquet-java 1.17.0 fails on a large dictionary in lz4_raw when it filters by one (its issue 3478).
        settings.putIfAbsent("parquet.filter.dictionary.enabled", "false");
        // By default, listing takes a task for each path.
        String cores = Integer.toString(host.sparkContext().defaultParallelism());
        settings.putIfAbsent("spark.sql.sources.parallelPartitionDiscovery.parallelism", cores);
        if (host.sparkContext().getConf().getBoolean("spark.kryo.registrationRequired", false)) {
            // Spark's own listing job sends classes that it has not registered.
            settings.putIfAbsent(
                    "spark.sql.sources.parallelPartitionDiscovery.threshold", Integer.toString(Integer.MAX_VALUE));
        }
        return session;
    }

    /**
     * Tells a session's listeners that a query has ended, which Spark does not do for one that ran as an RDD. A caller's
     * {@code Observation} waits for that.
     */
    public static void reportEnd(QueryExecution query) {
        SQLExecution.withNewExecutionId(query, Option.apply("ricochet"), () -> query);
    }
}
