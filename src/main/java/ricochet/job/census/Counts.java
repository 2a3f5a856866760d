package ricochet.job.census;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import ricochet.core.Reason;
import ricochet.result.CensusRow;

/** How many boards take each number of moves, and how many are unreachable for each reason. */
public final class Counts implements Serializable {
    /** A shortest solution rests on no cell twice, so it has fewer moves than the grid has cells. */
    private final long[] byMoves = new long[Grid.MAX_CELLS];

    private final long[] byReason = new long[Reason.values().length];

    void addSolved(int moves, long boards) {
        byMoves[moves] += boards;
    }

    void addUnreachable(Reason reason, long boards) {
        byReason[reason.ordinal()] += boards;
    }

    void add(Counts other) {
        Arrays.setAll(byMoves, moves -> byMoves[moves] + other.byMoves[moves]);
        Arrays.setAll(byReason, reason -> byReason[reason] + other.byReason[reason]);
    }

    /** The rows that have any boards: the solved ones by their moves, and then the unreachable ones. */
    public List<CensusRow> rows(int obstacles) {
        List<CensusRow> rows = new ArrayList<>();
        for (int moves = 0; moves < byMoves.length; moves++) {
            rows.add(new CensusRow(obstacles, null, moves, byMoves[moves]));
        }
        for (Reason reason : Reason.values()) {
            rows.add(new CensusRow(obstacles, reason, -1, byReason[reason.ordinal()]));
        }
        return rows.stream().filter(row -> row.boards() != 0).toList();
    }

    long boards() {
        return Arrays.stream(byMoves).sum() + Arrays.stream(byReason).sum();
    }
}
