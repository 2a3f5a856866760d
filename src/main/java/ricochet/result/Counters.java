package ricochet.result;

import java.io.Serializable;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A few counters for each positive key, in one open-addressed array. A HashMap costs several cache misses for each
 * board, which makes a whole job of small boards about a tenth slower.
 */
final class Counters implements Serializable {
    /** A slot holds a key and then that key's counters. The key of a free slot is 0. */
    private final int slotSize;

    private long[] slots;
    private int capacity = 16;
    private int keys;

    Counters(int countersPerKey) {
        this.slotSize = 1 + countersPerKey;
        this.slots = new long[capacity * slotSize];
    }

    void add(long key, int counter, long amount) {
        int slot = find(key);
        if (slots[slot] == 0) {
            slot = enter(key);
        }
        slots[slot + 1 + counter] += amount;
    }

    void addAll(Counters other) {
        other.keys().forEach(key -> {
            for (int counter = 0; counter < slotSize - 1; counter++) {
                add(key, counter, other.get(key, counter));
            }
        });
    }

    long get(long key, int counter) {
        return slots[find(key) + 1 + counter];
    }

    long sum(int counter) {
        return IntStream.range(0, capacity)
                .mapToLong(i -> slots[i * slotSize + 1 + counter])
                .sum();
    }

    /** In ascending order. */
    LongStream keys() {
        return IntStream.range(0, capacity)
                .mapToLong(i -> slots[i * slotSize])
                .filter(key -> key != 0)
                .sorted();
    }

    /** The key's slot, or the free one where it belongs. */
    private int find(long key) {
        int i = (int) ((key * 0x9E3779B97F4A7C15L) >>> Integer.SIZE) & (capacity - 1);
        while (slots[i * slotSize] != key && slots[i * slotSize] != 0) {
            i = (i + 1) & (capacity - 1);
        }
        return i * slotSize;
    }

    private int enter(long key) {
        if (++keys > capacity / 2) {
            long[] old = slots;
            capacity *= 2;
            slots = new long[capacity * slotSize];
            for (int from = 0; from < old.length; from += slotSize) {
                System.arraycopy(old, from, slots, find(old[from]), slotSize);
            }
        }
        int slot = find(key);
        slots[slot] = key;
        return slot;
    }
}
