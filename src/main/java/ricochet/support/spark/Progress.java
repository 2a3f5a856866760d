package ricochet.support.spark;

import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.spark.SparkStageInfo;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.JavaSparkStatusTracker;

/** Reports the share of finished tasks in the running stages, a few times a second. */
public final class Progress implements AutoCloseable {
    private static final long PERIOD_MILLIS = 250;

    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final JavaSparkStatusTracker tracker;
    private final JobDescription description;
    private final String step;
    private final Feedback feedback;

    /** Whether the tasks all cost about the same, so that the finished ones tell how long the others will take. */
    private final boolean evenTasks;

    /** The end is estimated only when a task has finished, so that the time left counts down in between. */
    private int doneAtEstimate;

    private long estimatedEndMillis;

    @SuppressWarnings("FutureReturnValueIgnored") // A failure to show progress must not fail the job.
    Progress(JavaSparkContext context, String step, Feedback feedback, boolean evenTasks) {
        this.tracker = context.statusTracker();
        this.description = new JobDescription(context, step);
        this.step = step;
        this.feedback = feedback;
        this.evenTasks = evenTasks;
        timer.scheduleWithFixedDelay(this::report, PERIOD_MILLIS, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
    }

    private synchronized void report() {
        int done = 0;
        int total = 0;
        long startMillis = 0;
        for (int stage : tracker.getActiveStageIds()) {
            SparkStageInfo info = tracker.getStageInfo(stage);
            if (info != null) {
                done += info.numCompletedTasks();
                total += info.numTasks();
                startMillis = info.submissionTime();
            }
        }
        if (total > 0 && !timer.isShutdown()) {
            Duration left = evenTasks && done > 0 ? timeLeft(startMillis, done, total) : null;
            feedback.progress(step, Math.min(1, (double) done / total), left);
        }
    }

    private Duration timeLeft(long startMillis, int done, int total) {
        long now = System.currentTimeMillis();
        if (done != doneAtEstimate) {
            doneAtEstimate = done;
            estimatedEndMillis = startMillis + (now - startMillis) * total / done;
        }
        return Duration.ofMillis(Math.max(0, estimatedEndMillis - now));
    }

    @Override
    public synchronized void close() {
        timer.shutdownNow();
        description.close();
        feedback.endProgress();
    }
}
