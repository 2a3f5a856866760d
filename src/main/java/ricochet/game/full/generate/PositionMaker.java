package ricochet.game.full.generate;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ricochet.game.generate.Maker;
import ricochet.game.generate.Quota;
import ricochet.game.generate.SeededRandom;
import ricochet.game.generate.WorkBudget;
import ricochet.robots.Position;
import ricochet.robots.PositionSolution;
import ricochet.robots.PositionSolver;

/** Makes positions of the full game. Each comes from its own search, which depends only on the recipe, seed, quota and index. */
public final class PositionMaker implements Maker {
    private static final long MAX_SEARCHES = 100_000;
    private static final long MAX_STEPS = 50_000_000;

    /** Random positions of up to this many moves are common enough to be drawn without edits. */
    private static final int COMMON_MOVES = 8;

    /** How many edits a draft gets for each move beyond the common ones. */
    private static final int EDITS_PER_RARE_MOVE = 30;

    private final PositionRecipe recipe;
    private final long seed;
    private final Runnable checkpoint;
    private final PositionSolver solver;

    /** {@code checkpoint} is run often, and may throw to end a search. */
    public PositionMaker(PositionRecipe recipe, long seed, Runnable checkpoint) {
        this.recipe = recipe;
        this.seed = seed;
        this.solver = new PositionSolver(recipe.maxStates());
        this.checkpoint = checkpoint;
    }

    /** The position with this index among those of this many moves. It is empty if its search gives up. */
    public Optional<Position> make(int moves, int index) {
        return Optional.ofNullable(new Attempts(new Quota(Quota.Kind.MOVES, moves, 1), index).find());
    }

    @Override
    public Made make(Quota quota, int index) {
        Attempts attempts = new Attempts(quota, index);
        Position position = attempts.find();
        return position == null
                ? Made.nothing(attempts.budget)
                : new Made(
                        position.canonicalId(),
                        StandardCharsets.UTF_8.encode(position.toString()),
                        attempts.budget.longest());
    }

    /** The tries at one position. */
    private final class Attempts {
        private final Quota quota;
        private final SeededRandom random;
        private final WorkBudget budget = new WorkBudget(MAX_SEARCHES, MAX_STEPS, checkpoint);
        private final PositionTrials trials = new PositionTrials(recipe, solver, budget);

        Attempts(Quota quota, int index) {
            this.quota = quota;
            this.random = quota.random(seed, index);
        }

        @Nullable
        Position find() {
            while (budget.isLeft()) {
                PositionDraft drawn = PositionDraft.random(
                        recipe.size().heights().draw(random),
                        recipe.size().widths().draw(random),
                        recipe.robots(),
                        recipe.mustTurn(),
                        random);
                PositionDraft found =
                        quota.kind() == Quota.Kind.MOVES ? lengthenTo(drawn, quota.moves()) : sample(drawn);
                if (found != null && recipe.minimal()) {
                    found = new MinimalPosition(
                                    new SolvedDraft(found, solve(found).steps()), trials, random)
                            .find();
                }
                // The position must also be solved with no limit on its moves, as it will be later. That can take
                // more states.
                if (found != null && solve(found).moves() != null) {
                    return found.position();
                }
            }
            return null;
        }

        private @Nullable PositionDraft sample(PositionDraft draft) {
            if (quota.kind() == Quota.Kind.ANY) {
                return draft;
            }
            int moves = solve(draft).steps().size();
            return moves > 0 && trials.passesFilter(draft.position(), moves) ? draft : null;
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
                int moves = trials.solve(position, target).steps().size();
                if (moves == target && trials.passesFilter(position, moves)) {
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
            return trials.solve(draft.position(), Integer.MAX_VALUE);
        }
    }
}
