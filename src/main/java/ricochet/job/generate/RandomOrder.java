package ricochet.job.generate;

import java.util.Comparator;
import org.apache.spark.Partitioner;
import ricochet.game.generate.Request;

/** Orders candidates by their places. Those are spread evenly over the longs, so Spark need not sample them first. */
final class RandomOrder extends Partitioner implements Comparator<byte[]> {
    private static final long serialVersionUID = 1L;

    private final Request request;
    private final int tasks;

    RandomOrder(Request request, int tasks) {
        this.request = request;
        this.tasks = tasks;
    }

    @Override
    public int numPartitions() {
        return tasks;
    }

    @Override
    public int getPartition(Object candidate) {
        return (int) Math.multiplyHigh((place((byte[]) candidate) - Long.MIN_VALUE) >>> 1, 2L * tasks);
    }

    @Override
    public int compare(byte[] one, byte[] other) {
        return Long.compare(place(one), place(other));
    }

    private long place(byte[] candidate) {
        return request.place(Candidate.id(candidate));
    }
}
