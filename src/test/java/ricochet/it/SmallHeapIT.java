package ricochet.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.BufferedWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.testing.Boards;
import ricochet.testing.Parquet;
import ricochet.testing.Run;

/** The largest inputs, on two cores and a heap of 1 GB. */
class SmallHeapIT {
    private static final List<String> SMALL_HEAP = List.of("--master", "local[2]", "--driver-memory", "1g");

    @TempDir
    Path folder;

    /** Or the other tests would prove nothing. */
    @Test
    void theHeapIsThatSmall() throws Exception {
        Run run = Program.run(
                folder, Program.RUN_SH, SMALL_HEAP, "--driver-java-options", "-XX:+PrintCommandLineFlags", "--version");

        assertThat(run.succeeded().out()).contains("-XX:MaxHeapSize=" + (1 << 30) + " ");
    }

    @Test
    void aHugeLineAndDeepNestingCostOneRowEach() throws Exception {
        try (BufferedWriter out = Files.newBufferedWriter(folder.resolve("in"))) {
            out.write(Boards.record("before", "RG") + "\n{\"id\":\"long\",\"board\":[\"");
            for (int i = 0; i < 500; i++) {
                out.write(".".repeat(1 << 20));
            }
            out.write("\"]}\n" + Boards.record("between", "RG") + "\n{\"id\":\"deep\",\"x\":");
            out.write("[".repeat(100_000) + "]".repeat(100_000) + "}\n" + Boards.record("after", "RG"));
        }

        run("solve", "in", "--output", "out");

        assertThat(Parquet.column(folder.resolve("out/results"), "moves")).containsExactly(1, null, 1, null, 1);
        assertThat(Parquet.rows(folder.resolve("out/rejects")))
                .extracting("id", "line", "reason")
                .containsExactly(tuple("long", 2L, "too_large"), tuple("deep", 4L, "too_large"));
    }

    @Test
    void aParquetRowThatFillsTheHeapNamesItsFile() throws Exception {
        Path in = Path.of("src/test/resources/parquet/thirty-million-rows.parquet")
                .toAbsolutePath();

        Program.run(folder, Program.RUN_SH, SMALL_HEAP, "solve", in, "--output", "out")
                .failed(1, "out of memory while reading", "thirty-million-rows.parquet", "limit of 4,096 rows");
    }

    @Test
    void theLargestBoardsAreSolvedMeasuredAndReported() throws Exception {
        String[] random = Boards.random(new SplittableRandom(1), 4096, 4096, 0.15);
        Files.write(
                folder.resolve("in"),
                List.of(
                        Boards.record("corridors", Boards.corridors(4096)),
                        Boards.record("random", random),
                        Boards.record("sparse", Boards.random(new SplittableRandom(2), 4096, 4096, 0.05)),
                        Boards.record("dense", Boards.random(new SplittableRandom(3), 4096, 4096, 0.25)),
                        Boards.record("staircase", Boards.staircase(4096)),
                        "{\"id\":\"one string\",\"board\":\"" + String.join("\\n", Boards.spiral(4095)) + "\"}"));

        run("solve", "in", "--metrics", "--output", "out");
        run("report", "out");

        assertThat(Parquet.rows(folder.resolve("out/results")))
                .extracting("id", "moves")
                .contains(tuple("corridors", -1), tuple("staircase", 8190), tuple("one string", 4095));
        assertThat(Files.size(folder.resolve("out/report.html"))).isLessThan(1_000_000);
        String functions = "select count_if(ricochet.moves(board) = moves) a,"
                + " count_if(ricochet.metrics(board).dead_ends = dead_ends) b,"
                + " count_if(ricochet.grade(board, coalesce(path, '-1')) = 'optimal') c from results";
        assertThat(run("query", "out", functions, "--output-format", "csv").out())
                .isEqualTo("a,b,c\n6,6,6\n");
    }

