package ricochet.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import ricochet.bench.Bench.Job;

/** Prompts with and without pictures, and the grading of their worked replies, in a small heap. */
final class PromptsPart implements Part {
    @Override
    public void run(Bench bench) throws Exception {
        long count = Math.max(40, Math.round(100_000 * bench.scale));
        Path boards = bench.work.resolve("boards");
        Path samples = bench.work.resolve("samples.jsonl");
        Cost.take(
                bench.launch.ricochet("generate", "--count", count, "--moves", "1-12", "--output", boards), boards, 0);
        Launchers small = bench.launch.with(2, "1g");
        Path replies = bench.ours.resolve("data");
        bench.compare(
                Bench.format("%,d boards of 16×16, in a heap of 1 GB", count),
                new Job(
                        "`prompts --images`",
                        bench.scratch,
                        small.ricochet("prompts", boards, "--images", "--output", bench.scratch)),
                new Job("`prompts`", bench.ours, small.ricochet("prompts", boards, "--output", bench.ours)),
                new Job(
                        "`grade --output`",
                        samples,
                        small.ricochet("grade", boards, replies, "--reply-field", "completion", "--output", samples)));
        try (Stream<String> lines = Files.lines(samples)) {
            if (lines.filter(line -> line.contains("\"grade\":\"optimal\"")).count() != count) {
                throw new IllegalStateException("not every worked reply in " + samples + " is optimal");
            }
        }
        System.out.println("\nEvery worked reply is optimal.");
    }
}
