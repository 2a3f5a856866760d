package ricochet.game.solo.generate;

import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.game.generate.Range;
import ricochet.game.generate.SeededRandom;
import ricochet.game.generate.WorkBudget;

/**
 * Simulated annealing: edits a grid one obstacle at a time, until some goal takes the target number of moves and the
 * board has no flaws. An edit that is no worse is kept, and a worse one now and then. The robot never moves, because it
 * would drift to the corners, and its place would then tell which boards are hard.
 */
record Annealing(ObstacleGrid grid, Range obstacles, int target, SeededRandom random, WorkBudget budget) {
    /**
     * The temperature is how many moves an edit may typically lose and still be kept. Longer solutions need a higher
     * one, but if it is too high they never form.
     */
    private static final double TEMPERATURE_PER_MOVE = 0.008;

    private static final double MIN_TEMPERATURE = 0.25;
    private static final double MAX_TEMPERATURE = 0.8;

    /** Gives a board with no flaws, or null if this many searches find none. */
    @Nullable
    Board run(BoardRecipe recipe, long searches, ToIntFunction<Board> flaws) {
        GoalDistances distances = new GoalDistances(grid, recipe, target);
        grid.watch(distances::edited);
        double temperature = Math.min(MAX_TEMPERATURE, Math.max(MIN_TEMPERATURE, TEMPERATURE_PER_MOVE * target));
        double score = Double.NEGATIVE_INFINITY;
        Runnable undo = () -> {};

        for (long done = 0; done < searches && budget.isLeft(); done++) {
            double newScore = distances.search(budget);
            if (newScore == target) {
                Board board = grid.withGoal(distances.drawGoal(random));
                int flawCount = flaws.applyAsInt(board);
                if (flawCount == 0) {
                    return board;
                }
                newScore += 4.0 / StrictMath.sqrt(flawCount); // Among layouts that are long enough, prefer fewer flaws.
            }
            if (newScore >= score || random.share() < StrictMath.exp((newScore - score) / temperature)) {
                score = newScore;
                distances.keep();
            } else {
                undo.run();
                distances.discard();
            }
            undo = edit();
        }
        return null;
    }

    /**
     * Makes a random edit, and gives the action that undoes it. Adding and removing are equally likely, so that the
     * density does not drift towards a half.
     */
    private Runnable edit() {
        boolean canAdd = grid.obstacles() < obstacles.max();
        boolean canRemove = grid.obstacles() > obstacles.min();
        if (canAdd && (!canRemove || random.below(2) == 0)) {
            return grid.add(random);
        }
        if (canRemove) {
            return grid.remove(random);
        }
        return grid.obstacles() == 0 ? () -> {} : grid.move(random);
    }
}
