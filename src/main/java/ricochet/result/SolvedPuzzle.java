package ricochet.result;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import ricochet.core.Tier;

/** A valid puzzle and its answer: what the columns and statistics that all games share are made from. */
public interface SolvedPuzzle {
    Verdict verdict();

    /** The fewest moves; -1 if unreachable, null if undecided. */
    @Nullable
    Integer moves();

    @Nullable
    String path();

    int height();

    int width();

    int obstacles();

    /** The text of the {@code board} column, as UTF-8. */
    ByteBuffer board();

    /** Null unless the game has tiers and the puzzle was solved and measured. */
    @Nullable
    Tier tier();
}
