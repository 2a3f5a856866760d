package ricochet.robots;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;
import ricochet.core.Status;

/** The result of a search: a shortest path, the reason that there is none, or how far the search got. Immutable. */
public final class PositionSolution implements Serializable {
    private static final long serialVersionUID = 1L;

    private final Status status;
    private final Move[] steps;
    private final @Nullable Reason reason;
    private final int lowerBound;

    private PositionSolution(Status status, List<Move> steps, @Nullable Reason reason, int lowerBound) {
        this.status = status;
        this.steps = steps.toArray(Move[]::new);
        this.reason = reason;
        this.lowerBound = lowerBound;
    }

    static PositionSolution solved(List<Move> steps) {
        return new PositionSolution(Status.SOLVED, steps, null, steps.size());
    }

    static PositionSolution unreachable(Reason reason) {
        return new PositionSolution(Status.UNREACHABLE, List.of(), reason, 0);
    }

    static PositionSolution undecided(int lowerBound) {
        return new PositionSolution(Status.UNDECIDED, List.of(), null, lowerBound);
    }

    /** Never {@code INVALID}. */
    public Status status() {
        return status;
    }

    /** The fewest moves; -1 if the goal is unreachable; null if undecided. */
    public @Nullable Integer moves() {
        return switch (status) {
            case SOLVED -> steps.length;
            case UNREACHABLE -> -1;
            case UNDECIDED, INVALID -> null;
        };
    }

    /** A shortest solution, such as {@code 1L 0D 0R}; null unless solved. */
    public @Nullable String path() {
        return status == Status.SOLVED ? Move.format(steps()) : null;
    }

    /** The moves of {@link #path()}; none unless solved. */
    public List<Move> steps() {
        return List.of(steps);
    }

    /** How many robots {@link #path()} moves; null unless solved. */
    public @Nullable Integer robotsMoved() {
        return status == Status.SOLVED
                ? (int) Arrays.stream(steps).mapToInt(Move::robot).distinct().count()
                : null;
    }

    /**
     * Null unless the goal is unreachable. Then it is {@code WALLED_OFF} if not even single steps lead there, and
     * otherwise {@code OUT_OF_REACH}.
     */
    public @Nullable Reason reason() {
        return reason;
    }

    /** The moves that are proven necessary; null if the goal is unreachable. */
    public @Nullable Integer lowerBound() {
        return status == Status.UNREACHABLE ? null : lowerBound;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PositionSolution solution
                && status == solution.status
                && Arrays.equals(steps, solution.steps)
                && reason == solution.reason
                && lowerBound == solution.lowerBound;
    }

    @Override
    public int hashCode() {
        return Objects.hash(status, Arrays.hashCode(steps), reason, lowerBound);
    }

    @Override
    public String toString() {
        if (reason != null) {
            return status.code() + ": " + reason.code();
        }
        return status.code() + ": " + (status == Status.SOLVED ? path() : "at least " + lowerBound + " moves");
    }
}
