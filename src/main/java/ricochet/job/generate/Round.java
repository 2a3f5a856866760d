package ricochet.job.generate;

import java.io.Serializable;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * The candidates that one Spark job tries: for each quota, a range of indexes. A candidate's id holds the number of its
 * quota and its index. The candidates are dealt out in a scattered order, so that tasks get equal work and files get a
 * mix of quotas.
 */
public final class Round implements Serializable {
    private static final double GOLDEN_SECTION = 0.6180339887;

    private final int[] firstIndex;

    /** For each quota, how many candidates it and the quotas before it have. */
    private final long[] ends;

    /** The step from one position to the next. It shares no factor with the size, so every candidate comes up once. */
    private final long stride;

    Round(int[] firstIndex, int[] sizes) {
        this.firstIndex = firstIndex;
        this.ends = Arrays.stream(sizes).asLongStream().toArray();
        Arrays.parallelPrefix(ends, Long::sum);
        long step = Math.max(1, (long) (size() * GOLDEN_SECTION));
        while (!BigInteger.valueOf(step).gcd(BigInteger.valueOf(size())).equals(BigInteger.ONE)) {
            step++;
        }
        this.stride = step;
    }

    public long size() {
        return ends[ends.length - 1];
    }

    /** The id of the candidate at a position below {@link #size()}. */
    public long id(long position) {
        long number = position * stride % size();
        int quota = 0;
        for (int high = ends.length - 1; quota < high; ) {
            int middle = (quota + high) >>> 1;
            if (ends[middle] > number) {
                high = middle;
            } else {
                quota = middle + 1;
            }
        }
        long index = firstIndex[quota] + number - (quota == 0 ? 0 : ends[quota - 1]);
        return ((long) quota << Integer.SIZE) | index;
    }

    /** Whether a candidate is this round's, and not an earlier one's. */
    public boolean contains(long id) {
        return index(id) >= firstIndex[quota(id)];
    }

    public static int quota(long id) {
        return (int) (id >>> Integer.SIZE);
    }

    public static int index(long id) {
        return (int) id;
    }
}
