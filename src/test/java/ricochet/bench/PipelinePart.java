package ricochet.bench;

import static ricochet.bench.Bench.format;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.apache.commons.io.FileUtils;
import ricochet.bench.Bench.Job;
import ricochet.bench.Workload.Style;

/** Parquet as input, the data source, and a year of daily folders. */
final class PipelinePart implements Part {
    private static final int DAYS = 365;
    private static final String SQL = "select status, count(*), (select records from summary) from results group by 1";

    @Override
    public void run(Bench bench) throws Exception {
        Launchers launch = bench.launch;
        Path out = bench.scratch;
        Path lines = Workload.SMALL.file(bench.work, bench.scale, Style.COMPACT);
        Path table = Path.of(lines + ".parquet");
        if (!Files.exists(table.resolve("_SUCCESS"))) {
            Cost.take(launch.baseline("convert", lines, table), table, 0);
        }
        bench.compare(
                "The small workload in a pipeline",
                new Job("`solve` of JSON Lines", bench.ours, launch.ricochet("solve", lines, "--output", bench.ours)),
                new Job("`solve` of Parquet", out, launch.ricochet("solve", table, "--output", out)),
                new Job("the data source, counting by status", bench.theirs, launch.besideRicochet("count", lines)));

        Path day = bench.work.resolve("day");
        Path year = bench.work.resolve("year");
        Cost.take(launch.runSh("solve", "data/sample.jsonl", "--output", day), day, 0);
        FileUtils.deleteQuietly(year.toFile());
        for (int i = 0; i < DAYS; i++) {
            FileUtils.copyDirectory(
                    day.toFile(),
                    year.resolve("dt=" + LocalDate.of(2026, 1, 1).plusDays(i)).toFile());
        }
        List<Cost> took = bench.compare(
                "`query` under `run.sh`",
                new Job("one folder", out, launch.runSh("query", day, SQL)),
                new Job(DAYS + " folders", out, launch.runSh("query", year, SQL)));
        System.out.println(format(
                "%nThe other folders add %.1f s.",
                took.get(1).seconds() - took.get(0).seconds()));
    }
}
