package ricochet.robots;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;

/** The result of a search: a shortest path, the reason that there is none, or how far the search got. Immutable. */
public final class Outcome implements Serializable {
    private static final long serialVersionUID = 1L;

    /** How a search ended. */
    public enum Ending {
        SOLVED,
        UNREACHABLE,
        /** The search reached its limit first. */
        UNDECIDED;

        /** The name used in tables. */
        public String code() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Ending ending;
    private final Move[] steps;
    private final @Nullable Reason reason;
    private final int lowerBound;

    private Outcome(Ending ending, List<Move> steps, @Nullable Reason reason, int lowerBound) {
        this.ending = ending;
        this.steps = steps.toArray(Move[]::new);
        this.reason = reason;
        this.lowerBound = lowerBound;
    }

    static Outcome solved(List<Move> steps) {
        return new Outcome(Ending.SOLVED, steps, null, steps.size());
    }

    static Outcome unreachable(Reason reason) {
        return new Outcome(Ending.UNREACHABLE, List.of(), reason, 0);
    }

    static Outcome undecided(int lowerBound) {
        return new Outcome(Ending.UNDECIDED, List.of(), null, lowerBound);
    }

    public Ending ending() {
        return ending;
    }

    /** The fewest moves; -1 if the goal is unreachable; null if undecided. */
    public @Nullable Integer moves() {
        return switch (ending) {
            case SOLVED -> steps.length;
            case UNREACHABLE -> -1;
            case UNDECIDED -> null;
        };
    }

    /** A shortest solution, such as {@code 1L 0D 0R}; null unless solved. */
    public @Nullable String path() {
        return ending == Ending.SOLVED ? Move.format(steps()) : null;
    }

    /** The moves of {@link #path()}; none unless solved. */
    public List<Move> steps() {
        return List.of(steps);
    }

    /** How many robots {@link #path()} moves; null unless solved. */
    public @Nullable Integer robotsMoved() {
        return ending == Ending.SOLVED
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
        return ending == Ending.UNREACHABLE ? null : lowerBound;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Outcome outcome
                && ending == outcome.ending
                && Arrays.equals(steps, outcome.steps)
                && reason == outcome.reason
                && lowerBound == outcome.lowerBound;
    }

    @Override
    public int hashCode() {
        return Objects.hash(ending, Arrays.hashCode(steps), reason, lowerBound);
    }

    @Override
    public String toString() {
        if (reason != null) {
            return ending.code() + ": " + reason.code();
        }
        return ending.code() + ": " + (ending == Ending.SOLVED ? path() : "at least " + lowerBound + " moves");
    }
}
