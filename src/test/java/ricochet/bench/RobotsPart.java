package ricochet.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import ricochet.robots.Position;
import ricochet.robots.PositionSolver;
import ricochet.testing.PositionMaker;

/** The search of the full game against the usual one, on generated positions: CPU seconds of one thread. */
final class RobotsPart implements Part {
    private final PositionMaker maker = new PositionMaker("16x16", 4, false, false);
    private final PositionSolver solver = new PositionSolver();
    private final ThreadMXBean clock = ManagementFactory.getThreadMXBean();

    @Override
    public void run(Bench bench) {
        System.out.println("\n### robots\n");
        System.out.println("| moves | positions | the usual search, s | Ricochet, s | speed | with `must_turn`, s |");
        System.out.println("|---|--:|--:|--:|--:|--:|");
        compare(bench, 1, 12, 50);
        compare(bench, 13, 18, 2);
    }

    private void compare(Bench bench, int fewest, int most, int ofEach) {
        List<Position> positions = new ArrayList<>();
        List<Integer> expected = new ArrayList<>();
        for (int moves = fewest; moves <= most; moves++) {
            for (int index = 0; index < Math.ceil(ofEach * bench.scale); index++) {
                positions.add(maker.make(moves, index).orElseThrow());
                expected.add(moves);
            }
        }
        double[] usual = new double[bench.runs];
        double[] ours = new double[bench.runs];
        double[] turning = new double[bench.runs];
        List<Position> mustTurn =
                positions.stream().map(position -> position.withMustTurn(true)).toList();
        List<Integer> turningMoves = mustTurn.stream()
                .map(position -> solver.solve(position).moves())
                .toList();
        for (int run = 0; run < bench.runs; run++) {
            usual[run] = seconds(positions, UsualSearch::moves, expected);
            ours[run] = seconds(positions, position -> solver.solve(position).moves(), expected);
            turning[run] = seconds(mustTurn, position -> solver.solve(position).moves(), turningMoves);
        }
        System.out.println(Bench.format(
                "| %d to %d | %d | %.2f | %.2f | %.1f× | %.2f |",
                fewest,
                most,
                positions.size(),
                median(usual),
                median(ours),
                median(usual) / median(ours),
                median(turning)));
    }

    private double seconds(List<Position> positions, ToIntFunction<Position> search, List<Integer> expected) {
        long start = clock.getCurrentThreadCpuTime();
        List<Integer> found = positions.stream().mapToInt(search).boxed().toList();
        long took = clock.getCurrentThreadCpuTime() - start;
        if (!found.equals(expected)) {
            throw new IllegalStateException("a search found " + found + ", not " + expected);
        }
        return took / 1e9;
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
