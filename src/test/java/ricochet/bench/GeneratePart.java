package ricochet.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ricochet.bench.Bench.Job;
import ricochet.game.solo.SolvedBoard;
import ricochet.result.Column;

/** Requests that are large, hard or impossible. */
final class GeneratePart implements Part {
    @Override
    public void run(Bench bench) throws Exception {
        long count = Math.max(40, Math.round(100_000 * bench.scale));
        bench.compare(
                "generate",
                generate(bench, "--size 16x16 --moves 1-40 --count " + count, bench.ours, 0),
                generate(bench, "--size 16x16 --moves 100 --count 10", bench.scratch, 0),
                generate(bench, "--size 10x10 --moves 45 --count 10", bench.scratch, 0),
                generate(bench, "--size 6x7 --moves 20 --count 1 --goal-rule pass", bench.scratch, 0),
                generate(bench, "--size 5-20x5-20 --count " + Workload.SMALL.boards(bench.scale), bench.scratch, 0),
                generate(bench, "--size 16x16 --moves 1000 --count 10", bench.scratch, 3),
                generate(bench, "--size 4x4 --moves 8 --count 1000000", bench.scratch, 3),
                generate(bench, "--size 3x3 --count 1000000", bench.scratch, 3));
        Path exported = bench.work.resolve("exported.jsonl");
        String boards = "select id, board from results";
        new ProcessBuilder(bench.launch.runSh("query", bench.ours, boards, "--output-format", "jsonl"))
                .redirectOutput(exported.toFile())
                .start()
                .waitFor();
        Cost.take(bench.launch.ricochet("solve", exported, "--metrics", "--output", bench.scratch), bench.scratch, 0);
        List<String> columns = new ArrayList<>(List.of("status", "moves", "path", "reason", "board"));
        SolvedBoard.METRICS.stream().map(Column::name).forEach(columns::add);
        DuckDb.requireSame(
                bench.ours.resolve("results"), bench.scratch.resolve("results"), count, String.join(", ", columns));
        System.out.println("\nSolving the first dataset again agrees on every row.");
    }

    static Job generate(Bench bench, String options, Path output, int exitCode) throws IOException {
        List<String> command = bench.launch.ricochet("generate", "--output", output);
        String name = "`" + options + "`" + (exitCode == 0 ? "" : " (exits " + exitCode + ")");
        return new Job(name, output, exitCode, Launchers.join(command, (Object[]) options.split(" ")));
    }
}
