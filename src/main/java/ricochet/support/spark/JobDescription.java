package ricochet.support.spark;

import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;

/** Describes, in Spark's UI, the jobs that this thread starts until it is closed. */
public final class JobDescription implements AutoCloseable {
    private final JavaSparkContext context;
    private final @Nullable String before;

    /** The step is added to the description that the caller has set, if there is one. */
    public JobDescription(JavaSparkContext context, String step) {
        this.context = context;
        this.before = context.getLocalProperty("spark.job.description");
        context.setJobDescription(before == null ? step : before + ": " + step);
    }

    @Override
    public void close() {
        context.setJobDescription(before);
    }
}
