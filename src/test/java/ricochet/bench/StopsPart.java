package ricochet.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import ricochet.core.Board;
import ricochet.core.Solver;
import ricochet.core.StopLabels;
import ricochet.testing.Boards;

/** The labels of {@code ricochet.stops} on ever larger boards. The time for a cell should stay about the same. */
final class StopsPart implements Part {
    private static final int RUNS = 5;

    @Override
    public void run(Bench bench) {
        System.out.println("\n### the labels of `ricochet.stops`, without Spark\n");
        System.out.println("| board | side | stops | milliseconds | nanoseconds a cell |\n|---|--:|--:|--:|--:|");
        // The corridors make a search that walks each slide cell by cell take more than linear time.
        List<Map.Entry<String, IntFunction<String[]>>> kinds =
                List.of(Map.entry("corridors", Boards::corridors), Map.entry("staircase", Boards::staircase));
        Solver solver = new Solver();
        for (Map.Entry<String, IntFunction<String[]>> kind : kinds) {
            for (int side : List.of(500, 1000, 2000, 4000)) {
                Board board = Board.of(kind.getValue().apply(side));
                long[] nanos = new long[RUNS];
                int stops = 0;
                for (int run = 0; run < RUNS; run++) {
                    long start = System.nanoTime();
                    stops = StopLabels.of(solver, board).size();
                    nanos[run] = System.nanoTime() - start;
                }
                Arrays.sort(nanos);
                double median = (double) nanos[RUNS / 2];
                System.out.println(Bench.format(
                        "| %s | %,d | %,d | %.1f | %.1f |",
                        kind.getKey(), side, stops, median / 1e6, median / side / side));
            }
        }
    }
}
