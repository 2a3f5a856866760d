package ricochet.result;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;
import ricochet.core.Status;
import ricochet.core.Symbols;
import ricochet.core.Tier;

/** A valid puzzle of any game, with what the search found out about it. */
public interface SolvedPuzzle {
    /** Never {@code INVALID}. */
    default Status status() {
        return reason() != null ? Status.UNREACHABLE : moves() == null ? Status.UNDECIDED : Status.SOLVED;
    }

    /** Null unless the goal is unreachable. */
    @Nullable
    Reason reason();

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
    default @Nullable Tier tier() {
        return null;
    }

    /** The moves that are proven necessary, in a game whose search can end undecided. */
    default @Nullable Integer lowerBound() {
        return null;
    }

    /** A name that the puzzle shares with its rotations and reflections. */
    String canonicalId();

    /** Such a name for the walls and obstacles alone. It decides the puzzle's split. */
    String layoutId();

    /** Ranks measured puzzles that take the same number of moves: the higher, the harder. It is never negative. */
    double difficulty();

    /** The puzzle and its answer as the fields of an exported record, which {@code solve} reads back. */
    ObjectNode export(Symbols symbols);
}
