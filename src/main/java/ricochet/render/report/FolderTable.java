package ricochet.render.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import ricochet.core.Status;
import ricochet.result.Tally;
import ricochet.support.Numbers;
import ricochet.support.Text;

/** The report's table with a row for each output folder, which in a pipeline is a row for each day. */
final class FolderTable {
    private static final String NONE = "–";
    private static final int MAX_UNFOLDED_ROWS = 14;

    /** A rate stands out if it is this many times as far from the median as is usual, or as chance would put it. */
    private static final int DEVIATIONS = 5;

    private record Cell(String status, String percent, double value, String median, boolean marked) {}

    private FolderTable() {}

    /** {@code compare} says whether the folders should be alike, which the parts of a census are not. */
    static Map<String, ?> of(List<Report.Folder> folders, List<Status> statuses, boolean compare) {
        List<Cell> invalid = cells(folders, Status.INVALID, Tally::records);
        List<Cell> unreachable = cells(folders, Status.UNREACHABLE, Tally::decided);
        List<Map<String, ?>> rows = new ArrayList<>();
        for (int i = 0; i < folders.size(); i++) {
            Tally tally = folders.get(i).tally();
            List<String> figures = new ArrayList<>(List.of(Numbers.whole(tally.records())));
            statuses.forEach(status -> figures.add(Numbers.whole(tally.count(status))));
            for (int percent : List.of(50, 100)) {
                Integer moves = tally.percentile(percent);
                figures.add(moves == null ? NONE : Numbers.whole(moves));
            }
            String name = Text.printable(folders.get(i).name());
            rows.add(Map.of("name", name, "rates", List.of(invalid.get(i), unreachable.get(i)), "figures", figures));
        }
        List<String> codes = statuses.stream().map(Status::code).toList();
        return Map.of("statuses", codes, "rows", rows, "compare", compare, "open", rows.size() <= MAX_UNFOLDED_ROWS);
    }

    private static List<Cell> cells(List<Report.Folder> folders, Status status, ToDoubleFunction<Tally> whole) {
        ToDoubleFunction<Report.Folder> rateOf =
                folder -> (double) folder.tally().count(status) / whole.applyAsDouble(folder.tally());
        double median = median(folders.stream().mapToDouble(rateOf));
        double usualDistance = median(folders.stream().mapToDouble(rateOf).map(rate -> Math.abs(rate - median)));
        // Among millions of boards, even a difference too small to matter is beyond chance.
        double leastDistance = Math.max(DEVIATIONS * usualDistance, Math.min(median, 1 - median) / 10);
        List<Cell> cells = new ArrayList<>();
        for (Report.Folder folder : folders) {
            double rate = rateOf.applyAsDouble(folder);
            double size = whole.applyAsDouble(folder.tally());
            double chance = Math.sqrt(Math.max(median * (1 - median) * size, 1)) / size;
            boolean standsOut = Math.abs(rate - median) > Math.max(leastDistance, DEVIATIONS * chance);
            String percent = size == 0 ? NONE : Numbers.percent(folder.tally().count(status), (long) size);
            cells.add(new Cell(status.code(), percent, rate, Numbers.tenths(100 * median) + "%", standsOut));
        }
        return cells;
    }

    /** By nearest rank. A folder with nothing to count has the rate NaN, and is left out. */
    private static double median(DoubleStream rates) {
        double[] sorted = rates.filter(Double::isFinite).sorted().toArray();
        return sorted.length == 0 ? 0 : sorted[(sorted.length - 1) / 2];
    }
}
