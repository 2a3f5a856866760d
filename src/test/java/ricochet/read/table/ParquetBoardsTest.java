package ricochet.read.table;

import static org.apache.spark.sql.functions.expr;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.cli.Cli;
import ricochet.testing.Boards;
import ricochet.testing.Inputs;
import ricochet.testing.Parquet;

class ParquetBoardsTest {
    private static final int ROWS = 1500;
    private static final String[][] FAULTY = {
        null, {}, {null}, {"R.", null}, {"R.\n.G", null}, {"R.", "G"}, {"R판", ".G"}, {""}, {"r.", ".g"}, {"R./.G"}
    };

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                nullif(string(n), '7') id | rows                           | PARQUET_1_0
                string(n % 5) id          | rows                           | PARQUET_2_0
                n id                      | array_join(rows, '/')          | PARQUET_1_0
                bigint(-n) id             | concat_ws(char(10), rows)      | PARQUET_2_0
                n other                   | array('RG', if(n % 2 = 0, '..', '.')) | PARQUET_1_0
                """)
    void givesTheRecordsThatJsonGives(String id, String board, String version) {
        assertSameAsJson(write(id, board, "parquet.writer.version", version));
    }

    /** Large files have plain pages, from the start or once their dictionary is full. */
    @ParameterizedTest
    @CsvSource({"parquet.enable.dictionary, false", "parquet.dictionary.page.size, 256"})
    void readsPlainPagesOfLists(String setting, String value) {
        Path file = write("n id", "rows", setting, value);
        assertThat(Parquet.footer(file).getBlocks())
                .anyMatch(group -> group.getColumns().get(1).getEncodingStats().hasNonDictionaryEncodedPages());

        assertSameAsJson(file);
    }

    private void assertSameAsJson(Path file) {
        Path json = folder.resolve("json");
        Cli.session()
                .read()
                .parquet(file.toString())
                .write()
                .option("ignoreNullFields", false)
                .json(json.toString());
        assertThat(Parquet.footer(file).getBlocks()).hasSizeGreaterThan(3);

        Cli.runWith(Map.of("spark.sql.files.maxPartitionBytes", "3k"), solve(file, folder.resolve("a"), "--metrics"))
                .succeeded();
        Cli.run(solve(json, folder.resolve("b"), "--metrics")).succeeded();

        assertThat(resultsWithoutPlaces("a")).hasSize(ROWS).isEqualTo(resultsWithoutPlaces("b"));
    }

    private List<Map<String, Object>> resultsWithoutPlaces(String output) {
        List<Map<String, Object>> rows = Parquet.rows(folder.resolve(output + "/results"));
        rows.forEach(row -> row.keySet().removeAll(List.of("source_file", "source_offset")));
        return rows;
    }

    @Test
    void namesAFileWhosePagesAreDamagedEvenIfSparkWouldSkipIt() throws IOException {
        Path file = write("n id", "rows", "parquet.writer.version", "PARQUET_1_0");
        byte[] bytes = Files.readAllBytes(file);
        Arrays.fill(bytes, 4, 2000, (byte) 0xFF);
        Files.write(file, bytes);

        Cli.runWith(Map.of("spark.sql.files.ignoreCorruptFiles", "true"), solve(file, folder.resolve("out")))
                .failed(1, "can't read " + file);
    }

    @Test
    void anInvalidRowOfResultsIsJudgedByItsBoardOnceItHasOne() throws IOException {
        Path in = Inputs.write(
                folder.resolve("in.jsonl"),
                Boards.record("ok", "RG"),
                Boards.record("mended", "RR"),
                Boards.record("worse", "RR"),
                Boards.record("left", "RR"));
        Cli.session()
                .read()
                .format("ricochet")
                .load(in.toString())
                .withColumn("board", expr("case id when 'mended' then 'R.G' when 'worse' then 'R.' else board end"))
                .write()
                .format("ricochet")
                .save(folder.resolve("out").toString());

        assertThat(Parquet.column(folder.resolve("out/results"), "reason"))
                .containsExactly(null, null, "goal_count", "robot_count");
    }

    private static Object[] solve(Path file, Path out, String... more) {
        return Stream.concat(Stream.of("solve", file, "--output", out), Arrays.stream(more))
                .toArray();
    }

    private Path write(String id, String board, String setting, String value) {
        SplittableRandom random = new SplittableRandom(1);
        Cli.session()
                .createDataFrame(
                        IntStream.range(0, ROWS)
                                .mapToObj(n -> RowFactory.create(
                                        n,
                                        n % 7 == 0
                                                ? FAULTY[n / 7 % FAULTY.length]
                                                : Boards.random(random, 2 + n % 9, 2 + n % 11, 0.2)))
                                .toList(),
                        StructType.fromDDL("n int, rows array<string>"))
                .selectExpr("n extra", board + " board", id)
                .coalesce(1)
                .write()
                .options(Map.of("parquet.block.size", "4096", "parquet.page.size", "512"))
                .option(setting, value)
                .parquet(folder.resolve("in").toString());
        return Parquet.files(folder.resolve("in")).get(0);
    }
}
