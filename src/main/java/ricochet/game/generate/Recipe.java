package ricochet.game.generate;

import java.io.Serializable;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the boards of one game are to be like. Quotas, duplicates, splits and output are the same for every game. */
public interface Recipe extends Serializable {
    Size size();

    /** Whether no obstacle may be needless. */
    boolean minimal();

    /** Whether the recipe turns down some solvable boards. */
    boolean isFiltered();

    /** Says why no board of this recipe can take this many moves, if that is known without a search. */
    Optional<String> whyNot(int moves);

    /** {@code checkpoint} is run often, and may throw to end a search. */
    Maker maker(Request request, Runnable checkpoint);

    /** This game's own options, for the manifest. */
    Map<String, @Nullable Object> options();
}
