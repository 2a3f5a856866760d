package ricochet.support.spark;

import java.util.Map;
import org.apache.spark.sql.SparkSession;

/** Settings of Spark SQL that must not leak into a host's session. */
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
        // By default, listing takes a task for each path.
        settings.putIfAbsent(
                "spark.sql.sources.parallelPartitionDiscovery.parallelism",
                Integer.toString(host.sparkContext().defaultParallelism()));
        if (host.sparkContext().getConf().getBoolean("spark.kryo.registrationRequired", false)) {
            // Spark's own listing job sends classes that it has not registered.
            settings.putIfAbsent(
                    "spark.sql.sources.parallelPartitionDiscovery.threshold", Integer.toString(Integer.MAX_VALUE));
        }
        return session;
    }
}
