package ricochet.job.generate;

import java.io.Serializable;
import java.math.BigInteger;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * The candidates that one Spark job tries: for each quota, a range of indexes. A candidate's id holds the number of its
 * quota and its index. The candidates are dealt out in a scattered order, so that tasks get equal work and files get a
 * mix of quotas.
 */
public final class Round implements Serializable {
    private static final double GOLDEN_SECTION = 0.6180339887;

    private final int[] firstIndex;

    /** Each quota, by how many candidates the quotas before it have. */
    private final TreeMap<Long, Integer> quotaByStart = new TreeMap<>();

    private long size;

    /** The step from one position to the next. It shares no factor with the size, so every candidate comes up once. */
    private final long stride;

    Round(int[] firstIndex, int[] sizes) {
        this.firstIndex = firstIndex;
        for (int quota = 0; quota < sizes.length; quota++) {
            quotaByStart.put(size, quota);
            size += sizes[quota];
        }
        long step = Math.max(1, (long) (size() * GOLDEN_SECTION));
        while (!BigInteger.valueOf(step).gcd(BigInteger.valueOf(size())).equals(BigInteger.ONE)) {
            step++;
        }
        this.stride = step;
    }

    public long size() {
        return size;
    }

    /** The id of the candidate at a position below {@link #size()}. */
    public long id(long position) {
        long number = position * stride % size();
        Map.Entry<Long, Integer> start = Objects.requireNonNull(quotaByStart.floorEntry(number));
        int quota = start.getValue();
        long index = firstIndex[quota] + number - start.getKey();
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
