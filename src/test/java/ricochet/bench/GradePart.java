package ricochet.bench;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import ricochet.bench.Bench.Job;
import ricochet.core.Board;
import ricochet.core.Solver;
import ricochet.support.Json;
import ricochet.testing.Boards;

/** Grades a million replies of 2 KB, each to a board of its own, and a tenth as many, in a small heap. */
final class GradePart implements Part {
    private static final String REASONING =
            "The robot slides down to (5, 3), where an obstacle stops it. That answer fails, so I try left.\n"
                    .repeat(21);

    @Override
    public void run(Bench bench) throws Exception {
        long count = Math.max(100, Math.round(1_000_000 * bench.scale));
        Job tenth = job(bench, count / 10);
        Job all = job(bench, count);
        bench.compare("`grade --output` on replies of 2 KB, in a heap of 1 GB", tenth, all);
        try (Stream<String> lines = Files.lines(all.output())) {
            if (lines.filter(line -> line.contains("\"grade\":\"optimal\"")).count() != count) {
                throw new IllegalStateException("not every reply in " + all.output() + " is optimal");
            }
        }
        System.out.println("\nEvery reply is optimal.");
    }

    /** Writes and solves the boards, unless an earlier run has. */
    private static Job job(Bench bench, long count) throws Exception {
        Path folder = Files.createDirectories(bench.work.resolve("replies-" + count));
        Path boards = folder.resolve("boards.jsonl");
        Path replies = folder.resolve("replies.jsonl");
        Path solved = folder.resolve("solved");
        Path grades = folder.resolve("grades.jsonl");
        if (!Files.exists(solved.resolve("manifest.json"))) {
            write(count, boards, replies);
            Cost.take(bench.launch.ricochet("solve", boards, "--output", solved), solved, 0);
        }
        return new Job(
                Bench.format("%,d replies", count),
                grades,
                bench.launch.with(2, "1g").ricochet("grade", solved, replies, "--output", grades));
    }

    private static void write(long count, Path boardsFile, Path repliesFile) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        Solver solver = new Solver();
        try (BufferedWriter boards = Files.newBufferedWriter(boardsFile);
                BufferedWriter replies = Files.newBufferedWriter(repliesFile)) {
            for (long i = 0; i < count; i++) {
                String[] rows = Workload.SMALL.board(random);
                String answer =
                        Objects.requireNonNullElse(solver.solve(Board.of(rows)).path(), "-1");
                boards.write(Boards.record("b" + i, rows) + "\n");
                replies.write(Json.write(Map.of("id", "b" + i, "reply", REASONING + "<answer>" + answer + "</answer>"))
                        + "\n");
            }
        }
    }
}
