package ricochet.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ricochet.bench.Bench.Job;
import ricochet.testing.PositionMaker;

/** A whole job of easy positions, where reading and writing a position cost about as much as its search. */
final class EasyPart implements Part {
    private static final int POSITIONS = 10_000;
    private static final int MOST_MOVES = 10;

    @Override
    public void run(Bench bench) throws Exception {
        PositionMaker maker = new PositionMaker("16x16", 4, false, false);
        List<String> positions = new ArrayList<>();
        for (int i = 0; i < Math.max(2, POSITIONS * bench.scale); i++) {
            positions.add(
                    maker.make(1 + i % MOST_MOVES, i / MOST_MOVES).orElseThrow().toString());
        }
        List<Cost> costs = bench.compare("easy", solve(bench, positions.subList(0, 1)), solve(bench, positions));
        System.out.println(Bench.format(
                "%nStart-up aside, %,d positions take %.1f seconds.",
                positions.size(), costs.get(1).seconds() - costs.get(0).seconds()));
    }

    private static Job solve(Bench bench, List<String> positions) throws IOException {
        Path input = Files.write(bench.work.resolve("easy-" + positions.size() + ".jsonl"), positions);
        return new Job(
                Bench.format("`solve --game robots` of %,d", positions.size()),
                bench.ours,
                bench.launch.ricochet("solve", input, "--game", "robots", "--output", bench.ours));
    }
}
