package ricochet.game.full.generate;

import java.util.Objects;
import ricochet.game.generate.WorkBudget;
import ricochet.robots.Position;
import ricochet.robots.PositionSolution;
import ricochet.robots.PositionSolver;

/** Solves the drafts of one candidate, and charges each search to its budget. */
final class PositionTrials {
    private final PositionRecipe recipe;
    private final PositionSolver solver;
    private final WorkBudget budget;
    private int undecidedSearches;

    PositionTrials(PositionRecipe recipe, PositionSolver solver, WorkBudget budget) {
        this.recipe = recipe;
        this.solver = solver;
        this.budget = budget;
    }

    /** Solves a position. The outcome is undecided if that takes more than {@code maxMoves}. */
    PositionSolution solve(Position position, int maxMoves) {
        PositionSolution outcome = solver.solve(position, maxMoves, budget::checkpoint);
        budget.spend((long) position.height() * position.width() + solver.searchedStates());
        budget.sawSolution(outcome.steps().size());
        if (outcome.moves() == null && Objects.requireNonNull(outcome.lowerBound()) <= maxMoves) {
            undecidedSearches++;
        }
        return outcome;
    }

    boolean passesFilter(Position position, int moves) {
        return !recipe.needsHelper() || PositionSolver.soloMoves(position) != moves;
    }

    /** How many searches ran out of states, and so proved nothing. */
    int undecidedSearches() {
        return undecidedSearches;
    }
}
