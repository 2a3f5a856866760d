package ricochet.result;

import static ricochet.result.Column.ofInt;
import static ricochet.result.Column.ofLabel;
import static ricochet.result.Column.ofLong;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;
import ricochet.core.Status;

/** A row of {@code census}: the boards that have so many obstacles and share one answer. */
public record CensusRow(int obstacles, @Nullable Reason reason, int moves, long boards) {
    public static final List<Column<CensusRow>> COLUMNS = List.of(
            ofInt("obstacles", CensusRow::obstacles),
            ofLabel("status", row -> row.status().code()),
            ofLabel("reason", row -> row.reason == null ? null : row.reason.code()),
            ofInt("moves", CensusRow::moves),
            ofLong("boards", CensusRow::boards));

    public Status status() {
        return reason == null ? Status.SOLVED : Status.UNREACHABLE;
    }

    /** The boards of each count of obstacles, as the statistics count them. The size is such as {@code 5x6}. */
    public static SortedMap<Integer, Tally> byObstacles(List<CensusRow> rows, String size) {
        int[] sides = Stream.of(size.split("x")).mapToInt(Integer::parseInt).toArray();
        SortedMap<Integer, Tally> tallies = new TreeMap<>();
        for (CensusRow row : rows) {
            Tally tally = tallies.computeIfAbsent(row.obstacles, unused -> new Tally());
            tally.add(row.status(), row.reason, row.boards);
            tally.addBoards(sides[0], sides[1], row.obstacles, row.moves, row.boards);
        }
        return tallies;
    }
}
