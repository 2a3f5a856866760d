package ricochet.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import ricochet.bench.Bench.Job;
import ricochet.core.GoalRule;
import ricochet.game.generate.Range;
import ricochet.job.census.Census;
import ricochet.job.census.Counts;
import ricochet.job.census.Grid;
import ricochet.job.census.PlainCensus;
import ricochet.result.CensusRow;

/** The counting of a census against the plain one, in CPU seconds of one thread, and then whole jobs. */
final class CensusPart implements Part {
    /** All of 6x6 is too long to run, so one task in so many is timed. The tasks all cost about the same. */
    private static final int SAMPLE = 400;

    private final ThreadMXBean clock = ManagementFactory.getThreadMXBean();

    @Override
    public void run(Bench bench) throws Exception {
        int tasks = (int) Math.max(1, Math.round(1 / bench.scale));
        System.out.println("\n### census\n");
        compareWithPlain(bench, census(7, 8), tasks);

        Census all = census(0, 34);
        int sample = SAMPLE * tasks;
        double seconds =
                seconds(all, obstacles -> all.count(obstacles, 0, sample).counts(), new ArrayList<>());
        System.out.println(Bench.format(
                "\nOne task in %,d of all of 6x6 takes %.1f s, so the whole would take about %.0f minutes on one core.",
                sample, seconds, seconds * sample / 60));

        bench.compare(
                "census, whole jobs",
                job(bench, "--size 5x5"),
                job(bench, "--size 6x7 --obstacles 3-7 --goal-rule pass"));
    }

    private void compareWithPlain(Bench bench, Census census, int tasks) {
        double[] plain = new double[bench.runs];
        double[] ours = new double[bench.runs];
        for (int run = 0; run < bench.runs; run++) {
            List<CensusRow> expected = new ArrayList<>();
            List<CensusRow> found = new ArrayList<>();
            plain[run] = seconds(census, obstacles -> PlainCensus.count(census, obstacles, 0, tasks), expected);
            ours[run] = seconds(
                    census, obstacles -> census.count(obstacles, 0, tasks).counts(), found);
            // In a sample the two solve different layouts, since each leaves out other mirror images.
            if (tasks == 1 && !found.equals(expected)) {
                throw new IllegalStateException("the census counted " + found + ", not " + expected);
            }
        }
        System.out.println("| 6x6 with 7 to 8 obstacles | the plain count, s | Ricochet, s | speed |");
        System.out.println("|---|--:|--:|--:|");
        System.out.println(Bench.format(
                "| 1/%d of the layouts | %.1f | %.2f | %.1f× |",
                tasks, median(plain), median(ours), median(plain) / median(ours)));
    }

    private double seconds(Census census, IntFunction<Counts> count, List<CensusRow> groups) {
        long start = clock.getCurrentThreadCpuTime();
        for (int obstacles = census.obstacles().min();
                obstacles <= census.obstacles().max();
                obstacles++) {
            groups.addAll(count.apply(obstacles).rows(0));
        }
        return (clock.getCurrentThreadCpuTime() - start) / 1e9;
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    private static Census census(int fewestObstacles, int mostObstacles) {
        return new Census(Grid.parse("6x6"), new Range(fewestObstacles, mostObstacles), GoalRule.STOP, 10);
    }

    private static Job job(Bench bench, String options) throws Exception {
        List<String> command = bench.launch.ricochet("census", "--output", bench.scratch);
        return new Job("`" + options + "`", bench.scratch, Launchers.join(command, (Object[]) options.split(" ")));
    }
}
