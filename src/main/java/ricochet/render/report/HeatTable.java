package ricochet.render.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import ricochet.result.Tally.Shape;
import ricochet.support.Numbers;

/** The report's table of unreachable rates: a row for each size or band of sizes, a column for each density. */
final class HeatTable {
    private static final int MAX_SIZES = 12;

    /** A rate from fewer boards than this is mostly chance, and is not coloured. */
    private static final int FEW = 10;

    private HeatTable() {}

    static Map<String, ?> of(List<Shape> shapes) {
        List<Integer> densities =
                shapes.stream().map(Shape::densityBucket).distinct().sorted().toList();
        boolean exact = shapes.stream().map(HeatTable::size).distinct().count() <= MAX_SIZES;
        Function<Shape, String> label = exact ? HeatTable::size : HeatTable::band;
        Map<String, List<Shape>> bySize = shapes.stream()
                .sorted(Comparator.comparingInt(HeatTable::cells))
                .collect(Collectors.groupingBy(label, LinkedHashMap::new, Collectors.toList()));
        if (bySize.size() > 1) {
            bySize.put("All", shapes);
        }
        List<Map<String, ?>> rows = new ArrayList<>();
        bySize.forEach((size, group) -> {
            List<Map<String, ?>> cells = new ArrayList<>(List.of(cell(group)));
            for (int density : densities) {
                cells.add(cell(
                        group.stream().filter(s -> s.densityBucket() == density).toList()));
            }
            rows.add(Map.of("size", size, "cells", cells));
        });
        List<String> labels =
                densities.stream().map(d -> d + "–" + (d + 5) + "%").toList();
        return Map.of("unit", exact ? "Size" : "Cells", "densities", labels, "rows", rows);
    }

    private static Map<String, ?> cell(List<Shape> shapes) {
        long unreachable = shapes.stream().mapToLong(Shape::unreachable).sum();
        long boards = unreachable + shapes.stream().mapToLong(Shape::solved).sum();
        long percent = boards == 0 ? 0 : Math.round(100.0 * unreachable / boards);
        String rate = boards == 0 ? "" : rate(percent, unreachable, boards);
        String detail = Numbers.whole(unreachable) + " of " + Numbers.count(boards, "board");
        return Map.of("rate", rate, "detail", detail, "few", boards < FEW, "lightness", 97 - percent * 37 / 100);
    }

    /** A rate that only rounds to none or all must not read as one of them. */
    private static String rate(long percent, long unreachable, long boards) {
        if (percent == 0 && unreachable > 0) {
            return "<1%";
        }
        return percent == 100 && unreachable < boards ? ">99%" : percent + "%";
    }

    private static String size(Shape shape) {
        return shape.height() + "×" + shape.width();
    }

    private static String band(Shape shape) {
        int least = Integer.highestOneBit(cells(shape));
        return Numbers.whole(least) + "–" + Numbers.whole(2L * least - 1);
    }

    private static int cells(Shape shape) {
        return shape.height() * shape.width();
    }
}
