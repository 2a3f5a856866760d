package ricochet.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.testing.Inputs;
import ricochet.testing.Run;

/** The nightly job under the real spark-submit, and its days as a table of a Hive catalog that outlives the session. */
@Tag("installed")
class NightlyIT {
    private static final int DAYS = 20;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"spark3", "spark4"})
    void aKilledBackfillIsFinishedAndItsTableSeesLaterNights(String spark) throws Exception {
        for (int day = 1; day <= DAYS; day++) {
            boards(day, "a.jsonl", 2);
        }
        List<Object> night = List.of(
                Program.JAR,
                "solve",
                "logs",
                "--incremental",
                "--max-invalid",
                0,
                "--keep-as",
                "seen DATE",
                "--output",
                "out");
        try (Program backfill = new Program(
                folder, Tools.sparkEnvironment(spark, "127.0.0.1"), command(spark, "spark-submit", night))) {
            backfill.await("the first day", () -> Files.exists(folder.resolve("out/dt=2026-12-01/manifest.json")));
        }
        String create = "create table solved using ricochet options (path '" + folder
                + "/out', view 'results', skipUnfinished true);";
        String count = "select concat_ws(' ', 'counted', count(distinct dt), count(*), min(seen)) from solved";
        assertThat(run(spark, "spark-sql", "--jars", Program.JAR, "-e", create + count)
                        .succeeded()
                        .out())
                .contains("counted ")
                .doesNotContain("counted " + DAYS);

        // A file comes late, a new day is bad, and the first day's input is expiring.
        boards(2, "late.jsonl", 5);
        boards(1, "a.jsonl", 1);
        Inputs.write(folder.resolve("logs/dt=2026-12-31/a.jsonl"), "broken", "[\"RG\"]");
        Files.createDirectory(folder.resolve("events"));
        Run second = run(
                spark,
                "spark-submit",
                Stream.concat(
                                Program.conf(Map.of(
                                                "spark.eventLog.enabled",
                                                "true",
                                                "spark.eventLog.compress",
                                                "false",
                                                "spark.eventLog.rolling.enabled",
                                                "false",
                                                "spark.eventLog.dir",
                                                folder + "/events"))
                                        .stream(),
                                night.stream())
                        .toArray());

        assertThat(second.exitCode()).as(second.err()).isEqualTo(3);
        assertThat(second.err())
                .contains("2 of 21 partitions failed; dt=2026-12-01: the input now has 1 record")
                .doesNotContain("Using an existing");
        assertThat(Files.readString(folder.resolve("events")
                        .toFile()
                        .listFiles((unused, name) -> !name.startsWith("."))[0]
                        .toPath()))
                .contains(
                        "\"App Name\":\"ricochet solve out\"",
                        "ricochet solve out: dt=2026-12-02: Solving",
                        "\"Records Written\":7",
                        "\"Name\":\"solved\"");
        assertThat(run(spark, "spark-sql", "--jars", Program.JAR, "-e", count)
                        .succeeded()
                        .out())
                .contains("counted 20 45 0001-01-01");
    }

    private void boards(int day, String file, int count) throws IOException {
        Inputs.write(
                folder.resolve("logs/dt=" + LocalDate.of(2026, 12, day) + "/" + file),
                Collections.nCopies(count, "{\"board\": [\"RG\"], \"seen\": \"0001-01-01\"}")
                        .toArray(String[]::new));
    }

    private Run run(String spark, String script, Object... args) throws Exception {
        return Program.run(folder, Tools.sparkEnvironment(spark, "127.0.0.1"), command(spark, script, List.of(args)));
    }

    private static List<Object> command(String spark, String script, List<Object> args) {
        List<Object> words = new ArrayList<>(List.of(
                Tools.spark(spark, script),
                "--master",
                "local[2]",
                "--properties-file",
                Path.of("conf/local.conf").toAbsolutePath()));
        words.addAll(args);
        return words;
    }
}
