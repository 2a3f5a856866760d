package ricochet.testing;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import ricochet.game.full.PositionReader;
import ricochet.game.full.generate.PositionRecipe;
import ricochet.game.generate.Mix;
import ricochet.game.generate.Quota;
import ricochet.game.generate.Recipe;
import ricochet.game.generate.Recipe.Maker;
import ricochet.game.generate.Request;
import ricochet.game.generate.Size;
import ricochet.robots.Position;
import ricochet.robots.PositionSolver;

/** Single positions, as generate makes them from the seed 0. */
public final class PositionMaker {
    private final Maker maker;

    public PositionMaker(String size, int robots, boolean needsHelper, boolean minimal) {
        Recipe recipe = new PositionRecipe(
                Size.parse(size), robots, needsHelper, minimal, false, PositionSolver.DEFAULT_MAX_STATES);
        maker = recipe.maker(new Request(recipe, 1, 0, new Mix(null, List.of(), null)), () -> {});
    }

    /** The position with this index among those of this many moves. It is empty if its search gives up. */
    public Optional<Position> make(int moves, int index) {
        Maker.Made made = maker.make(new Quota(Quota.Kind.MOVES, moves, 1), index);
        return Optional.ofNullable(made.canonicalId())
                .map(id -> PositionReader.parse(
                        StandardCharsets.UTF_8.decode(made.board()).toString()));
    }
}
