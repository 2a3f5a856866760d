package ricochet.job.census;

import static ricochet.result.Column.ofInt;
import static ricochet.result.Column.ofLabel;
import static ricochet.result.Column.ofLong;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ricochet.folder.Statistics;
import ricochet.folder.Table;
import ricochet.result.Column;
import ricochet.result.Tally;

/** What some or all of a census's tasks have found: a subtotal for each count of obstacles, from the fewest up. */
record Totals(List<Subtotal> subtotals) implements Serializable {
    private static final List<Column<Row>> COLUMNS = List.of(
            ofInt("obstacles", "cells that are obstacles", Row::obstacles),
            ofLabel(
                    "status",
                    "`solved` or `unreachable`",
                    row -> row.group().status().code()),
            ofLabel("reason", "why the boards are unreachable; null if solved", Row::reason),
            ofInt("moves", "fewest moves; -1 if unreachable", row -> row.group().moves()),
            ofLong(
                    "boards",
                    "how many boards there are of this kind",
                    row -> row.group().boards()));

    private record Row(int obstacles, Counts.Group group) {
        @Nullable
        String reason() {
            return group.reason() == null ? null : group.reason().code();
        }
    }

    /** Adds the findings of other tasks to these. */
    Totals add(Totals other) {
        IntStream.range(0, subtotals.size()).forEach(i -> subtotals.get(i).add(other.subtotals.get(i)));
        return this;
    }

    /** The table {@code census}. */
    Statistics.Contents<?> table() {
        List<Row> rows = new ArrayList<>();
        for (Subtotal subtotal : subtotals) {
            subtotal.counts().groups().forEach(group -> rows.add(new Row(subtotal.obstacles(), group)));
        }
        return new Statistics.Contents<>(Table.CENSUS, COLUMNS, rows);
    }

    /** The boards of each count of obstacles, as the statistics count them. */
    SortedMap<Integer, Tally> byObstacles(Grid grid) {
        SortedMap<Integer, Tally> tallies = new TreeMap<>();
        for (Subtotal subtotal : subtotals) {
            Tally tally = new Tally();
            for (Counts.Group group : subtotal.counts().groups()) {
                tally.add(group.status(), group.reason(), group.boards());
                tally.addBoards(grid.height(), grid.width(), subtotal.obstacles(), group.moves(), group.boards());
            }
            tallies.put(subtotal.obstacles(), tally);
        }
        return tallies;
    }
}
