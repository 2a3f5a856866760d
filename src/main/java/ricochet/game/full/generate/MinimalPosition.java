package ricochet.game.full.generate;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ricochet.game.generate.Pruning;
import ricochet.robots.Move;
import ricochet.robots.Position;

/**
 * Turns a solved draft into one that takes as many moves and needs all its barriers and robots. It starts from the
 * barriers that the solution uses, and adds one for each shortcut that this opens. That is quicker than taking barriers
 * away, because finding a shortcut costs far less than proving that there is none.
 */
final class MinimalPosition {
    private static final int PLACEMENTS_PER_ROBOT = 8;

    private final PositionSearch search;
    private final int moves;

    /** The draft so far, with a shortest solution. */
    private SolvedDraft best;

    /** Making one robot needed can make another needless, again and again, so the tries are limited. */
    private int placementsLeft;

    MinimalPosition(SolvedDraft start, PositionSearch search) {
        this.search = search;

        this.best = start;
        this.moves = start.path().size();
        this.placementsLeft = PLACEMENTS_PER_ROBOT * start.draft().robots().size();
    }

    /** Gives null if a robot, or the goal's corner, stays needless. */
    @Nullable
    PositionDraft find() {
        int undecidedBefore = search.undecidedSearches;
        if (!adoptWithShortcutsBlocked(best.withOnlyUsedBarriers(), best.draft().barriers())) {
            return null;
        }
        PositionDraft pruned = null;
        while (makeEveryRobotNeeded()) {
            PositionDraft draft = best.draft();
            if (draft.equals(pruned)) {
                boolean needsCorner =
                        solveIfSamePuzzle(draft.withoutGoalWalls()).isEmpty();
                return needsCorner && search.undecidedSearches == undecidedBefore ? draft : null;
            }
            Pruning.needed(
                    draft.barriers(), fewer -> adoptIfSamePuzzle(best.draft().with(fewer)));
            pruned = best.draft();
        }
        return null;
    }

    private boolean makeEveryRobotNeeded() {
        int robot = 1;
        while (robot < best.draft().robots().size()) {
            PositionDraft fewer = best.draft().withoutRobot(robot);
            Optional<List<Move>> without = solveIfSamePuzzle(fewer);
            if (without.isPresent() && !makeRobotNeeded(new SolvedDraft(fewer, without.get()))) {
                return false;
            }
            robot = without.isPresent() ? 1 : robot + 1;
        }
        return true;
    }

    /**
     * Adds a robot to the others at a place where the solution needs it. The cheap check comes first, which is that the
     * position changes without it.
     */
    private boolean makeRobotNeeded(SolvedDraft others) {
        int robot = others.draft().robots().size();
        return others.withOneMoreRobot(search.random).stream()
                .anyMatch(placement -> placementsLeft-- > 0
                        && solveIfSamePuzzle(placement.draft().withoutRobot(robot))
                                .isEmpty()
                        && adoptWithShortcutsBlocked(placement, List.of()));
    }

    /** Adopts a draft if a few more barriers, spare or new, block all its shortcuts. */
    private boolean adoptWithShortcutsBlocked(SolvedDraft other, List<Barrier> spareBarriers) {
        SolvedDraft blocked = other;
        for (int added = 0; blocked != null && added < moves; added++) {
            Position position = blocked.draft().position();
            List<Move> shortcut = search.solve(position, moves - 1).steps();
            if (shortcut.isEmpty()) {
                boolean passes = search.passesFilter(position, moves);
                best = passes ? blocked : best;
                return passes;
            }
            blocked = blocked.blockShortcut(shortcut, spareBarriers, search.random)
                    .orElse(null);
        }
        return false;
    }

    private boolean adoptIfSamePuzzle(PositionDraft other) {
        Optional<List<Move>> found = solveIfSamePuzzle(other);
        found.ifPresent(path -> best = new SolvedDraft(other, path));
        return found.isPresent();
    }

    /** A shortest solution of another draft, if that still takes as many moves and passes the filter. */
    private Optional<List<Move>> solveIfSamePuzzle(PositionDraft other) {
        Position position = other.position();
        if (!search.passesFilter(position, moves)) {
            return Optional.empty();
        }
        // The last level takes most of a search. If the known path still works, that level can be left out.
        if (other.isSolvedBy(best.path())) {
            return search.solve(position, moves - 1).steps().isEmpty() ? Optional.of(best.path()) : Optional.empty();
        }
        return Optional.of(search.solve(position, moves).steps()).filter(steps -> steps.size() == moves);
    }
}
