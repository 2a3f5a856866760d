package ricochet.game.generate;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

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
