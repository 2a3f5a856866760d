package ricochet.render;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import ricochet.core.Status;
import ricochet.result.Tally;
import ricochet.support.Json;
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

    public static ArrayNode figures(SortedMap<Integer, Tally> byObstacles) {
        ArrayNode rows = Json.MAPPER.createArrayNode();
        byObstacles.forEach((obstacles, tally) -> rows.addObject()
                .put("obstacles", obstacles)
                .put("boards", tally.records())
                .put("unreachable", tally.count(Status.UNREACHABLE))
                .put("unreachable_rate", tally.unreachableRate())
                .put("mean_moves", tally.meanMoves())
                .put("max_moves", tally.percentile(100)));
        return rows;
    }
}
