package ricochet.game.generate;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.Serializable;
import java.nio.ByteBuffer;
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
    ObjectNode options();

    /**
     * Makes candidates, on one thread. A candidate is one try at a board for a quota. Each has its own search, which
     * depends only on the request, the quota and its index within the quota.
     */
    @FunctionalInterface
    public interface Maker {
        /**
         * The result of the search for one candidate.
         *
         * @param canonicalId null if it found no board
         * @param board as in the {@code board} column
         * @param longest the most moves of any solution that it saw
         */
        record Made(@Nullable String canonicalId, ByteBuffer board, int longest) {
            public static Made nothing(WorkBudget budget) {
                return new Made(null, ByteBuffer.allocate(0), budget.longest());
            }
        }

        Made make(Quota quota, int index);
    }
}
