package ricochet.game.generate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Seeded random numbers, by the SplitMix64 generator. The JDK's generators don't promise the same numbers in every
 * release.
 */
public final class SeededRandom {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private long state;

    /** Numbers that depend on nothing but these keys. */
    SeededRandom(long... keys) {
        for (long key : keys) {
            state = next() ^ key;
            state = next();
        }
    }

    /** A candidate's random place in the order of rows. Keys are mapped one to one, so no two ids get the same. */
    public static long place(long seed, long candidateId) {
        return new SeededRandom(seed, candidateId).next();
    }

    /** A whole number from 0 to {@code bound - 1}. */
    public int below(int bound) {
        return (int) Math.multiplyHigh(next() >>> 1, 2L * bound);
    }

    public <T> T oneOf(List<T> items) {
        return items.get(below(items.size()));
    }

    public <T> List<T> shuffled(List<T> items) {
        List<T> shuffled = new ArrayList<>(items);
        for (int i = 1; i < shuffled.size(); i++) {
            Collections.swap(shuffled, i, below(i + 1));
        }
        return shuffled;
    }

    /** A number that is at least 0 and less than 1. */
    public double share() {
        return (next() >>> 11) * 0x1p-53;
    }

    long next() {
        state += GOLDEN_GAMMA;
        long z = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
