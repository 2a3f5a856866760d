package ricochet.game.full.generate;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ricochet.game.generate.Dice;
import ricochet.game.generate.Pruning;
import ricochet.robots.Move;
import ricochet.robots.Position;

/**
 * Turns a solved draft into one of the same moves that needs all its barriers and robots. It starts from the barriers
 * that the solution uses and adds one for each shortcut, since a search that finds one costs far less than a proof that
 * there is none.
 */
final class MinimalPosition {
    private static final int JOBS_PER_ROBOT = 8;

    private final PositionTrials trials;
    private final Dice dice;
    private final int moves;

    /** Its path is a shortest one. */
    private SolvedDraft best;

    /** Work for one robot can make another needless, again and again. */
    private int jobsLeft;

    MinimalPosition(SolvedDraft start, PositionTrials trials, Dice dice) {
        this.trials = trials;
        this.dice = dice;
        this.best = start;
        this.moves = start.path().size();
        this.jobsLeft = JOBS_PER_ROBOT * start.draft().robots().size();
    }

    /** Null if a robot, or the goal's corner, stays needless. */
    @Nullable
    PositionDraft find() {
        int doubts = trials.inconclusive();
        if (!adoptGuarded(best.bare(), best.draft().barriers())) {
            return null;
        }
        PositionDraft pruned = null;
        while (employAll()) {
            PositionDraft draft = best.draft();
            if (draft.equals(pruned)) {
                return solve(draft.withoutGoalWalls()).isEmpty() && trials.inconclusive() == doubts ? draft : null;
            }
            Pruning.needed(draft.barriers(), fewer -> adopt(best.draft().with(fewer)));
            pruned = best.draft();
        }
        return null;
    }

    private boolean employAll() {
        int robot = 1;
        while (robot < best.draft().robots().size()) {
            PositionDraft fewer = best.draft().withoutRobot(robot);
            Optional<List<Move>> without = solve(fewer);
            if (without.isPresent() && !employ(new SolvedDraft(fewer, without.get()))) {
                return false;
            }
            robot = without.isPresent() ? 1 : robot + 1;
        }
        return true;
    }

    /** Puts a needless robot back where the solution uses it. A search without it is cheap, so that comes first. */
    private boolean employ(SolvedDraft others) {
        int robot = others.draft().robots().size();
        return others.withOneMoreRobot(dice).stream()
                .anyMatch(job -> jobsLeft-- > 0
                        && solve(job.draft().withoutRobot(robot)).isEmpty()
                        && adoptGuarded(job, List.of()));
    }

    /** Adopts a draft if a few more barriers, from the stock or new, cut off all shortcuts. */
    private boolean adoptGuarded(SolvedDraft other, List<Barrier> stock) {
        SolvedDraft guarded = other;
        for (int guards = 0; guarded != null && guards < moves; guards++) {
            Position position = guarded.draft().position();
            List<Move> shortcut = trials.solve(position, moves - 1).steps();
            if (shortcut.isEmpty()) {
                boolean passes = trials.passesFilter(position, moves);
                best = passes ? guarded : best;
                return passes;
            }
            guarded = guarded.cutOff(shortcut, stock, dice).orElse(null);
        }
        return false;
    }

    private boolean adopt(PositionDraft other) {
        Optional<List<Move>> found = solve(other);
        found.ifPresent(path -> best = new SolvedDraft(other, path));
        return found.isPresent();
    }

    /** A shortest solution of another draft, if that is the same puzzle: it has the same moves, and passes the filter. */
    private Optional<List<Move>> solve(PositionDraft other) {
        Position position = other.position();
        if (!trials.passesFilter(position, moves)) {
            return Optional.empty();
        }
        // Most of a search is its last move, which a known solution saves.
        if (other.isSolvedBy(best.path())) {
            return trials.solve(position, moves - 1).steps().isEmpty() ? Optional.of(best.path()) : Optional.empty();
        }
        return Optional.of(trials.solve(position, moves).steps()).filter(steps -> steps.size() == moves);
    }
}
