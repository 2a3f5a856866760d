package ricochet.game.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Takes needless obstacles away, in either game. */
public final class Pruning {
    private Pruning() {}

    /**
     * Finds a subset of the obstacles that still works, and that stops working if any one more is taken away. A removal
     * can make an obstacle needless that was needed before, so this goes round the list until a whole round removes
     * nothing.
     */
    public static <T> List<T> needed(List<T> obstacles, Predicate<List<T>> works) {
        List<T> kept = obstacles;
        int at = 0;
        // The batch grows while removals succeed, since most obstacles of a large board are far from any path.
        int batch = 1;
        int provenNeeded = 0;
        while (provenNeeded < kept.size()) {
            at %= kept.size();
            List<T> fewer = new ArrayList<>(kept);
            fewer.subList(at, Math.min(kept.size(), at + batch)).clear();
            if (works.test(fewer)) {
                kept = fewer;
                provenNeeded = 0;
                batch += 1 + batch / 2;
            } else if (batch > 1) {
                batch /= 2;
            } else {
                provenNeeded++;
                at++;
            }
        }
        return kept;
    }
}
