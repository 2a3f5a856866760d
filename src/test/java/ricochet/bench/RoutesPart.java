package ricochet.bench;

import static ricochet.bench.Bench.format;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import ricochet.bench.Bench.Job;
import ricochet.bench.Workload.Style;

/** The other ways that users take, each against {@code solve} of the small workload. */
final class RoutesPart implements Part {
    @Override
    public void run(Bench bench) throws Exception {
        Path lines = Workload.SMALL.file(bench.work, bench.scale, Style.COMPACT);
        Launchers launch = bench.launch;
        Path out = bench.scratch;
        long generated = Math.max(40, Math.round(300_000 * bench.scale));
        List<Cost> took = bench.compare(
                "Routes, under `run.sh`",
                new Job("`solve`", bench.ours, launch.runSh("solve", lines, "--output", bench.ours)),
                new Job("`solve --metrics`", out, launch.runSh("solve", lines, "--metrics", "--output", out)),
                new Job("`solve` of one gzip file", out, launch.runSh("solve", gzipped(lines), "--output", out)),
                new Job(
                        "a scan of `board`",
                        out,
                        launch.runSh("query", bench.ours, "select sum(octet_length(board)) from results")),
                new Job(
                        "`sum(ricochet.moves(board))`",
                        out,
                        launch.runSh("query", bench.ours, "select sum(ricochet.moves(board)) from results")),
                new Job("the data source, counting by status", out, launch.besideRicochet("count", lines)),
                new Job(
                        "`generate --moves 1-40`",
                        out,
                        launch.runSh("generate", "--moves", "1-40", "--count", generated, "--output", out)));
        double added = took.get(4).seconds() - took.get(3).seconds();
        System.out.println(format(
                "%nThe function adds %.2f of the time of `solve` to the scan.",
                added / took.get(0).seconds()));
    }

    private static Path gzipped(Path lines) throws IOException {
        Path file = Path.of(lines + ".gz");
        if (!Files.exists(file)) {
            Path partial = lines.resolveSibling("partial");
            try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(partial), 1 << 16)) {
                Files.copy(lines, out);
            }
            Files.move(partial, file);
        }
        return file;
    }
}
