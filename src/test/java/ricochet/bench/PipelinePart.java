package ricochet.bench;

import static ricochet.bench.Bench.format;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import ricochet.bench.Bench.Job;
import ricochet.bench.Workload.Style;

/** The jobs that people run every night, each beside its floor: log lines with typed columns, and a table of Parquet. */
final class PipelinePart implements Part {
    @Override
    public void run(Bench bench) throws Exception {
        Launchers launch = bench.launch;
        Path out = bench.scratch;
        Path lines = Workload.SMALL.file(bench.work, bench.scale, Style.COMPACT);
        Path logs = Workload.SMALL.file(bench.work, bench.scale, Style.LOG_LINE);
        Path table = Path.of(lines + ".parquet");
        if (!Files.exists(table.resolve("_SUCCESS"))) {
            Cost.take(launch.baseline("convert", lines, table), table, 0);
        }
        List<Cost> took = bench.compare(
                "The small workload in a pipeline",
                new Job("`solve` of JSON Lines", out, launch.ricochet("solve", lines, "--output", out)),
                new Job("floor: Spark reads the lines", out, launch.baseline("read", lines)),
                new Job(
                        "log lines, with two typed columns",
                        out,
                        launch.ricochet("solve", logs, "--keep-as", "level INT, seen TIMESTAMP", "--output", out)),
                new Job("floor: the same with nothing kept", out, launch.ricochet("solve", logs, "--output", out)),
                new Job("`solve` of Parquet", out, launch.ricochet("solve", table, "--output", out)),
                new Job("floor: Spark scans the Parquet", out, launch.baseline("scan", table)));
        System.out.println();
        for (int job = 0; job < took.size(); job += 2) {
            System.out.println(format(
                    "Job %d takes %.2f times its floor.",
                    job / 2 + 1, took.get(job).seconds() / took.get(job + 1).seconds()));
        }
    }
}
