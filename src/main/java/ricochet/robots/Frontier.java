package ricochet.robots;

import java.util.ArrayDeque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The steps that wait to be taken. They are kept in buckets, first by the least length of a solution through them, and
 * then by how many of its moves are still to go. A bucket is a stack of batches, and empty batches are used again.
 */
final class Frontier {
    private static final int BUCKETS_PER_LENGTH = PairBound.MAX + 1;

    /** The buckets form a ring of this many lengths, which is more than one step can add to a length. */
    private static final int LENGTHS = 2 * BUCKETS_PER_LENGTH;

    /** Steps from one bucket. */
    static final class Batch {
        static final int CAPACITY = 256;

        final long[] steps = new long[CAPACITY];
        int size;
        int toGo;
        private @Nullable Batch below;
    }

    private final @Nullable Batch[] buckets = new Batch[LENGTHS * BUCKETS_PER_LENGTH];

    /** For each length, a mask of the buckets that are not empty. */
    private final long[] filled = new long[LENGTHS];

    private final ArrayDeque<Batch> spareBatches = new ArrayDeque<>();
    private int batchesMade;
    private int size;

    int size() {
        return size;
    }

    long bytes() {
        return (long) batchesMade * Batch.CAPACITY * Long.BYTES;
    }

    void add(int length, int toGo, long step) {
        int bucket = (length & (LENGTHS - 1)) * BUCKETS_PER_LENGTH + toGo;
        Batch top = buckets[bucket];
        if (top == null || top.size == Batch.CAPACITY) {
            top = openBatch(bucket);
        }
        top.steps[top.size++] = step;
        size++;
    }

    private Batch openBatch(int bucket) {
        Batch batch = spareBatches.poll();
        if (batch == null) {
            batch = new Batch();
            batchesMade++;
        }
        batch.size = 0;
        batch.toGo = bucket % BUCKETS_PER_LENGTH;
        batch.below = buckets[bucket];
        buckets[bucket] = batch;
        filled[bucket / BUCKETS_PER_LENGTH] |= 1L << batch.toGo;
        return batch;
    }

    boolean has(int length) {
        return filled[length % LENGTHS] != 0;
    }

    /** Takes a batch of the steps of a length that have the fewest moves to go. The length must have a step. */
    Batch take(int length) {
        int layer = length % LENGTHS;
        int bucket = layer * BUCKETS_PER_LENGTH + Long.numberOfTrailingZeros(filled[layer]);
        Batch batch = Objects.requireNonNull(buckets[bucket]);
        buckets[bucket] = batch.below;
        if (batch.below == null) {
            filled[layer] ^= 1L << batch.toGo;
        }
        size -= batch.size;
        return batch;
    }

    void recycle(Batch batch) {
        spareBatches.push(batch);
    }

    void clear() {
        for (int length = 0; size > 0; length++) {
            while (has(length)) {
                recycle(take(length));
            }
        }
    }
}
