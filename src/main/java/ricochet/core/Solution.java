package ricochet.core;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * The answer for a board: its shortest path, or the reason there is none.
 *
 * @param path the alphabetically first shortest solution, such as {@code DLUR}; null if the goal is unreachable
 * @param reason why the goal is unreachable; null if it is not
 */
@DefaultSerializer(JavaSerializer.class)
public record Solution(@Nullable String path, @Nullable Reason reason) implements Serializable {
    static Solution solved(String path) {
        return new Solution(path, null);
    }

    static Solution unreachable(Reason reason) {
        return new Solution(null, reason);
    }

    /** {@code SOLVED} or {@code UNREACHABLE}. */
    public Status status() {
        return path == null ? Status.UNREACHABLE : Status.SOLVED;
    }

    /** The fewest moves, or -1 if the goal is unreachable. */
    public int moves() {
        return path == null ? -1 : path.length();
    }

    @Override
    public String toString() {
        return reason == null ? "solved: " + path : "unreachable: " + reason.code();
    }
}
