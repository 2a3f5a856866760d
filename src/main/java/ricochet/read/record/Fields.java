package ricochet.read.record;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a record has beside its board, as text. A field that it lacks is null.
 *
 * @param robot the value of {@link ReadOptions#robotField()}, such as {@code [0, 4]}
 * @param goal the value of {@link ReadOptions#goalField()}
 * @param kept the values of {@link ReadOptions#keep()}
 */
public record Fields(
        @Nullable String id,
        @Nullable String robot,
        @Nullable String goal,
        List<@Nullable String> kept) {
    /** Of a record that has nothing else. */
    public static Fields ofId(@Nullable String id) {
        return new Fields(id, null, null, List.of());
    }
}
