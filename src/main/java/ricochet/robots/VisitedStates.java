package ricochet.robots;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * The states that a search has expanded, numbered in that order, each with the state that it came from.
 *
 * <p>A state is a long that holds each robot's cell. Two states are the same if they differ only in the order of their
 * interchangeable robots. The hash is a sum over the robots, so it does not depend on that order, and nothing has to be
 * sorted. Under the rule that a robot must turn, two states also differ if their {@link TurnState} does.
 */
final class VisitedStates {
    private static final int FIRST_CAPACITY = 1024;
    private static final int[] CELL_HASHES =
            new SplittableRandom(1).ints(Position.MAX_SIDE * Position.MAX_SIDE).toArray();

    private long[] states = new long[FIRST_CAPACITY];
    private int[] hashes = new int[FIRST_CAPACITY];
    private int[] parents = new int[FIRST_CAPACITY];
    private int size;

    /** For each state, its {@link TurnState}. It is kept only in a search that starts with one. */
    private int[] turns = new int[0];

    private boolean keepsTurns;

    /**
     * A hash table with open addressing. In the bits of {@link #mask}, a slot holds a state's number plus one. In the
     * other bits it holds those of the state's hash, which settles most comparisons.
     */
    private int[] slots = new int[FIRST_CAPACITY];

    private int mask;
    private int robots;
    private int fixed;
    private int cellBits;

    private final long[] nextStates = new long[Frontier.Batch.CAPACITY];
    private final int[] nextHashes = new int[Frontier.Batch.CAPACITY];
    private final int[] nextSlots = new int[Frontier.Batch.CAPACITY];

    /**
     * Starts a new search, whose state 0 has the robots on these cells. All but the first {@code fixedRobots} are
     * interchangeable, and those owe no move.
     */
    void start(int[] cells, int fixedRobots, int turn) {
        keepsTurns = turn != TurnState.NONE;
        if (keepsTurns) {
            turns = new int[FIRST_CAPACITY];
            turns[0] = turn;
        }
        robots = cells.length;
        fixed = fixedRobots;
        cellBits = Math.min(12, Long.SIZE / robots);
        states[0] = 0;
        hashes[0] = 0;
        for (int robot = 0; robot < robots; robot++) {
            states[0] |= (long) cells[robot] << (robot * cellBits);
            hashes[0] += CELL_HASHES[cells[robot]] * weight(robot);
        }
        size = 1;
        rebuildSlots(FIRST_CAPACITY);
    }

    int size() {
        return size;
    }

    long bytes() {
        return (long) (Long.BYTES + 2 * Integer.BYTES) * states.length
                + (long) Integer.BYTES * (slots.length + turns.length);
    }

    int parent(int state) {
        return parents[state];
    }

    int turn(int state) {
        return keepsTurns ? turns[state] : TurnState.NONE;
    }

    void unpack(int state, int[] cells) {
        long packed = states[state];
        for (int robot = 0; robot < cells.length; robot++) {
            cells[robot] = cell(packed, robot);
        }
    }

    /** Adds the states that these steps lead to, and leaves in the batch only the steps that led to a new one. */
    void addAll(Frontier.Batch batch) {
        reserve(size + batch.size);
        long[] steps = batch.steps;
        for (int i = 0; i < batch.size; i++) {
            int from = Step.from(steps[i]);
            int to = Step.to(steps[i]);
            int robot = Step.robot(steps[i]);
            nextStates[i] = states[Step.state(steps[i])] ^ ((long) (from ^ to) << (robot * cellBits));
            nextHashes[i] = hashes[Step.state(steps[i])] + (CELL_HASHES[to] - CELL_HASHES[from]) * weight(robot);
        }
        // This loop only brings the slots into the cache. It does nothing else, so its cache misses overlap.
        for (int i = 0; i < batch.size; i++) {
            nextSlots[i] = slots[nextHashes[i] & mask];
        }
        int kept = 0;
        for (int i = 0; i < batch.size; i++) {
            if (add(nextStates[i], nextHashes[i], steps[i])) {
                steps[kept++] = steps[i];
            }
        }
        batch.size = kept;
    }

    private boolean add(long state, int hash, long step) {
        int parent = Step.state(step);
        int turn = keepsTurns ? turnAfter(step) : TurnState.NONE;
        int at = hash & mask;
        for (; slots[at] != 0; at = (at + 1) & mask) {
            int known = (slots[at] & mask) - 1;
            if (((slots[at] ^ hash) & ~mask) == 0 && isSame(states[known], state) && turn(known) == turn) {
                return false;
            }
        }
        states[size] = state;
        hashes[size] = hash;
        parents[size] = parent;
        if (keepsTurns) {
            turns[size] = turn;
        }
        size++;
        slots[at] = (hash & ~mask) | size;
        return true;
    }

    private int turnAfter(long step) {
        int owed = TurnState.owedAfter(turns[Step.state(step)], Step.robot(step), Step.side(step));
        boolean barsReturn = (step & Step.BARS_RETURN) != 0;
        return barsReturn ? owed | TurnState.barring(Step.to(step), Slider.opposite(Step.side(step))) : owed;
    }

    private boolean isSame(long one, long other) {
        if (one == other) {
            return true;
        }
        for (int robot = 0; robot < robots; robot++) {
            boolean found = cell(one, robot) == cell(other, robot);
            for (int candidate = fixed; candidate < robots && robot >= fixed; candidate++) {
                found |= cell(one, robot) == cell(other, candidate);
            }
            if (!found) {
                return false;
            }
        }
        return true;
    }

    private void reserve(int count) {
        if (count > parents.length) {
            int capacity = count + count / 2;
            states = Arrays.copyOf(states, capacity);
            hashes = Arrays.copyOf(hashes, capacity);
            parents = Arrays.copyOf(parents, capacity);
        }
        if (keepsTurns && count > turns.length) {
            turns = Arrays.copyOf(turns, count + count / 2);
        }
        if (count > mask / 2) {
            rebuildSlots(2 * (mask + 1));
        }
    }

    /**
     * Uses only {@code capacity} slots even if an earlier search left more, so that a short search stays in the cache.
     */
    private void rebuildSlots(int capacity) {
        mask = capacity - 1;
        if (capacity > slots.length) {
            slots = new int[capacity];
        } else {
            Arrays.fill(slots, 0, capacity, 0);
        }
        for (int state = 0; state < size; state++) {
            int at = hashes[state] & mask;
            while (slots[at] != 0) {
                at = (at + 1) & mask;
            }
            slots[at] = (hashes[state] & ~mask) | (state + 1);
        }
    }

    private int cell(long state, int robot) {
        return (int) (state >>> (robot * cellBits)) & ((1 << cellBits) - 1);
    }

    /** -1 for a fixed robot and 1 for an interchangeable one, so that swapping the two changes the hash. */
    private int weight(int robot) {
        return 1 | ((robot - fixed) >> 31);
    }
}
