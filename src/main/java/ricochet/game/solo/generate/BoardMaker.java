package ricochet.game.solo.generate;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.Cell;
import ricochet.core.Reason;
import ricochet.core.Solver;
import ricochet.game.generate.Quota;
import ricochet.game.generate.Recipe.Maker;
import ricochet.game.generate.Request;
import ricochet.game.generate.SeededRandom;
import ricochet.game.generate.WorkBudget;

/**
 * Makes boards of one robot. If some are to be unreachable, every candidate is a pair of a solvable board and its
 * {@link UnreachableTwin}, and only one of the two is kept. Both kinds then come from the same draw, so nothing that
 * twins have in common can tell the kinds apart.
 */
final class BoardMaker implements Maker {
    private static final long MAX_SEARCHES = 4_000_000;
    private static final long MAX_STEPS = 2_000_000_000;
    private static final int BOARDS_TRIED_FOR_A_TWIN = 100;
    private static final int GOALS_TRIED = 64;

    private final BoardRecipe recipe;
    private final long seed;
    private final Runnable checkpoint;
    private final Solver solver;

    /** The quotas whose boards the unreachable ones are to look like. */
    private final List<Quota> modelQuotas;

    /** The reasons that twins may have; none if the request needs no twins. */
    private final List<Reason> twinReasons;

    private record Pair(@Nullable Board solvable, @Nullable Board twin) {}

    BoardMaker(BoardRecipe recipe, Request request, Runnable checkpoint) {
        List<Quota> solvable = request.mix().solvable(0, recipe.isFiltered());
        List<Quota> longEnough =
                solvable.stream().filter(BoardMaker::mayHaveTwins).toList();
        boolean anyUnreachable = request.quotas().stream().anyMatch(quota -> quota.kind() == Quota.Kind.UNREACHABLE);
        this.recipe = recipe;
        this.seed = request.seed();
        this.checkpoint = checkpoint;
        this.solver = new Solver(recipe.rule());
        this.modelQuotas = longEnough.isEmpty() ? solvable : longEnough;
        this.twinReasons = anyUnreachable ? recipe.hiddenReasons() : List.of();
    }

    @Override
    public Made make(Quota quota, int index) {
        SeededRandom random = quota.random(seed, index);
        WorkBudget budget = newBudget();
        Board board = quota.kind() == Quota.Kind.UNREACHABLE
                ? unreachable(random, budget)
                : pair(quota, random, budget).solvable();
        return board == null ? Made.nothing(budget) : new Made(board.canonicalId(), board.bytes(), budget.longest());
    }

    private WorkBudget newBudget() {
        return new WorkBudget(MAX_SEARCHES, MAX_STEPS, checkpoint);
    }

    private static boolean mayHaveTwins(Quota quota) {
        return quota.kind() != Quota.Kind.MOVES || quota.moves() >= UnreachableTwin.MIN_MOVES;
    }

    /** The first board that has a twin, or else the first board. */
    private Pair pair(Quota quota, SeededRandom random, WorkBudget budget) {
        BoardSearch search = new BoardSearch(recipe, quota, solver, random, budget);
        Board first = search.next();
        Board board = twinReasons.isEmpty() || !mayHaveTwins(quota) ? null : first;
        for (int tried = 1; board != null; tried++) {
            Board twin = new UnreachableTwin(board, solver, random, budget).find(twinReasons);
            if (twin != null) {
                return new Pair(board, twin);
            }
            board = tried < BOARDS_TRIED_FOR_A_TWIN ? search.next() : null;
        }
        return new Pair(first, null);
    }

    /**
     * Makes an unreachable board, as a twin if it can. It moves the goal of a solvable board instead if the reason can
     * be seen at a glance anyway, or if the boards are too small to have twins.
     */
    private @Nullable Board unreachable(SeededRandom random, WorkBudget budget) {
        Quota model = random.oneOf(modelQuotas);
        Reason reason = random.oneOf(recipe.reasons());
        if (twinReasons.contains(reason)) {
            Pair pair = pair(model, random, budget);
            if (pair.twin() != null || pair.solvable() == null) {
                return pair.twin();
            }
        }
        WorkBudget remaining = budget.isLeft() ? budget : newBudget();
        BoardSearch search = new BoardSearch(recipe, model, solver, random, remaining);
        for (int tried = 1; remaining.isLeft(); tried++) {
            Board solvable = search.next();
            Board board = solvable == null ? null : moveGoal(solvable, reason, random, remaining);
            if (board != null) {
                return board;
            }
            if (tried % GOALS_TRIED == 0) { // Some sizes and densities can't have some reasons.
                reason = random.oneOf(recipe.reasons());
            }
        }
        return null;
    }

    private @Nullable Board moveGoal(Board solvable, Reason reason, SeededRandom random, WorkBudget budget) {
        for (int tried = 1; tried <= GOALS_TRIED; tried++) {
            BoardDraft draft = new BoardDraft(solvable);
            Cell goal = new Cell(random.below(solvable.height()), random.below(solvable.width()));
            if (draft.isEmpty(draft.index(goal))) {
                draft.moveGoal(draft.index(goal));
                if (tried > GOALS_TRIED / 2 && reason == Reason.WALLED_OFF) {
                    draft.enclose(goal, random); // Few layouts have a closed pocket by chance.
                }
                Board board = draft.board();
                budget.spendOn(board.height(), board.width());
                if (solver.solve(board).reason() == reason) {
                    return board;
                }
            }
        }
        return null;
    }
}
