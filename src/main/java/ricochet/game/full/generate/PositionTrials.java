package ricochet.game.full.generate;

import java.util.Objects;
import ricochet.game.generate.Effort;
import ricochet.robots.Outcome;
import ricochet.robots.Position;
import ricochet.robots.PositionSolver;

/** Solves the drafts of one candidate, and charges each search to its effort. */
final class PositionTrials {
    private final PositionRecipe recipe;
    private final PositionSolver solver;
    private final Effort effort;
    private int undecidedSearches;

    PositionTrials(PositionRecipe recipe, PositionSolver solver, Effort effort) {
        this.recipe = recipe;
        this.solver = solver;
        this.effort = effort;
    }

    /** Solves a position. The outcome is undecided if that takes more than {@code maxMoves}. */
    Outcome solve(Position position, int maxMoves) {
        Outcome outcome = solver.solve(position, maxMoves, () -> {
            effort.checkpoint();
            return false;
        });
        effort.spend((long) position.height() * position.width() + solver.searchedStates());
        effort.sawSolution(outcome.steps().size(), position::toString);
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
