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

    /** Whether some solvable boards won't do. */
    boolean isFiltered();

    /** The proof, if there is one, that no such board takes so many moves. */
    Optional<String> whyNot(int moves);

    /** {@code checkpoint} is run often, and may throw to end a search. */
    Maker maker(Request request, Runnable checkpoint);

    /** This game's own options, for the manifest. */
    Map<String, @Nullable Object> options();
}
