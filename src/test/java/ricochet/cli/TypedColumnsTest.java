package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.support.Json;
import ricochet.testing.Inputs;
import ricochet.testing.Parquet;

/** Our writer gives flat kept columns the values of {@code try_cast}, and the Parquet types of Spark's writer. */
class TypedColumnsTest {
    private static final List<String> TYPES = List.of(
            "BOOLEAN", "TINYINT", "SMALLINT", "INT", "BIGINT", "FLOAT", "DOUBLE", "DATE", "TIMESTAMP", "TIMESTAMP_NTZ");

    private static final List<String> TEXTS = List.of(
            "true",
            "no",
            "0",
            "-1",
            " 12 ",
            "+7",
            "128",
            "-32768",
            "2147483648",
            "9223372036854775807",
            "1.5",
            "-0.0f",
            "1e40",
            "NaN",
            "-Infinity",
            "",
            "x",
            "2026",
            "2026-12-01",
            "0001-01-01",
            "1582-10-10",
            "2026-02-30",
            "2026-03-29 02:30:00",
            "2026-10-25T02:30:00",
            "1500-01-01 10:00:00",
            "2026-12-01T10:00:00.123456789Z",
            "2026-12-01T10:00:00+05:30",
            "1969-12-31 23:59:59.999 America/Los_Angeles");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTC", "Europe/Berlin", "Asia/Kolkata"})
    void flatTypesAreWrittenAsSparkWouldWriteThem(String zone) throws IOException {
        Path in = Inputs.write(
                folder.resolve("in.jsonl"),
                Stream.concat(TEXTS.stream().map(Json::write), Stream.of("null"))
                        .map(text -> "{\"board\": [\"RG\"]" + each(", \"%1$s_\": " + text, "") + "}")
                        .toArray(String[]::new));
        String kept = each("%1$s_ %1$s", ", ");

        Path ours = solve(in, zone, kept);
        Path sparks = solve(in, zone, kept + ", nested ARRAY<INT>");

        assertThat(Parquet.footer(ours).getFileMetaData().getSchema().getName())
                .isNotEqualTo(
                        Parquet.footer(sparks).getFileMetaData().getSchema().getName());
        assertThat(Parquet.footer(sparks).getFileMetaData().getSchema().getFields())
                .containsAll(Parquet.footer(ours).getFileMetaData().getSchema().getFields());
        SparkSession spark = Cli.session().newSession();
        spark.conf().set("spark.sql.session.timeZone", zone);
        spark.conf().set("spark.sql.datetime.java8API.enabled", true);
        spark.conf().set("spark.sql.parquet.datetimeRebaseModeInRead", "EXCEPTION");
        List<Row> expected = spark.read()
                .json(in.toString())
                .selectExpr(each("try_cast(%1$s_ as %1$s)", ";").split(";"))
                .collectAsList();
        for (Path results : List.of(ours, sparks)) {
            assertThat(spark.read()
                            .parquet(results.toString())
                            .selectExpr(each("%s_", ";").split(";"))
                            .collectAsList())
                    .isEqualTo(expected);
        }
        // A filter is pushed down to the least and greatest values of the file.
        for (String condition :
                List.of("FLOAT_ > 1e30", "DOUBLE_ = 'NaN'", "TINYINT_ = -1", "not BOOLEAN_", "DATE_ < '1600-01-01'")) {
            assertThat(spark.read().parquet(ours.toString()).where(condition).count())
                    .as(condition)
                    .isPositive()
                    .isEqualTo(spark.read()
                            .parquet(sparks.toString())
                            .where(condition)
                            .count());
        }
    }

    @Test
    void anotherWayToStoreTimestampsIsFollowed() throws IOException {
        Path in = Inputs.write(folder.resolve("in.jsonl"), "{\"board\": [\"RG\"], \"seen\": \"2026-12-01\"}");

        Cli.runWith(
                        Map.of("spark.sql.parquet.outputTimestampType", "INT96"),
                        "solve",
                        in,
                        "--keep-as",
                        "seen TIMESTAMP",
                        "--output",
                        folder.resolve("out"))
                .succeeded();

        assertThat(Parquet.schema(folder.resolve("out/results"))).endsWith("seen:INT96");
    }

    private Path solve(Path in, String zone, String kept) throws IOException {
        Path out = Files.createTempDirectory(folder, "out");
        Cli.runWith(Map.of("spark.sql.session.timeZone", zone), "solve", in, "--keep-as", kept, "--output", out)
                .succeeded();
        return out.resolve("results");
    }

    private static String each(String pattern, String separator) {
        return TYPES.stream().map(pattern::formatted).collect(Collectors.joining(separator));
    }
}
