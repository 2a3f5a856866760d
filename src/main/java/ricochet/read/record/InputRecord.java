package ricochet.read.record;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One record of the input, as it was written. What it means is for a game to say.
 *
 * @param fields the values of {@link ReadOptions#fields()} as text; empty if the record has no fields at all
 */
public record InputRecord(@Nullable String id, WrittenBoard board, List<@Nullable String> fields) {
    /** A record that has nothing but a board, and perhaps an id. */
    public static InputRecord of(@Nullable String id, WrittenBoard board) {
        return new InputRecord(id, board, List.of());
    }

    /** The texts are the values of {@link ReadOptions#idAndFields()}. The array is copied. */
    public static InputRecord withTexts(@Nullable String[] texts, WrittenBoard board) {
        return new InputRecord(
                texts[0],
                board,
                texts.length == 1 ? List.of() : Arrays.asList(Arrays.copyOfRange(texts, 1, texts.length)));
    }

    /** The value of the field at this index of {@link ReadOptions#fields()}; null if the record lacks it. */
    public @Nullable String field(int index) {
        return index < fields.size() ? fields.get(index) : null;
    }
}
