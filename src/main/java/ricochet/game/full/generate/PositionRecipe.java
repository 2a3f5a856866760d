package ricochet.game.full.generate;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import ricochet.game.generate.Recipe;
import ricochet.game.generate.Recipe.Maker;
import ricochet.game.generate.Request;
import ricochet.game.generate.Size;
import ricochet.robots.Position;
import ricochet.robots.PositionSolver;
import ricochet.support.Failure;
import ricochet.support.Json;

/** What positions of the full game are to be like. A contradictory recipe is a usage failure. */
public record PositionRecipe(
        @Override Size size,
        int robots,
        boolean needsHelper,
        @Override boolean minimal,
        boolean mustTurn,
        int maxStates)
        implements Recipe {
    public static final int USUAL_ROBOTS = 4;

    /** A corner can't stand on the edge, so the board needs an inner cell. */
    private static final int MIN_SIDE = 3;

    public PositionRecipe {
        String sides = "from " + MIN_SIDE + " to " + Position.MAX_SIDE + ", not " + size;
        Failure.require(
                size.hasSidesWithin(MIN_SIDE, Position.MAX_SIDE),
                "with --game robots, the sides of --size must be " + sides);
        int most = Position.maxRobots(size.heights().max(), size.widths().max());
        Failure.require(
                robots >= 1 && robots <= most,
                "--robots must be from 1 to " + most + " with --size " + size + ", not " + robots);
        Failure.require(robots > 1 || !needsHelper, "--needs-helper needs --robots 2 or more");
    }

    @Override
    public boolean isFiltered() {
        return needsHelper || minimal;
    }

    @Override
    public Optional<String> whyNot(int moves) {
        if (moves == 1 && mustTurn) {
            return Optional.of("one move makes no turn, as --must-turn demands; start --moves higher");
        }
        if (moves == 1 && (needsHelper || (minimal && robots > 1))) {
            return Optional.of("one move into a corner needs no other robot, as "
                    + (needsHelper ? "--needs-helper" : "--minimal") + " demands; start --moves higher");
        }
        // A shortest solution repeats no arrangement of the robots. One that must turn may have each twice before
        // the turn and twice after it, since the last move decides what is allowed next.
        long arrangements = (mustTurn ? 4L : 1L) * size.mostCells();
        for (int helper = 1; helper < robots && arrangements <= moves; helper++) {
            arrangements = arrangements * (size.mostCells() - helper) / helper;
        }
        return moves < arrangements ? Optional.empty() : Optional.of(size.tooSmall(arrangements - 1));
    }

    @Override
    public Maker maker(Request request, Runnable checkpoint) {
        PositionSolver solver = new PositionSolver(maxStates);
        return (quota, index) ->
                new PositionSearch(this, solver, quota.random(request.seed(), index), checkpoint).make(quota);
    }

    @Override
    public ObjectNode options() {
        return Json.object().put("robots", robots).put("needs_helper", needsHelper);
    }
}
