package ricochet.generate;

/** What the search for one board may spend. It counts steps, not seconds, so every machine finds the same boards. */
final class Effort {
    private static final long MAX_SEARCHES = 4_000_000;
    private static final long MAX_STEPS = 2_000_000_000;

    private long searches;
    private long steps;
    private int longest;

    void spend(long searchSteps) {
        searches++;
        steps += searchSteps;
    }

    boolean isLeft() {
        return searches < MAX_SEARCHES && steps < MAX_STEPS;
    }

    void sawSolution(int moves) {
        longest = Math.max(longest, moves);
    }

    /** The most moves of any solution that was seen on the way. */
    int longest() {
        return longest;
    }
}
