package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.support.Json;
import ricochet.testing.FaultyFileSystem;
import ricochet.testing.Inputs;
import ricochet.testing.Parquet;
import ricochet.testing.Run;

class IncrementalTest {
    @TempDir
    Path folder;

    private Path logs;
    private Path out;

    @BeforeEach
    void writeThreeDays() throws IOException {
        logs = folder.resolve("logs");
        out = folder.resolve("out");
        for (int day = 1; day <= 3; day++) {
            boards("dt=2026-12-0" + day + "/a.jsonl", day);
        }
    }

    @Test
    void solvesOnlyWhatIsNewOrLate() throws IOException {
        assertThat(states(night())).containsExactly("solved", "solved", "solved");
        // Were the file opened, the day would now fail.
        Path first = logs.resolve("dt=2026-12-01/a.jsonl");
        FileTime time = Files.getLastModifiedTime(first);
        Files.setLastModifiedTime(Files.writeString(first, "x".repeat((int) Files.size(first))), time);
        assertThat(states(night())).containsExactly("unchanged", "unchanged", "unchanged");

        boards("dt=2026-12-02/deeper/late.jsonl", 10);
        boards("dt=2026-12-04/a.jsonl", 4);
        JsonNode json = json(night().succeeded());

        assertThat(json.at("/folders").findValuesAsText("state"))
                .containsExactly("unchanged", "solved", "unchanged", "solved");
        assertThat(json.at("/folders").findValuesAsText("records")).containsExactly("1", "12", "3", "4");
        assertThat(json.at("/folders/1/output").asText()).isEqualTo(out + "/dt=2026-12-02");
        assertThat(json.at("/summary/records").asLong()).isEqualTo(16);
        assertThat(csv(out, "select dt + 1 next, records, unreachable_rate from folders order by dt desc limit 1"))
                .isEqualTo("next,records,unreachable_rate\n2026-12-05,4,0.0\n");
    }

    @Test
    void aDayWhoseStatisticsAreLostOrUnreadableIsSolvedAgain() throws IOException {
        night().succeeded();
        Files.delete(Parquet.files(out.resolve("dt=2026-12-01/stats/shapes")).get(0));
        Files.writeString(
                Parquet.files(out.resolve("dt=2026-12-02/stats/moves")).get(0), "cut");

        assertThat(states(night().succeeded())).containsExactly("solved", "solved", "unchanged");
        assertThat(csv(out, "select sum(boards) boards from moves")).isEqualTo("boards\n6\n");
    }

    @Test
    void aDayRedoneByHandIsUnchanged() {
        Cli.run("solve", logs.resolve("dt=2026-12-02"), "--output", out.resolve("dt=2026-12-02"))
                .succeeded();

        assertThat(Cli.run("solve", logs, "--output", out, "--incremental")
                        .succeeded()
                        .out())
                .startsWith("3 partitions: 2 solved, 1 unchanged, 0 failed\n4 records");
    }

    @Test
    void badDaysDoNotStopTheOthersAndSayWhyTheyFailed() throws IOException {
        Inputs.write(logs.resolve("dt=2026-12-01/b.jsonl"), "{\"id\": \"odd\", \"board\": [\"RR\"]}");
        Files.createSymbolicLink(logs.resolve("dt=2026-12-02/b.jsonl"), folder.resolve("gone"));

        Run run = night("--max-invalid", "1%").failed(3, "2 of 3 partitions failed; dt=2026-12-01: 1 invalid record");

        assertThat(states(run)).containsExactly("failed", "failed", "solved");
        assertThat(json(run).at("/folders/1/error").asText()).contains("leads nowhere");
        assertThat(json(run).at("/summary/records").asLong()).isEqualTo(3);
        Cli.run("query", out, "select 1").failed(2, "dt=2026-12-01", "more than --max-invalid 1%", "--skip-unfinished");
        assertThat(Cli.run("query", out, "select 1", "--skip-unfinished")
                        .succeeded()
                        .err())
                .contains("leads nowhere");
        for (String rejects : List.of("", "/_failed", "/_failed/rejects")) {
            assertThat(csv(out + "/dt=2026-12-01" + rejects, "select id from rejects"))
                    .isEqualTo("id\nodd\n");
        }

        Files.delete(logs.resolve("dt=2026-12-01/b.jsonl"));
        Files.delete(logs.resolve("dt=2026-12-02/b.jsonl"));
        assertThat(states(night("--max-invalid", "1%").succeeded())).containsExactly("solved", "solved", "unchanged");
        assertThat(out.resolve("dt=2026-12-01/_failed")).doesNotExist();
    }

