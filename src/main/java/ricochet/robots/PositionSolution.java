package ricochet.robots;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;
import ricochet.core.Status;

/**
 * The result of a search: a shortest path, the reason that there is none, or how far the search got.
 *
 * @param status never {@code INVALID}
 * @param steps the moves of {@link #path()}; none unless solved
 * @param reason null unless the goal is unreachable. Then it is {@code WALLED_OFF} if not even single steps lead there,
 *     and otherwise {@code OUT_OF_REACH}.
 * @param lowerBound the moves that are proven necessary; null if the goal is unreachable
 */
@DefaultSerializer(JavaSerializer.class)
public record PositionSolution(
        Status status,
        List<Move> steps,
        @Nullable Reason reason,
        @Nullable Integer lowerBound) implements Serializable {
    static PositionSolution solved(List<Move> steps) {
        return new PositionSolution(Status.SOLVED, List.copyOf(steps), null, steps.size());
    }

    static PositionSolution unreachable(Reason reason) {
        return new PositionSolution(Status.UNREACHABLE, List.of(), reason, null);
    }

    static PositionSolution undecided(int lowerBound) {
        return new PositionSolution(Status.UNDECIDED, List.of(), null, lowerBound);
    }

    /** The fewest moves; -1 if the goal is unreachable; null if undecided. */
    public @Nullable Integer moves() {
        return switch (status) {
            case SOLVED -> steps.size();
            case UNREACHABLE -> -1;
            case UNDECIDED, INVALID -> null;
        };
    }

    /** A shortest solution, such as {@code 1L 0D 0R}; null unless solved. */
    public @Nullable String path() {
        return status == Status.SOLVED ? Move.format(steps) : null;
    }

    /** How many robots {@link #path()} moves; null unless solved. */
    public @Nullable Integer robotsMoved() {
        return status == Status.SOLVED
                ? (int) steps.stream().mapToInt(Move::robot).distinct().count()
                : null;
    }

    @Override
    public String toString() {
        if (reason != null) {
            return status.code() + ": " + reason.code();
        }
        return status.code() + ": " + (status == Status.SOLVED ? path() : "at least " + lowerBound + " moves");
    }
}
