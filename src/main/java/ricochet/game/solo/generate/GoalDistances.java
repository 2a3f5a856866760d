package ricochet.game.solo.generate;

import ricochet.core.GoalRule;
import ricochet.game.generate.Dice;

/**
 * One search from the robot tries every cell as the goal: the fewest moves to it, and whether only one path is that
 * short. An edit of the layout changes nothing before the first slide that meets it, so the search goes on from there.
 */
final class GoalDistances {
    /** What a search costs: so many steps for each stop, and one for so many cells that it copies. */
    private static final long STEPS_PER_STOP = 8;

    private static final long CELLS_PER_STEP = 16;

    /** The goals are the cells that would count as reached: under the stop rule, the stops themselves. */
    private record Survey(Reached stops, Reached goals) {}

    private final ObstacleGrid layout;
    private final Runs runs;
    private final boolean pass;
    private final boolean unique;
    private final int target;

    private Survey kept;
    private Survey spare;
    private Survey last;

    /** The slides from the kept stops of fewer moves than this still end where they did. */
    private int settled;

    private long steps;
    private int longest;

    GoalDistances(ObstacleGrid layout, BoardRecipe recipe, int target) {
        this.layout = layout;
        this.runs = new Runs(layout.blocked, layout.stride);
        this.pass = recipe.rule() == GoalRule.PASS;
        this.unique = recipe.uniqueSolution();
        this.target = target;
        this.kept = newSurvey();
        this.spare = newSurvey();
        this.last = kept;
    }

    private Survey newSurvey() {
        Reached stops = new Reached(layout.blocked.length, layout.robot, target);
        return new Survey(stops, pass ? new Reached(layout.blocked.length, layout.robot, target) : stops);
    }

    /** Must be told of each cell that has become an obstacle, or has ceased to be one. */
    void edited(int cell) {
        for (int axis = Runs.ROW; axis <= Runs.COLUMN; axis++) {
            int start = Runs.start(cell, axis);
            int step = runs.step(start);
            runs.mend(start);
            int first = runs.first(start);
            int end = runs.last(start);
            int met = layout.blocked[cell]
                    ? firstUse(first, end)
                    : Math.min(firstUse(first, start - step), firstUse(start + step, end));
            settled = Math.max(0, Math.min(settled, met));
        }
    }

    /** One move after a run of free cells is first used, both its ends are reached. */
    private int firstUse(int first, int end) {
        return Math.max(kept.stops().moves(Runs.cell(first)), kept.stops().moves(Runs.cell(end))) - 1;
    }

    /** Searches the layout as it is now, and gives the most moves, up to the target, that a fit goal takes. */
    int survey() {
        last = settled < target ? resumed() : kept;
        Reached goals = last.goals();
        longest = Math.max(longest, goals.moves(goals.cell(goals.size() - 1)));
        int best = goals.size() - 1;
        while (!isFit(goals.cell(best))) {
            best--;
        }
        return goals.moves(goals.cell(best));
    }

    private Survey resumed() {
        spare.stops().copy(kept.stops(), settled);
        spare.stops().slideOn(runs, settled);
        if (pass) {
            spare.goals().copy(kept.goals(), settled);
            spare.goals().crossOn(runs, spare.stops(), settled);
        }
        steps += STEPS_PER_STOP * spare.stops().size() + layout.blocked.length / CELLS_PER_STEP;
        return spare;
    }

    /** Makes the last survey the one that later edits start from. */
    void keep() {
        if (settled < target) {
            spare = kept;
            kept = last;
        }
        settled = target;
    }

    /** Forgets the last survey, once the layout is as it was before. */
    void discard() {
        settled = target;
    }

    private boolean isFit(int cell) {
        return !unique || last.goals().hasOnePath(cell);
    }

    /** One of the fit goals that take the target. The last survey must have found one. */
    int drawGoal(Dice dice) {
        Reached goals = last.goals();
        int chosen = 0;
        int seen = 0;
        for (int i = goals.size() - 1; goals.moves(goals.cell(i)) == target; i--) {
            if (isFit(goals.cell(i)) && dice.below(++seen) == 0) {
                chosen = goals.cell(i);
            }
        }
        return chosen;
    }

    /** The work of all surveys so far. */
    long steps() {
        return steps;
    }

    /** The most moves that any survey saw. */
    int longest() {
        return longest;
    }
}
