package ricochet.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ricochet.bench.Workload.Style;
import ricochet.schema.Column;
import ricochet.schema.ResultColumns;

/** Times whole processes and prints Markdown tables. {@code bench.sh} starts it from the project's folder. */
@Command(name = "./bench.sh", mixinStandardHelpOptions = true, description = "For JMH: ./bench.sh jmh [JMH OPTIONS]")
public final class Bench implements Callable<Integer> {
    enum Part {
        JOBS,
        FORMS,
        SCALING,
        SAMPLE,
        GENERATE
    }

    private record Job(String name, Path output, int exitCode, List<String> command) {
        Job(String name, Path output, List<String> command) {
            this(name, output, 0, command);
        }
    }

    @Parameters(description = "Any of jobs, forms, scaling, sample and generate; all by default.")
    private List<Part> parts = List.of(Part.values());

    @Option(names = "--scale", description = "The share of the full workloads, 10M and 200k boards (default 1).")
    private double scale = 1;

    @Option(names = "--runs", description = "Runs of each job, of which the median counts (default 3).")
    private int runs = 3;

    @Option(names = "--spark-submit", description = "A real spark-submit to use, not the build's Spark.")
    private String sparkSubmit;

    private final Path work = Path.of("target/bench").toAbsolutePath();
    private final Path ours = work.resolve("ricochet");
    private final Path theirs = work.resolve("textbook");
    private final Path scratch = work.resolve("scratch");
    private Launchers launch;

