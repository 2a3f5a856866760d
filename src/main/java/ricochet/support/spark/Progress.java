package ricochet.support.spark;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.spark.SparkStageInfo;
import org.apache.spark.api.java.JavaSparkStatusTracker;

/** Reports the share of finished tasks in the running stages, a few times a second. */
public final class Progress implements AutoCloseable {
    private static final long PERIOD_MILLIS = 250;

    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final JavaSparkStatusTracker tracker;
    private final String step;
    private final Feedback feedback;

    @SuppressWarnings("FutureReturnValueIgnored") // A failure to show progress must not fail the job.
    Progress(JavaSparkStatusTracker tracker, String step, Feedback feedback) {
        this.tracker = tracker;
        this.step = step;
        this.feedback = feedback;
        timer.scheduleWithFixedDelay(this::report, PERIOD_MILLIS, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
    }

    private synchronized void report() {
        int done = 0;
        int total = 0;
        for (int stage : tracker.getActiveStageIds()) {
            SparkStageInfo info = tracker.getStageInfo(stage);
            if (info != null) {
                done += info.numCompletedTasks();
                total += info.numTasks();
            }
        }
        if (total > 0 && !timer.isShutdown()) {
            feedback.progress(step, Math.min(1, (double) done / total));
        }
    }

    @Override
    public synchronized void close() {
        timer.shutdownNow();
        feedback.endProgress();
    }
}