    @Test
    void theStopsOfTheLargestBoardAreLabelled() throws Exception {
        Files.writeString(
                folder.resolve("in"), Boards.record("random", Boards.random(new SplittableRandom(1), 4096, 4096, 0.2)));
        run("solve", "in", "--output", "out");

        String stops = "select size(ricochet.stops(board)) > 3500000 many,"
                + " exists(ricochet.stops(board), stop -> stop.row = 4095 and stop.column > 4000) last from results";
        assertThat(run("query", "out", stops, "--output-format", "csv").out()).isEqualTo("many,last\ntrue,true\n");
    }

    @Test
    void theLongestIdsAreReportedAndShownAndAQueryThatCannotFitNamesTheRemedy() throws Exception {
        try (BufferedWriter out = Files.newBufferedWriter(folder.resolve("in"))) {
            // The report draws a board once, so each id needs a board of its own.
            for (Map.Entry<String, String> board :
                    Map.of("a", "RG", "b", "G.R", "c", "R.G", "d", "RDG").entrySet()) {
                out.write(Boards.record(board.getKey().repeat(60 << 20), board.getValue()) + "\n");
            }
        }

        run("solve", "in", "--output", "out");
        run("report", "out");

        assertThat(Files.readString(folder.resolve("out/report.html")))
                .contains("aaa…", "bbb…", "ccc…", "ddd…")
                .hasSizeLessThan(300_000);
        assertThat(run("show", "out", "--id", "c").out()).startsWith("c".repeat(1000) + ": 1×3, 1 move");
        Program.run(folder, Program.RUN_SH, SMALL_HEAP, "query", "out", "select max(repeat(id, 20)) from results")
                .failed(1, "--driver-memory");
    }

    @Test
    void twoHundredLargeBoardsAreSolvedAndReadBack() throws Exception {
        SplittableRandom random = new SplittableRandom(1);
        try (BufferedWriter out = Files.newBufferedWriter(folder.resolve("in"))) {
            for (int i = 0; i < 200; i++) {
                out.write(Boards.record("b" + i, Boards.random(random, 2000, 2000, 0.15)) + "\n");
            }
        }

        assertThat(run("solve", "in", "--output", "out").out()).startsWith("200 records");
        assertThat(run("report", "out").out()).startsWith("Report: ");
        assertThat(run("show", "out", "--hardest", 2, "--svg", "out.svg").out().lines())
                .hasSizeGreaterThan(4000);
        assertThat(linesOf("query", "out", "select * from results order by moves", "--output-format", "jsonl"))
                .isEqualTo(200);
        assertThat(linesOf("query", "out", "select id, uuid(), repeat('x', 300) from range(1000000)"))
                .isEqualTo(1_000_002);
    }

    /** Each search uses up the default limit, so eight of them at once would not fit. */
    @Test
    void eightCoresTakeTurnsAtHardPositions() throws Exception {
        String position = """
                {"height": 30, "width": 30, "robots": [[0, 0], [0, 29], [29, 0], [29, 29]], "goal": [14, 14]}""";
        Files.write(folder.resolve("in"), Collections.nCopies(8, position));

        List<String> eightCores = List.of("--master", "local[8]", "--driver-memory", "1g");
        Program.run(folder, Program.RUN_SH, eightCores, "solve", "in", "--game", "robots", "--output", "out")
                .succeeded();

        assertThat(Parquet.column(folder.resolve("out/results"), "status"))
                .hasSize(8)
                .containsOnly("undecided");
    }

    private Run run(Object... args) throws Exception {
        return Program.run(folder, Program.RUN_SH, SMALL_HEAP, List.of(args)).succeeded();
    }

    private long linesOf(Object... args) throws Exception {
        try (Program program = new Program(folder, Map.of(), Program.RUN_SH, SMALL_HEAP, List.of(args))) {
            assertThat(program.exitCode()).as(program.errors()).isZero();
            try (Stream<String> lines = Files.lines(program.output())) {
                return lines.count();
            }
        }
    }
}
