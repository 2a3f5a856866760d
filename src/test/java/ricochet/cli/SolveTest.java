package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerStageSubmitted;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.testing.Boards;
import ricochet.testing.Inputs;
import ricochet.testing.Parquet;
import ricochet.testing.Run;

class SolveTest {
    private static final String COLUMNS = "id:BINARY status:BINARY moves:INT32 path:BINARY reason:BINARY message:BINARY"
            + " height:INT32 width:INT32 obstacles:INT32 board:BINARY source_file:BINARY source_offset:INT64";

    @TempDir
    Path folder;

    private Path out;

    @BeforeEach
    void nameOutput() {
        out = folder.resolve("out");
    }

    /** Counts the stages that Spark runs. */
    public static final class Stages extends SparkListener {
        static final AtomicInteger COUNT = new AtomicInteger();

        @Override
        public void onStageSubmitted(SparkListenerStageSubmitted stage) {
            COUNT.incrementAndGet();
        }
    }

    @Test
    void aRejectKeepsAnyId() throws IOException {
        Path in = Inputs.write(
                folder.resolve("in.jsonl"),
                Boards.record("valid", "RG"),
                "{\"id\": \"\\\"}\\\\ \\n\\u0000 판😀\", \"board\": [\"R\"]}",
                "{\"id\": \"\", \"board\": [null]}",
                "[]");

        Cli.run("solve", in, "--output", out).succeeded();

        assertThat(Parquet.column(out.resolve("rejects"), "id")).containsExactly("\"}\\ \n\0 판😀", "", null);
    }

    @Test
    void writesEveryTable() throws IOException {
        Path in = Inputs.write(
                folder.resolve("in.jsonl"),
                Boards.record("a", Boards.SEVEN_MOVES),
                Boards.record("b", Boards.NO_BACKSTOP),
                "",
                Boards.record("c", "R."),
                "[\"R..D\",\"....\",\"...D\",\"G...\"]");

        Run run = Cli.run("solve", in, "--output", out).succeeded();

        String fault = "the board has no goal; expected exactly one 'G'";
        assertThat(Parquet.schema(out.resolve("results"))).isEqualTo(COLUMNS);
        assertThat(values("results"))
                .containsExactly(
                        row(
                                "a",
                                "solved",
                                7,
                                "DLDLURU",
                                null,
                                null,
                                5,
                                7,
                                7,
                                String.join("\n", Boards.SEVEN_MOVES),
                                "" + in,
                                0L),
                        row(
                                "b",
                                "unreachable",
                                -1,
                                null,
                                "no_backstop",
                                null,
                                4,
                                4,
                                2,
                                ".D.R\n....\n.G..\n...D",
                                "" + in,
                                71L),
                        row("c", "invalid", null, null, "goal_count", fault, null, null, null, null, "" + in, 121L),
                        row(null, "solved", 1, "D", null, null, 4, 4, 2, "R..D\n....\n...D\nG...", "" + in, 147L));
        assertThat(values("rejects")).containsExactly(row("" + in, 121L, 4L, "c", "goal_count", fault));
        assertThat(values("stats/summary")).containsExactly(row(4L, 2L, 1L, 1L, 1 / 3.0, 1, 4.0, 1, 7, 7));
        assertThat(values("stats/moves")).containsExactly(row(1, 1L), row(7, 1L));
        assertThat(values("stats/reasons"))
                .containsExactly(row("unreachable", "no_backstop", 1L), row("invalid", "goal_count", 1L));
        assertThat(values("stats/shapes"))
                .containsExactly(row(4, 4, 10, 2L, 1L, 0.5, 1.0), row(5, 7, 20, 1L, 0L, 0.0, 7.0));
        assertThat(run.err()).isEqualTo("warning: 1 invalid record:\n" + in + ":4: " + fault + "\n");
        assertThat(run.out())
                .contains("4 records in", "no_backstop", "Moves: median 1, mean 4.0, most 7", "Output: " + out);
    }

