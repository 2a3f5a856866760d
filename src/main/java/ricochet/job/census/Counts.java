package ricochet.job.census;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;
import ricochet.core.Status;

/** How many boards take each number of moves, and how many are unreachable for each reason. */
public final class Counts implements Serializable {
    private static final long serialVersionUID = 1L;

    /** The boards that share one answer. As in {@code results}, unreachable boards have -1 moves. */
    public record Group(Status status, @Nullable Reason reason, int moves, long boards) {}

    /** A shortest solution rests on no cell twice, so it has fewer moves than the grid has cells. */
    private final long[] byMoves = new long[Grid.MAX_CELLS];

    private final long[] byReason = new long[Reason.values().length];

    void addSolved(int moves, long boards) {
        byMoves[moves] += boards;
    }

    @SuppressWarnings("EnumOrdinal") // A map would box a number for every layout.
    void addUnreachable(Reason reason, long boards) {
        byReason[reason.ordinal()] += boards;
    }

    void add(Counts other) {
        Arrays.setAll(byMoves, moves -> byMoves[moves] + other.byMoves[moves]);
        Arrays.setAll(byReason, reason -> byReason[reason] + other.byReason[reason]);
    }

    /** The groups that have any boards: the solved ones by their moves, and then the unreachable ones. */
    @SuppressWarnings("EnumOrdinal")
    public List<Group> groups() {
        List<Group> groups = new ArrayList<>();
        for (int moves = 0; moves < byMoves.length; moves++) {
            groups.add(new Group(Status.SOLVED, null, moves, byMoves[moves]));
        }
        for (Reason reason : Reason.values()) {
            groups.add(new Group(reason.status(), reason, -1, byReason[reason.ordinal()]));
        }
        return groups.stream().filter(group -> group.boards() != 0).toList();
    }

    long boards() {
        return Arrays.stream(byMoves).sum() + Arrays.stream(byReason).sum();
    }
}
