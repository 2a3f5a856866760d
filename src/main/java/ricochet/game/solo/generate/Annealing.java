package ricochet.game.solo.generate;

import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.game.generate.Dice;
import ricochet.game.generate.Effort;
import ricochet.game.generate.Range;

/**
 * Edits a layout one obstacle at a time until some goal takes the target number of moves and the board is accepted. An
 * edit that is no worse is kept, and a worse one now and then. The robot stays where it fell: if it moved, it would drift
 * to the corners and give hard boards away.
 */
final class Annealing {
    /** How many moves a layout may typically lose. Longer solutions need more room, but too much loses them all. */
    private static final double TEMPERATURE_PER_MOVE = 0.008;

    private static final double MIN_TEMPERATURE = 0.25;
    private static final double MAX_TEMPERATURE = 0.8;

    private final ObstacleGrid layout;
    private final GoalDistances distances;
    private final Range obstacles;
    private final int target;
    private final Dice dice;
    private final Effort effort;

    Annealing(ObstacleGrid layout, BoardRecipe recipe, Range obstacles, int target, Dice dice, Effort effort) {
        this.layout = layout;
        this.distances = new GoalDistances(layout, recipe, target);
        this.obstacles = obstacles;
        this.target = target;
        this.dice = dice;
        this.effort = effort;
        layout.watch(distances::edited);
    }

    /** A board of the layout that has no flaws, or null if so many searches find none. */
    @Nullable
    Board run(long searches, ToIntFunction<Board> flaws) {
        double temperature = Math.min(MAX_TEMPERATURE, Math.max(MIN_TEMPERATURE, TEMPERATURE_PER_MOVE * target));
        double score = Double.NEGATIVE_INFINITY;
        Runnable undo = () -> {};
        for (long search = 0; search < searches && effort.isLeft(); search++) {
            long before = distances.steps();
            double next = distances.survey();
            effort.spend(distances.steps() - before);
            effort.sawSolution(distances.longest());
            if (next == target) {
                Board board = layout.withGoal(distances.drawGoal(dice));
                int count = flaws.applyAsInt(board);
                if (count == 0) {
                    return board;
                }
                next += 4.0 / StrictMath.sqrt(count); // Among layouts that are long enough, prefer fewer flaws.
            }
            if (next >= score || dice.share() < StrictMath.exp((next - score) / temperature)) {
                score = next;
                distances.keep();
            } else {
                undo.run();
                distances.discard();
            }
            undo = edit();
        }
        return null;
    }

    /** Adding and removing are equally likely, so that the density does not drift towards a half. */
    private Runnable edit() {
        boolean canAdd = layout.obstacles() < obstacles.max();
        boolean canRemove = layout.obstacles() > obstacles.min();
        if (canAdd && (!canRemove || dice.below(2) == 0)) {
            layout.add(dice);
            return layout::undoAdd;
        }
        if (canRemove) {
            layout.remove(dice);
            return layout::undoRemove;
        }
        if (layout.obstacles() == 0) {
            return () -> {};
        }
        layout.move(dice);
        return layout::undoMove;
    }
}
