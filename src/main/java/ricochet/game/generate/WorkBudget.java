package ricochet.game.generate;

import java.util.function.Supplier;

/** The budget of work for finding one board. It counts steps, not seconds, so every machine finds the same boards. */
public final class WorkBudget {
    /** Solving or measuring a board costs about this many search steps for each of its cells. */
    private static final long STEPS_PER_CELL = 8;

    /** The puzzle with the longest solution that a search saw, as in the {@code board} column. It is empty for 0 moves. */
    public record Longest(int moves, String board) {}

    private final Runnable checkpoint;
    private long searchesLeft;
    private long stepsLeft;
    private Longest longest = new Longest(0, "");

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

    /** {@code board} is asked for only if no solution so far was as long. */
    public void sawSolution(int moves, Supplier<String> board) {
        if (moves > longest.moves()) {
            longest = new Longest(moves, board.get());
        }
    }

    public Longest longest() {
        return longest;
    }
}
