package ricochet.game.solo.generate;

import ricochet.core.GoalRule;
import ricochet.game.generate.SeededRandom;
import ricochet.game.generate.WorkBudget;

/**
 * Tries every cell as the goal, in one search from the robot. It finds the fewest moves to each cell, and whether only
 * one path is that short. An edit of the grid changes nothing before the first slide that meets the edited cell, so the
 * next search resumes from there.
 */
final class GoalDistances {
    // A search is charged some steps of work for each stop, and one step for every few cells that it copies.
    private static final long STEPS_PER_STOP = 8;
    private static final long CELLS_PER_STEP = 16;

    /** The goals are the cells that would count as reached. Under the stop rule, they are the stops themselves. */
    private record SearchResult(ReachedCells stops, ReachedCells goals) {}

    private final ObstacleGrid grid;
    private final SlideEnds slideEnds;
    private final boolean pass;
    private final boolean unique;
    private final int target;

    /** The search of the grid as it was when an edit was last kept. */
    private SearchResult kept;

    /** The memory for the next search. */
    private SearchResult spare;

    private SearchResult last;

    /** The slides from the kept stops of fewer moves than this still end where they did. */
    private int unchangedMoves;

    GoalDistances(ObstacleGrid grid, BoardRecipe recipe, int target) {
        this.grid = grid;
        this.slideEnds = new SlideEnds(grid.blocked, grid.stride);
        this.pass = recipe.rule() == GoalRule.PASS;
        this.unique = recipe.uniqueSolution();
        this.target = target;
        this.kept = newResult();
        this.spare = newResult();
        this.last = kept;
    }

    private SearchResult newResult() {
        ReachedCells stops = new ReachedCells(grid.blocked.length, grid.robot, target);
        return new SearchResult(stops, pass ? new ReachedCells(grid.blocked.length, grid.robot, target) : stops);
    }

    /** Must be told of each cell that has become an obstacle, or has ceased to be one. */
    void edited(int cell) {
        for (int axis = SlideEnds.ROW; axis <= SlideEnds.COLUMN; axis++) {
            int node = SlideEnds.node(cell, axis);
            int step = slideEnds.step(node);
            slideEnds.update(node);
            int first = slideEnds.first(node);
            int end = slideEnds.last(node);
            int firstAffected = grid.blocked[cell]
                    ? movesBeforeFirstUse(first, end)
                    : Math.min(movesBeforeFirstUse(first, node - step), movesBeforeFirstUse(node + step, end));
            unchangedMoves = Math.max(0, Math.min(unchangedMoves, firstAffected));
        }
    }

    /**
     * The moves that the kept search made before it first slid along a run. One move later, it had reached both ends.
     */
    private int movesBeforeFirstUse(int first, int end) {
        return Math.max(kept.stops().moves(SlideEnds.cell(first)), kept.stops().moves(SlideEnds.cell(end))) - 1;
    }

    /** Searches at the budget's cost. Gives the most moves, up to the target, of any goal that passes the filter. */
    int search(WorkBudget budget) {
        boolean changed = unchangedMoves < target;
        last = changed ? resumeSearch() : kept;
        budget.spend(changed ? STEPS_PER_STOP * last.stops().size() + grid.blocked.length / CELLS_PER_STEP : 0);
        ReachedCells goals = last.goals();
        int best = goals.size() - 1;
        budget.sawSolution(goals.moves(goals.cell(best)));
        while (!passesFilter(goals.cell(best))) {
            best--;
        }
        return goals.moves(goals.cell(best));
    }

    private SearchResult resumeSearch() {
        spare.stops().copyUpTo(kept.stops(), unchangedMoves);
        spare.stops().continueSliding(slideEnds, unchangedMoves);
        if (pass) {
            spare.goals().copyUpTo(kept.goals(), unchangedMoves);
            spare.goals().continueCrossing(slideEnds, spare.stops(), unchangedMoves);
        }

        return spare;
    }

    /** Makes the last search the one that later edits start from. */
    void keep() {
        if (unchangedMoves < target) {
            spare = kept;
            kept = last;
        }
        unchangedMoves = target;
    }

    /** Forgets the last search, after its edit has been undone. */
    void discard() {
        unchangedMoves = target;
    }

    private boolean passesFilter(int cell) {
        return !unique || last.goals().hasOnePath(cell);
    }

    /**
     * A random goal that passes the filter and takes the target number of moves. The last search must have found one.
     */
    int drawGoal(SeededRandom random) {
        ReachedCells goals = last.goals();
        int chosen = 0;
        int seen = 0;
        for (int i = goals.size() - 1; goals.moves(goals.cell(i)) == target; i--) {
            if (passesFilter(goals.cell(i)) && random.below(++seen) == 0) {
                chosen = goals.cell(i);
            }
        }
        return chosen;
    }
}
