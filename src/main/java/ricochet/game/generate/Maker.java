package ricochet.game.generate;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Makes candidates, on one thread. Each has its own search, which depends only on the request, quota and index. */
@FunctionalInterface
public interface Maker {
    /**
     * What a search came to.
     *
     * @param canonicalId null if it found no board
     * @param board as in the {@code board} column
     * @param longest the most moves of any solution that it saw
     */
    record Made(@Nullable String canonicalId, ByteBuffer board, int longest) {
        public static Made nothing(Effort effort) {
            return new Made(null, ByteBuffer.allocate(0), effort.longest());
        }
    }

    Made make(Quota quota, int index);
}
