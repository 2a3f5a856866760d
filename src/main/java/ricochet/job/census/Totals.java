package ricochet.job.census;

import static ricochet.result.Column.ofInt;
import static ricochet.result.Column.ofLabel;
import static ricochet.result.Column.ofLong;

import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ricochet.folder.Statistics;
import ricochet.folder.Table;
import ricochet.render.AlignedTable;
import ricochet.result.Column;
import ricochet.support.Numbers;

/** What some or all of a census's tasks have found: a subtotal for each count of obstacles, from the fewest up. */
public record Totals(List<Subtotal> subtotals) implements Serializable {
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

    /** The figures of each count of obstacles, for a person. */
    public List<String> lines(Duration took) {
        Counts all = new Counts();
        List<List<String>> rows = new ArrayList<>();
        for (Subtotal subtotal : subtotals) {
            all.add(subtotal.counts());
            rows.add(cells(Integer.toString(subtotal.obstacles()), subtotal.counts()));
        }
        if (subtotals.size() > 1) {
            rows.add(cells("all", all));
        }
        List<String> lines = new ArrayList<>();
        lines.add(Numbers.count(all.boards(), "board") + " in " + Numbers.tenths(took.toMillis() / 1000.0) + " s");
        lines.add("");
        lines.addAll(
                AlignedTable.lines(List.of("obstacles", "boards", "unreachable", "mean moves", "most moves"), rows));
        return lines;
    }

    private static List<String> cells(String obstacles, Counts counts) {
        return List.of(
                obstacles,
                Numbers.whole(counts.boards()),
                Numbers.percent(counts.unreachable(), counts.boards()),
                String.format(Locale.ROOT, "%.2f", counts.meanMoves()),
                Integer.toString(counts.mostMoves()));
    }

    /** The same figures for a program, named as in the statistics tables. */
    public List<Map<String, Number>> figures() {
        return subtotals.stream().map(Totals::figures).toList();
    }

    private static Map<String, Number> figures(Subtotal subtotal) {
        Counts counts = subtotal.counts();
        Map<String, Number> figures = new LinkedHashMap<>();
        figures.put("obstacles", subtotal.obstacles());
        figures.put("boards", counts.boards());
        figures.put("unreachable", counts.unreachable());
        figures.put("unreachable_rate", (double) counts.unreachable() / (double) counts.boards());
        figures.put("mean_moves", counts.meanMoves());
        figures.put("max_moves", counts.mostMoves());
        return figures;
    }
}
