package ricochet.bench;

import java.io.IOException;
import java.nio.file.Path;
import ricochet.bench.Bench.Job;

/** Datasets from piles of one and of ten million random boards, in a small heap. */
final class CuratePart implements Part {
    @Override
    public void run(Bench bench) throws Exception {
        Path plain = bench.work.resolve("pile");
        Path measured = bench.work.resolve("measured-pile");
        for (double scale : new double[] {bench.scale / 10, bench.scale}) {
            Path input = Workload.SMALL.file(bench.work, scale, Workload.Style.COMPACT);
            Cost.take(bench.launch.ricochet("solve", input, "--output", plain), plain, 0);
            Cost.take(bench.launch.ricochet("solve", input, "--metrics", "--output", measured), measured, 0);
            long boards = Workload.SMALL.boards(scale);
            String tiers = "--tiers easy,medium,hard --count " + Math.max(3, boards * 3 / 1000);
            bench.compare(
                    Bench.format("curate on %,d boards, in a heap of 1 GB", boards),
                    curate(bench, "`" + tiers + "`", measured, tiers),
                    curate(bench, "the same, solved without `--metrics`", plain, tiers),
                    curate(bench, "no quota, so every board", measured, "--seed 0"));
        }
    }

    private static Job curate(Bench bench, String name, Path pile, String options) throws IOException {
        Launchers small = bench.launch.with(2, "1g");
        return new Job(
                name,
                bench.scratch,
                Launchers.join(
                        small.ricochet("curate", pile, "--splits", "80/10/10", "--output", bench.scratch),
                        (Object[]) options.split(" ")));
    }
}
