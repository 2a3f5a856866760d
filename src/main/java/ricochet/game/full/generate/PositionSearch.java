package ricochet.game.full.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ricochet.game.generate.Quota;
import ricochet.game.generate.Recipe.Maker;
import ricochet.game.generate.SeededRandom;
import ricochet.game.generate.WorkBudget;
import ricochet.robots.Position;
import ricochet.robots.PositionSolution;
import ricochet.robots.PositionSolver;

/** The search for one position of the full game. It depends only on the recipe, the quota and the random numbers. */
final class PositionSearch {
    private static final long MAX_SEARCHES = 100_000;
    private static final long MAX_STEPS = 50_000_000;

    /** Random positions of up to this many moves are common enough to be drawn without edits. */
    private static final int COMMON_MOVES = 8;

    /** How many edits a draft gets for each move beyond the common ones. */
    private static final int EDITS_PER_RARE_MOVE = 30;

    final SeededRandom random;
    private final PositionRecipe recipe;
    private final PositionSolver solver;
    private final WorkBudget budget;

    /** How many searches ran out of states, and so proved nothing. */
    int undecidedSearches;

    PositionSearch(PositionRecipe recipe, PositionSolver solver, SeededRandom random, Runnable checkpoint) {
        this.recipe = recipe;
        this.solver = solver;
        this.random = random;
        this.budget = new WorkBudget(MAX_SEARCHES, MAX_STEPS, checkpoint);
    }

    Maker.Made make(Quota quota) {
        while (budget.isLeft()) {
            int height = recipe.size().heights().draw(random);
            int width = recipe.size().widths().draw(random);
            PositionDraft drawn = PositionDraft.random(height, width, recipe.robots(), recipe.mustTurn(), random);
            PositionDraft found = quota.moves() > 0 ? lengthenTo(drawn, quota.moves()) : sample(drawn, quota);
            if (found != null && recipe.minimal()) {
                found = new MinimalPosition(new SolvedDraft(found, solve(found).steps()), this).find();
            }
            // Later the position is solved with no limit on its moves, which can take more states.
            if (found != null && solve(found).moves() != null) {
                Position position = found.position();
                return new Maker.Made(position.canonicalId(), UTF_8.encode(position.toString()), budget.longest());
            }
        }
        return Maker.Made.nothing(budget);
    }

    private @Nullable PositionDraft sample(PositionDraft draft, Quota quota) {
        if (quota.kind() == Quota.Kind.ANY) {
            return draft;
        }
        int moves = solve(draft).steps().size();
        return moves > 0 && passesFilter(draft.position(), moves) ? draft : null;
    }

    /**
     * Edits a draft until it takes the target number of moves. An edit is kept unless it shortens the solution or
     * takes it past the target.
     */
    private @Nullable PositionDraft lengthenTo(PositionDraft start, int target) {
        PositionDraft best = start;
        int most = 0;
        long edits = (long) EDITS_PER_RARE_MOVE * Math.max(0, target - COMMON_MOVES);
        for (long edit = 0; edit <= edits && budget.isLeft(); edit++) {
            PositionDraft next = edit == 0 ? start : best.edited(random);
            Position position = next.position();
            int moves = solve(position, target).steps().size();
            if (moves == target && passesFilter(position, moves)) {
                return next;
            }
            if (moves >= most) {
                best = next;
                most = moves;
            }
        }
        return null;
    }

    private PositionSolution solve(PositionDraft draft) {
        return solve(draft.position(), Integer.MAX_VALUE);
    }

    /** Solves a position, and charges the search to the budget. The outcome is undecided if that takes more than {@code maxMoves}. */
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
}
