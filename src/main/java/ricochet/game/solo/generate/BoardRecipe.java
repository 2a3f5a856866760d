package ricochet.game.solo.generate;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ricochet.core.GoalRule;
import ricochet.core.Reason;
import ricochet.game.generate.Density;
import ricochet.game.generate.Recipe;
import ricochet.game.generate.Recipe.Maker;
import ricochet.game.generate.Request;
import ricochet.game.generate.Size;
import ricochet.support.Failure;
import ricochet.support.Json;

/**
 * What boards of one robot are to be like. A contradictory recipe is a usage failure.
 *
 * @param reasons the reasons that unreachable boards may have. By default they are those that can't be seen at a glance
 */
public record BoardRecipe(
        @Override Size size,
        @Nullable Density density,
        GoalRule rule,
        boolean uniqueSolution,
        boolean noDeadEnds,
        @Override boolean minimal,
        List<Reason> reasons)
        implements Recipe {
    private static final List<Reason> HIDDEN_REASONS = List.of(Reason.SLIDES_PAST, Reason.OUT_OF_REACH);

    public BoardRecipe {
        Failure.require(
                density == null || density.leavesRoom(size.fewestCells()),
                "--density " + density + " leaves no room for the robot and the goal on a board of "
                        + size.fewestCells() + " cells");
        Failure.require(
                density == null || !minimal,
                "give --minimal or --density, not both: a minimal board has only the obstacles that it needs");
        for (Reason reason : reasons) {
            Failure.require(occurs(reason, rule), "no board is " + reason.code() + " under --goal-rule pass");
        }
        List<Reason> wanted = reasons.isEmpty() ? HIDDEN_REASONS : reasons;
        reasons = Stream.of(Reason.values())
                .filter(reason -> wanted.contains(reason) && occurs(reason, rule))
                .toList();
    }

    @Override
    public boolean isFiltered() {
        return uniqueSolution || noDeadEnds || minimal;
    }

    @Override
    public Optional<String> whyNot(int moves) {
        int most = mostMoves(size.heights().max(), size.widths().max());
        return moves <= most ? Optional.empty() : Optional.of(size.tooSmall(most));
    }

    /**
     * An upper bound on the moves of any board of this size. A robot can slide only along a run of two or more free
     * cells, which with its obstacle takes up three cells of a row or column. From anywhere in a run, one move reaches
     * either end. A shortest solution therefore uses no run twice, and it alternates between rows and columns.
     */
    static int mostMoves(int height, int width) {
        int across = height * ((width + 1) / 3);
        int down = width * ((height + 1) / 3);
        return Math.min(across + down, 2 * Math.min(across, down) + 1);
    }

    @Override
    public Maker maker(Request request, Runnable checkpoint) {
        return new BoardMaker(this, request, checkpoint);
    }

    @Override
    public ObjectNode options() {
        ObjectNode options = Json.object().put("density", Objects.toString(density, null));
        options.put("unique_solution", uniqueSolution).put("no_dead_ends", noDeadEnds);
        return options.putPOJO(
                "unreachable_reasons", reasons.stream().map(Reason::code).toList());
    }

    /** Those of the reasons that take a search to see. */
    List<Reason> hiddenReasons() {
        return reasons.stream().filter(HIDDEN_REASONS::contains).toList();
    }

    private static boolean occurs(Reason reason, GoalRule rule) {
        return rule == GoalRule.STOP || reason == Reason.WALLED_OFF || reason == Reason.OUT_OF_REACH;
    }
}
