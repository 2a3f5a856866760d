package ricochet.output;

import java.io.Serializable;
import java.util.Objects;
import org.apache.spark.util.AccumulatorV2;
import org.jspecify.annotations.Nullable;

/**
 * Merges the reports of a job's tasks on the driver. In the last stage of an action Spark takes each task's report
 * exactly once, however often the task ran.
 */
public final class Merged<R extends Serializable> extends AccumulatorV2<R, R> {
    private static final long serialVersionUID = 1L;

    /** Joins two reports. It may change and return the first. */
    @FunctionalInterface
    public interface Merge<R> extends Serializable {
        R apply(R first, R second);
    }

    private final Merge<R> merge;
    private @Nullable R value;

    Merged(Merge<R> merge) {
        this.merge = merge;
    }

    @Override
    public synchronized boolean isZero() {
        return value == null;
    }

    @Override
    public synchronized Merged<R> copy() {
        Merged<R> copy = new Merged<>(merge);
        copy.value = value;
        return copy;
    }

    @Override
    public synchronized void reset() {
        value = null;
    }

    @Override
    public synchronized void add(R report) {
        value = value == null ? report : merge.apply(value, report);
    }

    @Override
    public void merge(AccumulatorV2<R, R> other) {
        if (!other.isZero()) {
            add(other.value());
        }
    }

    /** Null only while no task has reported; Spark asks even then. */
    @Override
    @SuppressWarnings("NullAway")
    public synchronized R value() {
        return value;
    }

    R result() {
        return Objects.requireNonNull(value(), "no task reported");
    }
}
