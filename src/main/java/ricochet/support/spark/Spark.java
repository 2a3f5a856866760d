package ricochet.support.spark;

import java.io.Closeable;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/** The Spark that a job is handed. It may start on first use, so a job checks its paths before it asks for a context. */
public interface Spark {
    /** Hadoop's settings, and with them those of Spark SQL, such as {@code spark.sql.files.maxPartitionBytes}. */
    Configuration hadoop();

    JavaSparkContext context();

    /** Spark SQL, which takes seconds to start. */
    SparkSession session();

    Feedback feedback();

    /** A name that a cluster's next try at this same command will have too; null if there will be none. */
    default @Nullable String retryName() {
        return null;
    }

    /** Names a step in Spark's UI. It is added to the description of this thread's jobs, until the result is closed. */
    default Closeable describe(String step) {
        String before = context().getLocalProperty("spark.job.description");
        context().setJobDescription(before == null ? step : before + ": " + step);
        return () -> context().setJobDescription(before);
    }

    /** The same Spark, started if it was not, for a job whose feedback goes elsewhere. */
    default Spark withFeedback(Feedback other) {
        return new Started(hadoop(), context(), this::session, other);
    }

    /** A session that somebody else has started, and will stop. */
    static Spark of(SparkSession session, Feedback feedback) {
        JavaSparkContext context = JavaSparkContext.fromSparkContext(session.sparkContext());
        return new Started(session.sessionState().newHadoopConf(), context, () -> session, feedback);
    }

    /** Spark only flags a task that it no longer needs, such as the slower of two attempts. The task must end itself. */
    static void stopIfKilled() {
        TaskContext task = TaskContext.get();
        if (task != null) {
            task.killTaskIfInterrupted();
        }
    }

    /** A Spark whose context is running. */
    record Started(Configuration hadoop, JavaSparkContext context, Supplier<SparkSession> sessions, Feedback feedback)
            implements Spark {
        @Override
        public SparkSession session() {
            return sessions.get();
        }
    }
}
