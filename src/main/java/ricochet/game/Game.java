package ricochet.game;

import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ricochet.core.GoalRule;
import ricochet.core.Symbols;
import ricochet.game.full.FullGame;
import ricochet.game.solo.SoloGame;
import ricochet.read.record.InputRecord;
import ricochet.render.board.Picture;
import ricochet.result.Column;
import ricochet.result.RecordStatus;
import ricochet.result.Result;
import ricochet.result.Verdict;
import ricochet.support.Failure;

/** What differs between the games. Listing, splitting, rejects, statistics and the output folder are the same for all. */
public interface Game extends Serializable {
    /** Solves records one after another, on one thread. */
    @FunctionalInterface
    interface Engine {
        /** The record's kept values start with those of {@link #fields()}, unless it has no fields at all. */
        Result solve(InputRecord record);
    }

    /** The game of a name and options; null is an option that was not given. A usage failure if they don't fit. */
    static Game of(String code, @Nullable GoalRule rule, @Nullable Long maxStates) {
        return switch (code.toLowerCase(Locale.ROOT)) {
            case SoloGame.CODE -> SoloGame.of(rule, maxStates);
            case FullGame.CODE -> FullGame.of(rule, maxStates);
            default -> throw Failure.usage("--game must be solo or robots, not '" + code + "'");
        };
    }

    String code();

    GoalRule rule();

    /** The game's own options, for the manifest. */
    Map<String, Object> options();

    /** The fields of a record, besides the board, that belong to the puzzle. */
    List<String> fields();

    /** The statuses that a record can have. */
    List<RecordStatus> statuses();

    /** The columns of {@code results}, before the kept ones. */
    List<Column<Result>> columns(boolean board, boolean metrics);

    /** Whether solving costs so much more than reading that even a small input is to be dealt out to every core. */
    boolean isSlow();

    /** This game for callers that want only what a record says: an answer that takes long may be left undecided. */
    default Game withoutLongSearches() {
        return isSlow() ? of(code(), rule(), 1L) : this;
    }

    /** {@code checkpoint} is to be run often during a long search: it throws once the answer is no longer wanted. */
    Engine engine(Symbols symbols, boolean metrics, Runnable checkpoint);

    /** Draws a valid row of {@code results}, without a long search. */
    Picture draw(@Nullable String id, String board, Verdict verdict, @Nullable String path);
}
