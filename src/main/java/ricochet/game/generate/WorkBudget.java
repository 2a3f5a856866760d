package ricochet.game.generate;

/** The budget of work for finding one board. It counts steps, not seconds, so every machine finds the same boards. */
public final class WorkBudget {
    /** Solving or measuring a board costs about this many search steps for each of its cells. */
    private static final long STEPS_PER_CELL = 8;

    private final Runnable checkpoint;
    private long searchesLeft;
    private long stepsLeft;
    private int longest;

    /** {@code checkpoint} throws once the board is no longer wanted. */
    public WorkBudget(long searches, long steps, Runnable checkpoint) {
        this.searchesLeft = searches;
        this.stepsLeft = steps;
        this.checkpoint = checkpoint;
    }

    /** Charges one search of this many steps. */
    public void spend(long steps) {
        checkpoint();
        searchesLeft--;
        stepsLeft -= steps;
    }

    /** Charges one pass over a whole board. */
    public void spendOn(int height, int width) {
        spend(STEPS_PER_CELL * height * width);
    }

    public void checkpoint() {
        checkpoint.run();
    }

    /** Whether any of the budget is left. */
    public boolean isLeft() {
        return searchesLeft > 0 && stepsLeft > 0;
    }

    /** Takes note of a solution's length, for the message of a request that can't be filled. */
    public void sawSolution(int moves) {
        longest = Math.max(longest, moves);
    }

    public int longest() {
        return longest;
    }
}
