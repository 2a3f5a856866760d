package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.testing.Inputs;
import ricochet.testing.Parquet;

class TableInputTest {
    /** Files that Apache Arrow wrote, with what Spark can't write. */
    private static final Path PARQUET = Path.of("src/test/resources/parquet");

    @TempDir
    Path folder;

    @Test
    void solvesParquetAndCsvAndThenItsOwnOutput() throws IOException {
        Path out = folder.resolve("out");
        Path again = folder.resolve("again");
        Cli.session()
                .sql("select * from values (1, array('R.', '.G')), (2, array('R', null)) t(id, board)")
                .repartition(2)
                .write()
                .parquet(folder.resolve("in/a").toString());
        Path csv = Inputs.write(folder.resolve("in/b.csv"), "Board;id", "R./.;3", "RG;4");

        Cli.run("solve", folder.resolve("in"), "--output", out).succeeded();
        Cli.run("solve", out, "--output", again).succeeded();

        for (Path results : List.of(out.resolve("results"), again.resolve("results"))) {
            assertThat(Parquet.column(results, "id")).containsExactlyInAnyOrder("1", "2", "3", "4");
            assertThat(Parquet.column(results, "moves")).containsExactlyInAnyOrder(2, 1, null, null);
            assertThat(Parquet.column(results, "reason")).contains("no_board", "ragged_rows");
        }
        assertThat(Parquet.column(out.resolve("results"), "source_file"))
                .contains(csv.toString())
                .allMatch(file -> Files.exists(Path.of((String) file)));
    }

    @ParameterizedTest
    @CsvSource({
        "uuid-id, ff000000-0000-0000-0000-000000000080",
        "binary-id, ff000000000000000000000000000080",
        "unused-types, a",
        "empty-pages, a"
    })
    void readsTheBoardsAndDistinctIdsOf(String file, String firstId) {
        Path results = solve(PARQUET.resolve(file + ".parquet"), "--keep", "level");

        assertThat(Parquet.column(results, "moves")).containsExactly(7, -1, 2);
        assertThat(Parquet.column(results, "id")).startsWith(firstId).doesNotHaveDuplicates();
    }

    @Test
    void readsTypesThatSparkLacksInsideStructsAndRowsOfBytes() {
        Path in = PARQUET.resolve("nested-types.parquet");

        Path results = solve(in, "--id-field", "meta.key", "--keep", "meta.at,fine", "--rename", "meta.at=at");

        assertThat(Parquet.rows(results))
                .extracting("id", "path", "reason", "at", "fine")
                .containsExactly(
                        tuple("ff000000-0000-0000-0000-000000000080", "DR", null, "09:01:02.003", "00:00:00.000001"),
                        tuple(null, null, "bad_symbol", null, null));
    }

    @Test
    void aReplyWithABinaryIdFindsItsBoard() {
        Path in = folder.resolve("in");
        Cli.session()
                .sql("select * from values (x'ff01', 'RG', 'R'), (binary('é'), 'GR', 'L') t(id, board, reply)")
                .write()
                .parquet(in.toString());

        assertThat(Parquet.column(solve(in), "id")).containsExactlyInAnyOrder("ff01", "é");
        assertThat(Cli.run("grade", folder.resolve("out"), in, "--json")
                        .succeeded()
                        .out())
                .contains("\"optimal\":2,");
    }

    @Test
    void aCodecThatSparkLacksIsNamed() {
        Cli.run("solve", PARQUET.resolve("brotli.parquet"), "--output", folder.resolve("out"))
                .failed(1, "brotli.parquet", "no codec for Brotli");
    }

    private Path solve(Path input, Object... options) {
        Stream<Object> command = Stream.of("solve", input, "--output", folder.resolve("out"));
        Cli.run(Stream.concat(command, Stream.of(options)).toArray()).succeeded();
        return folder.resolve("out/results");
    }

    @Test
    void keepsNanosecondsAsATimestamp() {
        Path out = folder.resolve("out");
        Path nanos = Path.of("src/test/resources/pandas-nanos.parquet");

        Cli.run("solve", nanos, "--output", out).failed(2, nanos + " has no column 'board'", "id, answer, at");
        Cli.run("solve", nanos, "--output", out, "--board-field", "answer", "--symbols", "._DR", "--keep", "at")
                .succeeded();

        assertThat(Cli.session()
                        .read()
                        .parquet(out + "/results")
                        .selectExpr("string(at)")
                        .first()
                        .getString(0))
                .isEqualTo("2026-01-01 00:00:00.123456");
    }
}