    @Test
    void theManifestDescribesTheRun() throws IOException {
        Path in = Inputs.write(folder.resolve("in"), "[\"RG\"]", "[\"GR\"]", "[\"RDG\"]", "x");

        Cli.run("solve", in, "--output", out).succeeded();

        JsonNode manifest =
                new ObjectMapper().readTree(out.resolve("manifest.json").toFile());
        assertThat(manifest.fieldNames())
                .toIterable()
                .containsExactly(
                        "format_version",
                        "version",
                        "application_id",
                        "command",
                        "options",
                        "inputs",
                        "counts",
                        "started_at",
                        "finished_at",
                        "table_files",
                        "input_files");
        assertThat(manifest.get("input_files"))
                .hasToString("[{\"path\":\"%s\",\"length\":%d,\"modified\":%d}]"
                        .formatted(
                                in,
                                Files.size(in),
                                Files.getLastModifiedTime(in).toMillis()));
        assertThat(manifest.get("counts")).hasToString("{\"records\":4,\"solved\":2,\"unreachable\":1,\"invalid\":1}");
        assertThat(out.toFile().list())
                .containsExactlyInAnyOrder(".ricochet", "manifest.json", "results", "rejects", "stats");
    }

    @Test
    void optionsAddAndDropColumns() throws IOException {
        Path in = Inputs.write(folder.resolve("in"), "{\"name\":7,\"p\":{\"grid\":\"SF.\",\"by\":\"x\"}}", "oops");
        List<Object> args = new ArrayList<>(List.of("solve", in, "--output", out));
        args.addAll(List.of(
                "--quiet --metrics --no-board --goal-rule pass --symbols .0SF --board-field p.grid --id-field name --keep p.by"
                        .split(" ")));

        assertThat(Cli.run(args.toArray()).succeeded().out()).isEmpty();

        assertThat(Parquet.schema(out.resolve("results")))
                .isEqualTo(COLUMNS.replace(" board:BINARY", "") + " reachable_stops:INT32 dead_ends:INT32"
                        + " optimal_solutions:INT64 path_cells:INT32 detours:INT32 guess_bits:DOUBLE tier:BINARY"
                        + " canonical_id:BINARY goal_rule:BINARY p.by:BINARY");
        assertThat(Parquet.rows(out.resolve("results")))
                .extracting("id", "moves", "guess_bits", "tier", "goal_rule")
                .containsExactly(tuple("7", 1, 0.0, "easy", "pass"), tuple(null, null, null, null, null));
        assertThat(Parquet.column(out.resolve("results"), "p.by")).containsExactly("x", null);
    }

    @Test
    void emptyTablesKeepTheirSchemaAndFiguresAreNull() throws IOException {
        Cli.run("solve", Inputs.write(folder.resolve("in"), "[\"RDG\"]"), "--output", out)
                .succeeded();

        assertThat(values("stats/summary")).containsExactly(row(1L, 0L, 1L, 0L, 1.0, null, null, null, null, null));
        assertThat(values("stats/moves")).isEmpty();
        assertThat(Parquet.schema(out.resolve("stats/moves"))).isEqualTo("moves:INT32 boards:INT64");
        assertThat(Parquet.schema(out.resolve("rejects")))
                .isEqualTo("source_file:BINARY source_offset:INT64 line:INT64 id:BINARY reason:BINARY message:BINARY");
    }

    @Test
    void manySplitsGiveTheSameTablesAndTheRightLines() throws IOException {
        Path a = Inputs.mixed(folder.resolve("a.jsonl"), 1000);
        Path b = Inputs.mixed(folder.resolve("b.jsonl"), 500);
        Path split = folder.resolve("split");
        Map<String, String> small =
                Map.of("spark.sql.files.maxPartitionBytes", "7001", "spark.sql.files.openCostInBytes", "1");

        Run whole = Cli.run("solve", a, b, "--output", out).succeeded();
        Run inParts = Cli.runWith(small, "solve", a, b, "--output", split).succeeded();

        assertThat(Parquet.files(split.resolve("results"))).hasSizeGreaterThan(20);
        assertThat(Parquet.tables(split)).isEqualTo(Parquet.tables(out));
        assertThat(Parquet.column(split.resolve("rejects"), "line"))
                .isEqualTo(LongStream.concat(LongStream.rangeClosed(1, 10), LongStream.rangeClosed(1, 5))
                        .map(i -> i * 97)
                        .boxed()
                        .toList());
        assertThat(inParts.err())
                .isEqualTo(whole.err())
                .hasLineCount(6)
                .contains("15 invalid records", a + ":194: ", "the same fault is at a.jsonl:485\n");
    }