    @Test
    void expiringInputKeepsItsResults() throws IOException {
        boards("dt=2026-12-03/b.jsonl", 5);
        night().succeeded();
        FileUtils.deleteDirectory(logs.resolve("dt=2026-12-01").toFile());
        Files.writeString(logs.resolve("dt=2026-12-02/a.jsonl"), "\n");
        Files.delete(logs.resolve("dt=2026-12-03/a.jsonl"));
        Files.createDirectory(logs.resolve("dt=2026-12-04"));

        assertThat(states(night().failed(3, "now has 5 records, but the results have 8")))
                .containsExactly("failed");
        assertThat(csv(out, "select count(*) n from results")).isEqualTo("n\n11\n");

        night("--overwrite").succeeded();
        assertThat(csv(out, "select count(*) n from results")).isEqualTo("n\n8\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --keep-as=level INT;--metrics        | --metrics (false then, true now)
            --keep-as=level INT;--goal-rule=pass | --goal-rule
            --keep=level                         | --keep-as
            --quiet                              | --keep (["level"] then, [] now)
            """)
    void otherOptionsAreRefusedBeforeAnythingRuns(String options, String message) throws IOException {
        night("--keep-as", "level INT").succeeded();
        boards("dt=2026-11-30/a.jsonl", 1);

        night(options.split(";")).failed(2, message, "--overwrite");

        assertThat(out.resolve("dt=2026-11-30")).doesNotExist();
        assertThat(states(night((options + ";--overwrite").split(";")))).containsOnly("solved");
        assertThat(states(night((options + ";--overwrite;--max-invalid=0").split(";"))))
                .containsOnly("unchanged");
    }

    @Test
    void aFolderOfAnEarlierReleaseIsSolvedAgain() throws IOException {
        FileUtils.copyDirectory(
                new File("src/test/resources/1.2.0/solved"),
                out.resolve("dt=2026-12-01").toFile());
        boards("dt=2026-12-01/b.jsonl", 4);

        night("--metrics", "--keep", "level,tags").failed(2, "--keep-as");

        assertThat(states(night("--metrics", "--keep-as", "level INT, tags ARRAY<STRING>")))
                .containsOnly("solved");
    }

    @Test
    void theDeepestNamedFoldersAreThePartitions() throws IOException {
        boards("eu/dt=2026-12-04/hour=1/a.jsonl", 1);
        out = logs.resolve("out");

        night().succeeded();

        assertThat(out.resolve("eu/dt=2026-12-04/hour=1/manifest.json")).exists();
        assertThat(states(night())).hasSize(4).containsOnly("unchanged");
        boards("eu/dt=2026-12-04/stray.jsonl", 1);
        night().failed(2, "stray.jsonl is in no partition");
    }

    @Test
    void theFolderOfOneRunCannotHoldPartitions() {
        Cli.run("solve", logs, "--output", out).succeeded();

        night("--overwrite").failed(2, out + " is the output folder of one run");
    }

    @Test
    void theRunAfterAKilledBackfillFinishesIt() {
        Object[] command = {"solve", logs, "--output", "faulty:" + out, "--incremental", "--json"};
        Cli.runWith(FaultyFileSystem.settings(FaultyFileSystem.STOP_AT, Integer.MAX_VALUE), command)
                .succeeded();
        int changes = FaultyFileSystem.changes();
        FileUtils.deleteQuietly(out.toFile());

        Cli.runWith(FaultyFileSystem.settings(FaultyFileSystem.STOP_AT, changes * 2 / 3), command)
                .failed(1, "stopped before");

        assertThat(states(night().succeeded())).contains("solved");
        assertThat(csv(out, "select count(*) n, count(distinct dt) days from results"))
                .isEqualTo("n,days\n6,3\n");
    }

    private void boards(String file, int count) throws IOException {
        Inputs.write(
                logs.resolve(file),
                Collections.nCopies(count, "{\"board\": [\"RG\"], \"level\": 1}")
                        .toArray(String[]::new));
    }

    private Run night(String... options) {
        return Cli.run(
                Stream.concat(Stream.of("solve", logs, "--output", out, "--incremental", "--json"), Stream.of(options))
                        .toArray());
    }

    private static JsonNode json(Run run) {
        return Json.readObject(run.out());
    }

    private static List<String> states(Run run) {
        return json(run).at("/folders").findValuesAsText("state");
    }

    private static String csv(Object path, String sql) {
        return Cli.run("query", path, sql, "--output-format", "csv").succeeded().out();
    }
}
