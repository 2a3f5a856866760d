package ricochet.bench;

import static ricochet.bench.Bench.format;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;
import org.apache.commons.io.FileUtils;
import ricochet.bench.Bench.Job;

/** A year of small days: the backfill, the night after it, and the commands that read the year. */
final class NightlyPart implements Part {
    private static final int DAYS = 365;
    private static final String SQL = "select status, count(*), (select records from summary) from results group by 1";

    @Override
    public void run(Bench bench) throws Exception {
        int boards = (int) Math.max(1, 10_000 * bench.scale);
        Path logs = writeDays(bench.work.resolve("days-" + boards), boards);
        Path year = bench.work.resolve("year");
        Path out = bench.scratch;
        Launchers launch = bench.launch;
        List<String> night = launch.runSh("solve", logs, "--incremental", "--output", year);
        bench.compare(
                format("%d days of %,d small boards in gzip, under `run.sh`", DAYS, boards),
                new Job("one `solve` of all days", out, launch.runSh("solve", logs, "--output", out)),
                new Job("the backfill, with `--incremental`", year, night),
                new Job("the night after it", out, night),
                new Job("`query` of one day", out, launch.runSh("query", year.resolve("dt=2026-01-01"), SQL)),
                new Job("`query` of all days", out, launch.runSh("query", year, SQL)),
                new Job("`report` of all days", out, launch.runSh("report", year)));
    }

    private static Path writeDays(Path logs, int boards) throws IOException {
        FileUtils.deleteQuietly(logs.toFile());
        SplittableRandom random = new SplittableRandom(1);
        for (int day = 0; day < DAYS; day++) {
            Path folder = Files.createDirectories(
                    logs.resolve("dt=" + LocalDate.of(2026, 1, 1).plusDays(day)));
            GzipParameters quick = new GzipParameters();
            quick.setCompressionLevel(1);
            try (Writer file = new BufferedWriter(new OutputStreamWriter(
                    new GzipCompressorOutputStream(Files.newOutputStream(folder.resolve("boards.jsonl.gz")), quick),
                    StandardCharsets.UTF_8))) {
                for (int i = 0; i < boards; i++) {
                    file.write(Workload.Style.COMPACT.line(i, Workload.SMALL.board(random)));
                }
            }
        }
        return logs;
    }
}