    @Test
    void percentilesAreByNearestRank() throws IOException {
        Cli.run("solve", Inputs.mixed(folder.resolve("in"), 3000), "--output", out)
                .succeeded();

        List<Integer> moves = Parquet.column(out.resolve("results"), "moves").stream()
                .map(Integer.class::cast)
                .filter(m -> m != null && m > 0)
                .sorted()
                .toList();
        assertThat(Parquet.rows(out.resolve("stats/summary")).get(0))
                .containsEntry("solved", (long) moves.size())
                .containsEntry("median_moves", moves.get((int) Math.ceil(moves.size() * 0.5) - 1))
                .containsEntry("p99_moves", moves.get((int) Math.ceil(moves.size() * 0.99) - 1));
    }

    @Test
    void validInputTakesOneStage() {
        Stages.COUNT.set(0);

        Run run = Cli.runWith(
                Map.of("spark.extraListeners", Stages.class.getName()), "solve", Inputs.SAMPLE, "--output", out);

        assertThat(Stages.COUNT).hasValue(1);
        assertThat(run.succeeded().out()).contains("no_backstop", "walled_off", "slides_past", "out_of_reach");
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "0, 3", "25%, 0", "24.9%, 3"})
    void tooManyInvalidRecordsLeaveTheEarlierResults(String limit, int exitCode) throws IOException {
        Cli.run("solve", Inputs.SAMPLE, "--output", out).succeeded();
        Path in = Inputs.write(folder.resolve("in"), "[\"RG\"]", "x", "[\"RG\"]", "[\"RG\"]");

        Run run = Cli.run("solve", in, "--output", out, "--overwrite", "--max-invalid", limit);

        assertThat(run.exitCode()).isEqualTo(exitCode);
        assertThat(values("results")).hasSize(exitCode == 0 ? 4 : 300);
        if (exitCode != 0) {
            run.failed(3, "1 invalid record of 4", "the rejects are in " + out.resolve("_failed/rejects"));
            assertThat(Parquet.column(out.resolve("_failed/rejects"), "line")).containsExactly(2L);
        }
    }

    @Test
    void noValidBoardFallsShort() throws IOException {
        Cli.run("solve", Inputs.write(folder.resolve("empty")), "--output", out).failed(3, "no records");
        Cli.run("solve", Inputs.write(folder.resolve("in"), "[\"S.F\"]"), "--output", out)
                .failed(3, "no valid board", "--symbols");

        assertThat(out.resolve("manifest.json")).doesNotExist();
    }

    @Test
    void aPositionThatWasTypedOverSeveralLinesIsOneRecord() throws IOException {
        Path typed = Inputs.write(folder.resolve("typed"), """
                {"height": 3, "width": 3,
                 "robots": [[0, 0],
                            [2, 2]],
                 "goal": [0, 2]}""");

        Cli.run("solve", typed, "--game=robots", "--output", out).succeeded();

        assertThat(Parquet.column(out.resolve("results"), "moves")).containsExactly(1);
    }

    @Test
    void aSyntaxErrorInJsonFailsTheRunByName() throws IOException {
        Path json = Inputs.write(folder.resolve("broken.json"), "[", "[\"RG\"] oops]");

        Cli.run("solve", json, "--output", out)
                .failed(1, json + ": not JSON at line 2, byte 8", "--input-format jsonl");

        assertThat(out).isEmptyDirectory();
    }

    private List<List<Object>> values(String table) {
        return Parquet.rows(out.resolve(table)).stream()
                .map(row -> row(row.values().toArray()))
                .toList();
    }

    private static List<Object> row(Object... values) {
        return Arrays.asList(values);
    }
}
