package ricochet.read.record;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import ricochet.result.Origin;

/**
 * One record of the input, as it was written. A game asks for its parts: an id, a board and some fields. Replies and the
 * rows of a view are asked for {@linkplain ReadOptions#whole() whole}.
 *
 * @param fields the values of {@link ReadOptions#fields()} as text; empty if the record has no fields at all
 * @param text of a record that was asked for whole: its JSON, or if it is broken, the text that stood in its place; null if it stands for a whole file
 * @param kept its values for the kept columns
 */
public record InputRecord(
        @Nullable String id,
        WrittenBoard board,
        List<@Nullable String> fields,
        @Nullable String text,
        Origin origin,
        List<@Nullable Object> kept) {
    private static final WrittenBoard NOT_ASKED_FOR = new WrittenBoard.Absent(() -> "no board was asked for");

    /** A record as a reader gives it, before its place and its kept values are known. */
    public InputRecord(@Nullable String id, WrittenBoard board, List<@Nullable String> fields, @Nullable String text) {
        this(id, board, fields, text, Origin.NONE, List.of());
    }

    /** A record that has nothing but a board, and perhaps an id. */
    public static InputRecord of(@Nullable String id, WrittenBoard board) {
        return new InputRecord(id, board, List.of(), null);
    }

    /** The texts are the values of {@link ReadOptions#idAndFields()}. The array is copied. */
    public static InputRecord withTexts(@Nullable String[] texts, WrittenBoard board) {
        List<@Nullable String> fields =
                texts.length == 1 ? List.of() : Arrays.asList(Arrays.copyOfRange(texts, 1, texts.length));
        return new InputRecord(texts[0], board, fields, null);
    }

    public static InputRecord whole(String json) {
        return new InputRecord(null, NOT_ASKED_FOR, List.of(), json);
    }

    /** Why the record is of no use to anyone, or null if it could be read. */
    public WrittenBoard.@Nullable Invalid fault() {
        return board instanceof WrittenBoard.Invalid invalid ? invalid : null;
    }

    /** Parses a record that was asked for whole, and has no fault. */
    public JsonNode tree(ObjectReader json) {
        return Uncheck.get(() -> json.readTree(Objects.requireNonNull(text)));
    }

    /** The value of the field at this index of {@link ReadOptions#fields()}; null if the record lacks it. */
    public @Nullable String field(int index) {
        return index < fields.size() ? fields.get(index) : null;
    }

    public InputRecord at(Origin place, List<@Nullable Object> values) {
        return new InputRecord(id, board, fields, text, place, values);
    }
}
