package ricochet.game;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ricochet.core.GoalRule;
import ricochet.core.Grade;
import ricochet.core.Status;
import ricochet.core.Symbols;
import ricochet.game.generate.Recipe;
import ricochet.game.generate.RecipeOptions;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.WrittenBoard;
import ricochet.render.board.Picture;
import ricochet.result.Column;
import ricochet.result.DisplayRow;
import ricochet.result.ResultRow;
import ricochet.result.SolvedPuzzle;

/**
 * All that differs between the games. Reading, tasks, rejects, statistics and the output folder are the same for every
 * game, and they ask this interface for the rest.
 */
public interface Game extends Serializable {
    /** Solves puzzles one after another, on one thread. */
    @FunctionalInterface
    interface Engine {
        /**
         * Reads a record as a puzzle, and solves it. The record's fields start with those of {@link #fields()}.
         *
         * @throws InvalidPuzzleException if the record holds no valid puzzle
         */
        SolvedPuzzle solve(InputRecord record);

        /** Solves a puzzle that is one text, such as a value of the {@code board} column. */
        default SolvedPuzzle solve(String board) {
            return solve(InputRecord.of(null, WrittenBoard.ofText(board)));
        }

        /** The row of {@code results} for a record, whether it is valid or not. */
        default ResultRow resultOf(InputRecord record) {
            WrittenBoard.Invalid invalid = record.fault();
            ResultRow row = invalid == null
                    ? ResultRow.solving(record.id(), () -> solve(record))
                    : ResultRow.invalid(record.id(), invalid.reason(), invalid.message());
            return row.from(record.origin(), record.kept());
        }
    }

    /** The value of {@code --game}. */
    String code();

    GoalRule rule();

    /** The game's own options, for the manifest. */
    ObjectNode options();

    /** The fields of a record, besides the board, that belong to the puzzle. */
    List<ReadOptions.PuzzleField> fields();

    /**
     * A warning about fields that the game does not read, although they may have been meant for it.
     *
     * @param firstFields the fields of the input's first records, each with the name of a record that has it
     */
    Optional<String> warnOfUnreadFields(Map<String, String> firstFields, ReadOptions options);

    /** The statuses that a record can have. Only a slow game leaves any undecided. */
    default List<Status> statuses() {
        return Stream.of(Status.values())
                .filter(status -> status != Status.UNDECIDED || isSlow())
                .toList();
    }

    /** The columns of {@code results}, before the kept ones. */
    List<Column<ResultRow>> columns(boolean board, boolean metrics);

    /** Whether the metrics include the column {@code tier}. */
    default boolean hasTiers() {
        return columns(/* board= */ false, /* metrics= */ true).stream()
                .map(Column::name)
                .anyMatch("tier"::equals);
    }

    /** Whether solving costs so much more than reading that even a small input should be spread over every core. */
    boolean isSlow();

    /** This game for callers that want only what a record says. An answer that takes long may be left undecided. */
    default Game withoutLongSearches() {
        return this;
    }

    /** A sentence on what to try next on the puzzles that this game left undecided. */
    default String adviceOnUndecided() {
        return "";
    }

    /** {@code checkpoint} is run often during a long search, and throws once the answer is no longer wanted. */
    Engine engine(Symbols symbols, boolean metrics, Runnable checkpoint);

    /** Draws a valid result, without a long search. */
    Picture draw(DisplayRow result);

    /** The text that shows a model the puzzle, with no hint of its solution. */
    String drawForPrompt(DisplayRow result, Symbols symbols);

    /** The final answer in a model's whole reply, or null if it has none. */
    @Nullable
    String findAnswer(@Nullable String reply);

    /** Plays an answer on a value of the {@code board} column whose fewest moves are known. */
    Grade grade(String board, int fewestMoves, @Nullable String answer);

    /** What {@code generate} is to make. A usage failure if the options ask for something that this game lacks. */
    Recipe recipe(RecipeOptions options);

    Wording wording();
}
