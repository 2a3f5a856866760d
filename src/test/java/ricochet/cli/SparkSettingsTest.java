package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.support.Json;
import ricochet.testing.Inputs;
import ricochet.testing.Parquet;

/** Spark's own settings and tools work on Ricochet as on any other job. */
class SparkSettingsTest {
    @TempDir
    Path folder;

    @Test
    void theEventLogExplainsTheJob() throws IOException {
        Path in = Inputs.mixed(
                Files.createDirectories(folder.resolve("logs/dt=1")).resolve("a.jsonl"), 200);
        Path out = folder.resolve("out");
        Path log = Files.createDirectory(folder.resolve("events"));
        Map<String, String> settings = Map.of(
                "spark.app.name", "ricochet.jar",
                "spark.eventLog.enabled", "true",
                "spark.eventLog.compress", "false",
                "spark.eventLog.rolling.enabled", "false",
                "spark.eventLog.dir", log.toString());

        JsonNode summary = Json.readObject(Cli.runWith(
                                settings,
                                "solve",
                                in.getParent().getParent(),
                                "--incremental",
                                "--json",
                                "--output",
                                out)
                        .succeeded()
                        .out())
                .get("summary");

        List<ObjectNode> events =
                Files.readAllLines(log.toFile()
                                .listFiles((unused, name) -> !name.startsWith("."))[0]
                                .toPath())
                        .stream()
                        .map(Json::readObject)
                        .toList();
        String name = "ricochet solve " + out;
        assertThat(ofKind(events, "ApplicationStart"))
                .extracting(event -> event.get("App Name").asText())
                .containsExactly(name);
        assertThat(ofKind(events, "JobStart"))
                .extracting(
                        event -> event.at("/Properties/spark.job.description").asText())
                .containsExactly(name + ": dt=1: Solving", name + ": dt=1: Solving: writing the rejects");
        JsonNode task = ofKind(events, "TaskEnd").get(0);
        assertThat(task.at("/Task Metrics/Output Metrics/Records Written").asLong())
                .isEqualTo(200);
        assertThat(task.at("/Task Metrics/Output Metrics/Bytes Written").asLong())
                .isGreaterThanOrEqualTo(
                        Files.size(Parquet.files(out.resolve("dt=1/results")).get(0)));
        Map<String, Long> accumulators = new HashMap<>();
        task.at("/Task Info/Accumulables")
                .forEach(sum -> accumulators.put(
                        sum.get("Name").asText(), sum.get("Value").asLong()));
        for (String status : List.of("solved", "unreachable", "invalid")) {
            assertThat(accumulators).containsEntry(status, summary.get(status).asLong());
        }
    }

    /** The second kind of column is written by Spark's own writer. */
    @ParameterizedTest
    @ValueSource(strings = {"level STRING", "level ARRAY<INT>"})
    void resultsFollowTheLimitsOnFilesAndRowGroups(String kept) throws IOException {
        Path in = Inputs.mixed(folder.resolve("in.jsonl"), 5000);
        Map<String, String> settings =
                Map.of("spark.sql.files.maxRecordsPerFile", "2000", "spark.hadoop.parquet.block.size", "32768");

        Cli.runWith(settings, "solve", in, "--keep-as", kept, "--output", folder.resolve("cut"))
                .succeeded();
        Cli.run("solve", in, "--keep-as", kept, "--output", folder.resolve("whole"))
                .succeeded();

        assertThat(Parquet.files(folder.resolve("cut/results")))
                .extracting(file -> Parquet.rows(file).size())
                .containsExactly(2000, 2000, 1000);
        assertThat(Parquet.footer(folder.resolve("cut/results")).getBlocks())
                .hasSizeGreaterThan(2)
                .allMatch(block -> block.getCompressedSize() < 2 * 32768);
        assertThat(Parquet.tables(folder.resolve("cut"))).isEqualTo(Parquet.tables(folder.resolve("whole")));
    }

    /** The names of the files make a large dictionary that compresses badly. */
    @ParameterizedTest
    @ValueSource(strings = {"zstd", "snappy", "gzip", "lz4_raw", "none"})
    void queryReadsBackEveryCodec(String codec) throws IOException {
        for (int i = 0; i < 400; i++) {
            Inputs.write(folder.resolve("in/" + fileName(i)), "[\"RG\"]");
        }
        Path out = folder.resolve("out");
        Cli.runWith(
                        Map.of("spark.sql.parquet.compression.codec", codec, "spark.sql.files.openCostInBytes", "0"),
                        "solve",
                        folder.resolve("in"),
                        "--output",
                        out)
                .succeeded();

        String sql = "select count(*) n from results where source_file = '" + folder + "/in/" + fileName(7) + "'";
        assertThat(Cli.run("query", out, sql, "--output-format", "csv")
                        .succeeded()
                        .out())
                .isEqualTo("n\n1\n");
    }

    private static String fileName(int number) {
        return UUID.nameUUIDFromBytes(Integer.toString(number).getBytes(StandardCharsets.UTF_8)) + ".jsonl";
    }

    private static List<ObjectNode> ofKind(List<ObjectNode> events, String kind) {
        return events.stream()
                .filter(event -> event.get("Event").asText().equals("SparkListener" + kind))
                .toList();
    }
}
