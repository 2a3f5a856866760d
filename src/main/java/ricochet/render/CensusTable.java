package ricochet.render;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import ricochet.core.Status;
import ricochet.result.Tally;
import ricochet.support.Numbers;

/** The figures of a census for each count of obstacles, as the terminal, the report and {@code --json} show them. */
public final class CensusTable {
    public static final List<String> HEADER = List.of("obstacles", "boards", "unreachable", "mean moves", "most moves");

    private CensusTable() {}

    public static List<List<String>> rows(SortedMap<Integer, Tally> byObstacles) {
        List<List<String>> rows = new ArrayList<>();
        byObstacles.forEach((obstacles, tally) -> rows.add(cells(obstacles.toString(), tally)));
        if (rows.size() > 1) {
            rows.add(cells("all", Tally.sum(byObstacles.values())));
        }
        return rows;
    }

    private static List<String> cells(String obstacles, Tally tally) {
        return List.of(
                obstacles,
                Numbers.whole(tally.records()),
                Numbers.percent(tally.count(Status.UNREACHABLE), tally.records()),
                String.format(Locale.ROOT, "%.2f", tally.meanMoves()),
                tally.moves().lastKey().toString());
    }

    public static List<Map<String, ?>> figures(SortedMap<Integer, Tally> byObstacles) {
        List<Map<String, ?>> rows = new ArrayList<>();
        byObstacles.forEach((obstacles, tally) -> {
            Map<String, @Nullable Number> figures = new LinkedHashMap<>(Map.of("obstacles", obstacles));
            figures.put("boards", tally.records());
            figures.put("unreachable", tally.count(Status.UNREACHABLE));
            figures.put("unreachable_rate", tally.unreachableRate());
            figures.put("mean_moves", tally.meanMoves());
            figures.put("max_moves", tally.percentile(100));
            rows.add(figures);
        });
        return rows;
    }
}