    public static void main(String[] args) {
        System.exit(new CommandLine(new Bench())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args));
    }

    @Override
    public Integer call() throws Exception {
        Files.createDirectories(work);
        launch = new Launchers(work, sparkSubmit, 2, "2g");
        for (Part part : parts) {
            switch (part) {
                case JOBS -> {
                    jobs(Workload.SMALL);
                    jobs(Workload.LARGE);
                }
                case FORMS -> forms();
                case SCALING -> scaling();
                case SAMPLE -> sample();
                case GENERATE -> generate();
            }
        }
        return 0;
    }

    private void jobs(Workload workload) throws Exception {
        Path input = workload.file(work, scale, Style.COMPACT);
        compare(
                format("%s: %,d boards, %,d MB", workload, workload.boards(scale), Files.size(input) / 1_000_000),
                new Job("textbook job", theirs, launch.baseline("textbook", input, theirs)),
                new Job("`solve`", ours, launch.ricochet("solve", input, "--output", ours)),
                new Job(
                        "`solve --metrics`",
                        scratch,
                        launch.ricochet("solve", input, "--metrics", "--output", scratch)),
                new Job("floor: Spark reads the lines", scratch, launch.baseline("read", input)),
                new Job("`solve` under `run.sh`", scratch, launch.runSh("solve", input, "--output", scratch)),
                new Job("floor: DuckDB converts the file", scratch, launch.duckDb(input, scratch)));
        DuckDb.requireSame(theirs, ours.resolve("results"), workload.boards(scale), "moves");
        System.out.println("\nThe answers agree on every board.");
    }

    private void forms() throws Exception {
        List<Job> jobs = new ArrayList<>();
        List<Long> sizes = new ArrayList<>();
        for (Style style : Style.values()) {
            Path input = Workload.SMALL.file(work, scale, style);
            jobs.add(new Job(style.name(), ours, launch.ricochet("solve", input, "--output", ours)));
            sizes.add(Files.size(input));
        }
        List<Cost> took = compare("Forms of the small workload", jobs.toArray(Job[]::new));
        System.out.println();
        for (int i = 1; i < jobs.size(); i++) {
            double perByte = took.get(i).seconds() / sizes.get(i) / (took.get(0).seconds() / sizes.get(0));
            System.out.println(format(
                    "%s: %.2f of the compact form's time per byte", jobs.get(i).name(), perByte));
        }
    }

    private void scaling() throws Exception {
        Path all = Workload.SMALL.file(work, scale, Style.COMPACT);
        Path tenth = Workload.SMALL.file(work, scale / 10, Style.COMPACT);
        Path one = Workload.SMALL.file(work, 0, Style.COMPACT);
        List<Cost> took = compare(
                "Scaling, with a 1 GB heap",
                solve("all boards, 1 core", 1, all),
                solve("all boards, 2 cores", 2, all),
                solve("a tenth, 2 cores", 2, tenth),
                solve("one board, 1 core", 1, one),
                solve("one board, 2 cores", 2, one));
        double[] seconds = took.stream().mapToDouble(Cost::seconds).toArray();
        System.out.println(format(
                "%nTen times the boards take %.1f times as long. Start-up aside, 2 cores are %.2f times as fast as 1.",
                seconds[1] / seconds[2], (seconds[0] - seconds[3]) / (seconds[1] - seconds[4])));
    }

    /** With one core the whole JVM is held to it, or its compiler and collector would still have two. */
    private Job solve(String name, int cores, Path input) throws IOException {
        List<String> command = launch.with(cores, "1g").ricochet("solve", input, "--output", ours);
        boolean canPin = cores == 1 && Files.isExecutable(Path.of("/usr/bin/taskset"));
        return new Job(name, ours, canPin ? Launchers.join(List.of("taskset", "-c", "0"), command.toArray()) : command);
    }

    private void sample() throws Exception {
        Path input = Path.of("data/sample.jsonl");
        compare(
                "The sample",
                new Job("textbook job", theirs, launch.baseline("textbook", input, theirs)),
                new Job(
                        "`./run.sh solve`",
                        ours,
                        Launchers.join(List.of("./run.sh"), "solve", input, "--output", ours)));
    }

    private void generate() throws Exception {
        long count = Math.max(40, Math.round(100_000 * scale));
        compare(
                "generate",
                generate("--size 16x16 --moves 1-40 --count " + count, ours, 0),
                generate("--size 16x16 --moves 100 --count 10", scratch, 0),
                generate("--size 10x10 --moves 45 --count 10", scratch, 0),
                generate("--size 6x7 --moves 20 --count 1 --goal-rule pass", scratch, 0),
                generate("--size 5-20x5-20 --count " + Workload.SMALL.boards(scale), scratch, 0),
                generate("--size 4x4 --moves 30 --count 1000000", scratch, 3),
                generate("--size 3x3 --count 1000000", scratch, 3));
        Path exported = work.resolve("exported.jsonl");
        String boards = "select id, board from results";
        new ProcessBuilder(launch.runSh("query", ours, boards, "--output-format", "jsonl"))
                .redirectOutput(exported.toFile())
                .start()
                .waitFor();
        Cost.take(launch.ricochet("solve", exported, "--metrics", "--output", scratch), scratch, 0);
        List<String> columns = new ArrayList<>(List.of("status", "moves", "path", "reason", "board"));
        ResultColumns.METRICS.stream().map(Column::name).forEach(columns::add);
        DuckDb.requireSame(ours.resolve("results"), scratch.resolve("results"), count, String.join(", ", columns));
        System.out.println("\nSolving the first dataset again agrees on every row.");
    }

    private Job generate(String options, Path output, int exitCode) throws IOException {
        List<String> command = launch.ricochet("generate", "--output", output);
        String name = "`" + options + "`" + (exitCode == 0 ? "" : " (exits " + exitCode + ")");
        return new Job(name, output, exitCode, Launchers.join(command, (Object[]) options.split(" ")));
    }

    /** Runs the jobs in turns, so that a slow minute of the machine falls on all of them. */
    private List<Cost> compare(String title, Job... jobs) throws Exception {
        Map<Job, List<Cost>> taken = new LinkedHashMap<>();
        for (int run = 0; run < runs; run++) {
            for (Job job : jobs) {
                taken.computeIfAbsent(job, unused -> new ArrayList<>())
                        .add(Cost.take(job.command(), job.output(), job.exitCode()));
            }
        }
        List<Cost> medians = taken.values().stream().map(Cost::median).toList();
        System.out.println("\n### " + title + "\n");
        System.out.println("| job | seconds | speed against the first | peak memory, MB | output, MB |");
        System.out.println("|---|--:|--:|--:|--:|");
        for (int i = 0; i < jobs.length; i++) {
            Cost took = medians.get(i);
            System.out.println(format(
                    "| %s | %.1f | %.2f× | %,d | %,d |",
                    jobs[i].name(),
                    took.seconds(),
                    medians.get(0).seconds() / took.seconds(),
                    took.peakBytes() / 1_000_000,
                    took.outputBytes() / 1_000_000));
        }
        return medians;
    }

    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
