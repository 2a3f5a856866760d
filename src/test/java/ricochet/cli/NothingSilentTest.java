package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.support.Json;
import ricochet.testing.Inputs;
import ricochet.testing.Parquet;
import ricochet.testing.Run;

/** Inputs and outputs that would give wrong rows, or destroy something, if they were taken as they come. */
class NothingSilentTest {
    private static final String SOLVED = "{\"id\":\"a\",\"board\":[\"R.\",\".G\"]}";
    private static final String SLIDES_PAST = "{\"id\":\"b\",\"board\":[\"RG.\"]}";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "_delta_log/0.json, a Delta table",
        ".hoodie/hoodie.properties, a Hudi table",
        "_spark_metadata/0, a Spark stream",
        "metadata/v1.metadata.json, an Iceberg table"
    })
    void refusesAFolderThatALogGoverns(String log, String kind) throws IOException {
        Path table = folder.resolve("lake/table");
        Path file = Inputs.write(table.resolve("day=1/a.jsonl"), SOLVED);
        Inputs.write(table.resolve(log), "{}");
        Path out = folder.resolve("out");

        for (Object input : List.of(table, table.getParent(), file.getParent(), table + "/*/*.jsonl")) {
            Cli.run("solve", input, "--output", out).failed(2, table + " is ", kind, "--table");
        }
        Cli.run("solve", file, "--output", out).succeeded();
        Cli.run("query", out, "select * from v", "--view", "v=" + table).failed(2, kind);
    }

    @Test
    void readsAnOrdinaryFolderNamedMetadata() throws IOException {
        Inputs.write(folder.resolve("in/metadata/a.jsonl"), SOLVED);

        Cli.run("solve", folder.resolve("in"), "--output", folder.resolve("out"))
                .succeeded();

        assertThat(Parquet.column(folder.resolve("out/results"), "id")).containsExactly("a");
    }

    @Test
    void noSingleFileReplacesAnInputOrAPartOfAnOutputFolder() throws IOException {
        Path out = solve("out", SOLVED);
        Path other = solve("other", SOLVED);
        Path replies = Inputs.write(folder.resolve("replies.jsonl"), "{\"id\":\"a\",\"reply\":\"DR\"}");
        Path link = Files.createSymbolicLink(folder.resolve("link.jsonl"), out.resolve("manifest.json"));
        String manifest = Files.readString(out.resolve("manifest.json"));

        for (Path target : List.of(
                out.resolve("manifest.json"), out.resolve("results/new.jsonl"), other.resolve("manifest.json"), link)) {
            Cli.run("grade", out, replies, "--output", target).failed(2, "is part of the output folder");
        }
        Cli.run("grade", out, replies, "--output", folder.resolve("out.jsonl")).failed(2, "is among the inputs");
        Cli.run("show", out, "--id", "a", "--svg", out.resolve("results/a.svg")).failed(2, "--svg", "output folder");
        Cli.run("report", out, "--output", out.resolve("stats/a.html")).failed(2, "output folder");
        Path page = Inputs.write(folder.resolve("boards.html"), SOLVED);
        Cli.run("play", page, "--output", page).failed(2, "is among the inputs");

        assertThat(out.resolve("manifest.json")).hasContent(manifest);
        Cli.run("grade", out, replies, "--output", out.resolve("grades.jsonl")).succeeded();
    }

    @ParameterizedTest
    @ValueSource(strings = {"in", "in/*/*.jsonl", "in/d*"})
    void noSingleFileReplacesAFileThatAFolderOrAGlobGaveAsInput(String input) throws IOException {
        Path boards = Inputs.write(folder.resolve("in/day/a.jsonl"), SOLVED);
        Path replies = Inputs.write(folder.resolve("replies.jsonl"), "{\"id\":\"a\",\"reply\":\"DR\"}");
        Path out = folder.resolve("out");
        Cli.run("solve", folder.resolve(input), "--output", out).succeeded();

        Cli.run("grade", out, replies, "--output", boards).failed(2, "is among the inputs");

        assertThat(boards).hasContent(SOLVED);
        for (int time = 0; time < 2; time++) {
            Cli.run("grade", out, replies, "--output", boards.resolveSibling("grades.jsonl"))
                    .succeeded();
        }
    }

    @Test
    void solveRefusesAFolderOfALaterFormat() throws IOException {
        Path manifest = solve("out", SOLVED).resolve("manifest.json");
        Files.writeString(
                manifest, Files.readString(manifest).replace("\"format_version\" : 1", "\"format_version\" : 2"));

        Cli.run("solve", folder.resolve("out"), "--output", folder.resolve("again"))
                .failed(2, "format version 2");
        Cli.run("solve", Inputs.SAMPLE, "--output", folder.resolve("out"), "--overwrite")
                .failed(2, "format version 2");

        Files.writeString(manifest, "{damaged");
        Cli.run("solve", Inputs.SAMPLE, "--output", folder.resolve("out"), "--overwrite")
                .succeeded();
    }

    @Test
    void theManifestHasTheOptionsThatChangeRows() throws IOException {
        Path in = Inputs.write(
                folder.resolve("in.jsonl"), "{\"board\":\"../..\",\"s\":[0,0],\"e\":[1,1],\"at\":\"2026-01-01\"}");

        Cli.runWith(
                        Map.of("spark.sql.session.timeZone", "Asia/Seoul"),
                        "solve",
                        in,
                        "--robot-field=s",
                        "--goal-field=e",
                        "--encoding=windows-1252",
                        "--keep-as=at TIMESTAMP",
                        "--output",
                        folder.resolve("out"))
                .succeeded();

        JsonNode options = Json.readObject(Files.readString(folder.resolve("out/manifest.json")))
                .get("options");
        assertThat(Stream.of("robot_field", "goal_field", "encoding", "time_zone")
                        .map(name -> options.path(name).asText()))
                .containsExactly("s", "e", "windows-1252", "Asia/Seoul");
    }

    @Test
    void warnsOnceOfAnotherGoalRule() throws IOException {
        String starred = "{\"board\":[\"RG.\"],\"goal_rule\":\"pass\"}";
        Path json = Inputs.write(folder.resolve("starred.jsonl"), starred, starred, SOLVED);
        Path csv = Inputs.write(folder.resolve("starred.csv"), "board,Goal_Rule", "RG.,Pass", "RG,pass");
        Path underPass = folder.resolve("pass");
        assertThat(Cli.run("solve", json, "--goal-rule=pass", "--metrics", "--output", underPass)
                        .succeeded()
                        .err())
                .isEmpty();

        for (Path input : List.of(json, csv, underPass, underPass.resolve("results"))) {
            Run run = Cli.run("solve", input, "--output", folder.resolve("out"), "--overwrite");

            assertThat(run.succeeded().err()).containsOnlyOnce("give --goal-rule pass");
            assertThat(Parquet.column(folder.resolve("out/results"), "moves")).startsWith(-1);
        }
        assertThat(Cli.run("play", json, "--output", folder.resolve("a.html"))
                        .succeeded()
                        .err())
                .containsOnlyOnce("give --goal-rule pass")
                .contains("left out 2 unsolved boards: 2 slides_past");
    }

    @Test
    void playCountsTheBoardsOfAFolderThatItLeavesOut() throws IOException {
        Path out = solve("out", SOLVED, SLIDES_PAST, "{\"board\":\"RDG\"}", "{}");

        assertThat(Cli.run("play", out, "--output", folder.resolve("a.html"))
                        .succeeded()
                        .err())
                .contains("left out 1 invalid record", "left out 2 unsolved boards: 1 walled_off, 1 slides_past");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"id,board,id|id", "board,id,Board|board", "n,board,N|n"})
    void refusesACsvHeaderThatHasAWantedColumnTwice(String header, String name) throws IOException {
        Path csv = Inputs.write(folder.resolve("in.csv"), header, "RG,RG,RG");

        Cli.run("solve", csv, "--keep=n", "--output", folder.resolve("out"))
                .failed(2, csv + " has the column '" + name + "' more than once");
    }

    @Test
    void unfinishedFoldersCanBeSkippedAndAreNamed() throws IOException {
        solve("days/dt=1", SOLVED);
        Path unfinished = solve("days/dt=2", SOLVED);
        Files.delete(unfinished.resolve("manifest.json"));
        Path days = folder.resolve("days");

        for (List<Object> command : List.<List<Object>>of(
                List.of("query", days, "select dt from results"),
                List.of("report", days),
                List.of("show", days, "--hardest=5"),
                List.of("play", days, "--output", folder.resolve("a.html")))) {
            Cli.run(command.toArray()).failed(2, unfinished + " is unfinished");
            Run run = Cli.run(Stream.concat(command.stream(), Stream.of("--skip-unfinished"))
                    .toArray());
            assertThat(run.succeeded().err()).contains("left out 1 unfinished folder", unfinished.toString());
        }
        assertThat(Cli.run("query", days, "select dt from results", "--output-format=csv", "--skip-unfinished")
                        .out())
                .isEqualTo("dt\n1\n");
    }

    @Test
    void anUnreachablePositionIsExplainedAndCountedAsSuch() throws IOException {
        Path in = Inputs.write(
                folder.resolve("in.jsonl"),
                "{\"id\":\"past\",\"board\":\"RG.\"}",
                "{\"board\":\"RG\"}",
                "{\"board\":\"R....../......./......./...G.../......./......./H.....H\"}",
                "{}");
        Path out = folder.resolve("out");
        Cli.run("solve", in, "--game=robots", "--max-states=50", "--output", out)
                .succeeded();
        Cli.run("report", out).succeeded();

        String sentence = "no moves of the robots solve the position";
        assertThat(Cli.run("show", out, "--id", "past").out())
                .contains(sentence)
                .doesNotContain("no slide touches");
        assertThat(Parquet.column(out.resolve("stats/summary"), "unreachable_rate"))
                .containsExactly(0.5);
        assertThat(Files.readString(out.resolve("report.html")))
                .contains(sentence, "<dt>Unreachable</dt><dd>1<small>25.0%");
    }

    private Path solve(String name, String... records) throws IOException {
        Path in = Inputs.write(folder.resolve(name.replace('/', '-') + ".jsonl"), records);
        Cli.run("solve", in, "--output", folder.resolve(name)).succeeded();
        return folder.resolve(name);
    }
}
