package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.parquet.schema.Type;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.testing.Inputs;
import ricochet.testing.Parquet;
import ricochet.testing.Run;

/**
 * Folders that version 1.0.0 wrote, with {@code solve --metrics --keep level} and with
 * {@code generate --count 12 --size 6x6 --moves 1-4 --splits 50/25/25 --export jsonl}; and folders that versions 1.1.0
 * and 1.2.0 wrote with the commands in the tests below, and with {@code census --size 3x3}.
 */
class ReleasedFoldersTest {
    private static final Path RELEASES = Path.of("src/test/resources");
    private static final Path RELEASE_110 = RELEASES.resolve("1.1.0");

    @TempDir
    Path folder;

    @Test
    void aSolvedFolderOpensAndIsReplaced() throws IOException {
        Path out = copy("1.0.0/solved");
        String sql = "select level, tier, ricochet.moves(board) again, (select sum(line) from rejects) lines,"
                + " (select records from summary) records from results where id = 'example-1'";

        assertThat(csv(out, sql)).isEqualTo("level,tier,again,lines,records\n1,medium,7,27,14\n");
        assertThat(Cli.run("show", out, "--hardest", 1).succeeded().out()).contains("example-1", "DLDLURU");
        assertThat(report(out)).content().contains("example-1", "robot_count");

        Cli.run("solve", Inputs.SAMPLE, "--output", out, "--overwrite").succeeded();

        assertThat(Parquet.rows(out.resolve("results"))).hasSize(300);
        assertThat(out.resolve("report.html")).doesNotExist();
        assertThat(out.resolve("notes.txt")).hasContent("mine");
    }

    @Test
    void aGeneratedFolderOpensAndIsReplaced() throws IOException {
        Path out = copy("1.0.0/generated");
        String sql =
                "select count(distinct split) splits, sum(moves) moves, (select sum(boards) from shapes) n from results";

        assertThat(csv(out, sql)).isEqualTo("splits,moves,n\n3,30,12\n");
        assertThat(Cli.run("show", out, "--hardest", 1).succeeded().out()).contains("4 moves");
        assertThat(report(out)).content().contains("4 moves");

        Cli.run("generate", "--count", 5, "--output", out, "--overwrite").succeeded();

        assertThat(Parquet.rows(out.resolve("results"))).hasSize(5);
        assertThat(out.resolve("boards")).doesNotExist();
        assertThat(out.resolve("README.md")).content().doesNotContain("50/25/25");
        assertThat(out.resolve("notes.txt")).hasContent("mine");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.1.0/solved           | 5,16,1 | example-1                        | DLDLURU
            1.1.0/robots-solved    | 4,3,1  | wall                             | 0R 0D
            1.1.0/generated        | 8,20,0 | 69feebf16b50622203026ed57a76bcb5 | LDRD
            1.1.0/robots-generated | 6,12,0 | 5f29563001f80e262f5e944219066bf1 | 1D 0D 0L
            1.2.0/solved           | 5,16,1 | example-1                        | DLDLURU
            1.2.0/robots-solved    | 4,3,1  | wall                             | 0R 0D
            1.2.0/generated        | 8,20,0 | 69feebf16b50622203026ed57a76bcb5 | LDRD
            """)
    void everyCommandOpensTheResultsOfARelease(String name, String counts, String id, String path, @TempDir Path made)
            throws IOException {
        Path out = copy(name);
        Path replies = Inputs.write(made.resolve("replies.csv"), "id,reply", id + "," + path);
        String sql = "select (select records from summary), sum(moves), (select count(*) from rejects) from results";
        String game = name.contains("robots") ? "robots" : "solo";

        assertThat(csv(out, sql)).endsWith("\n" + counts + "\n");
        assertThat(Cli.run("show", out, "--id", id).succeeded().out()).contains(path);
        assertThat(report(out)).content().contains(path);
        assertThat(Cli.run("grade", out, replies, "--json").succeeded().out()).contains("\"optimal\":1,");

        Cli.run("play", out, "--output", made.resolve("play.html")).succeeded();
        Cli.run("prompts", out, "--output", made.resolve("prompts")).succeeded();
        Cli.run("solve", out, "--game", game, "--output", made.resolve("again")).succeeded();

        assertThat(made.resolve("play.html")).content().contains(id);
        assertThat(read(made.resolve("prompts/data"))
                        .select("path")
                        .as(Encoders.STRING())
                        .collectAsList())
                .contains(path);
        assertThat(read(made.resolve("again/results"))
                        .select("id", "path", "reason")
                        .collectAsList())
                .containsExactlyInAnyOrderElementsOf(read(out.resolve("results"))
                        .select("id", "path", "reason")
                        .collectAsList());
    }

    @ParameterizedTest
    @CsvSource({
        "1.1.0/prompts, 1.1.0/generated, 8",
        "1.1.0/robots-prompts, 1.1.0/robots-generated, 6",
        "1.2.0/prompts, 1.2.0/generated, 8"
    })
    void theWorkedRepliesOfAReleaseAreStillOptimal(String prompts, String boards, int count) {
        Path replies = RELEASES.resolve(prompts).resolve("data");

        Run run = Cli.run("grade", RELEASES.resolve(boards), replies, "--reply-field", "completion", "--json");

        assertThat(run.succeeded().out()).contains("\"optimal\":" + count + ",");
    }

    @Test
    void aCensusOpens() throws IOException {
        Path out = copy("1.2.0/census");

        assertThat(csv(out, "select sum(boards) boards, (select count(*) from results) hardest from census"))
                .isEqualTo("boards,hardest\n9216,21\n");
        assertThat(Cli.run("show", out, "--hardest", 1).succeeded().out()).contains("5 moves");
        assertThat(report(out)).content().contains("40.3%");
    }

    /** The command is the one that wrote the folder, so each table must come back with at least its columns. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solved           | solve IN/boards.jsonl --metrics --keep-as level\tINT,tags\tARRAY<STRING>
            robots-solved    | solve IN/positions.jsonl --game robots --metrics --keep level
            generated        | generate --count 8 --size 6x6 --moves 1-4 --splits 50/25/25 --export jsonl
            robots-generated | generate --game robots --robots 2 --count 6 --size 5x5 --moves 1-3 --export jsonl
            prompts          | prompts IN/generated
            robots-prompts   | prompts IN/robots-generated
            """)
    void aFolderOfRelease110IsReplacedAndKeepsItsColumns(String name, String command) throws IOException {
        Path released = RELEASE_110.resolve(name);
        Path out = copy("1.1.0/" + name);
        Stream<String> words =
                Stream.of(command.replace("IN/", RELEASE_110 + "/").split(" "));

        Cli.run(Stream.concat(words, Stream.of("--overwrite", "--output", out)).toArray())
                .succeeded();

        assertThat(Files.mismatch(out.resolve("manifest.json"), released.resolve("manifest.json")))
                .isNotNegative();
        assertThat(out.resolve("notes.txt")).hasContent("mine");
        assertThat(Parquet.files(released)).isNotEmpty().allSatisfy(file -> {
            Path table = released.relativize(file.getParent());
            assertThat(columns(out.resolve(table))).containsAll(columns(file));
        });
    }

    private static List<Type> columns(Path table) {
        return Parquet.footer(table).getFileMetaData().getSchema().getFields();
    }

    private static Dataset<Row> read(Path table) {
        return Cli.session().read().option("recursiveFileLookup", true).parquet(table.toString());
    }

    private Path copy(String name) throws IOException {
        FileUtils.copyDirectory(new File("src/test/resources", name), folder.toFile());
        Inputs.write(folder.resolve("notes.txt"), "mine");
        return folder;
    }

    private static String csv(Path out, String sql) {
        return Cli.run("query", out, sql, "--output-format", "csv").succeeded().out();
    }

    private static Path report(Path out) {
        Cli.run("report", out).succeeded();
        return out.resolve("report.html");
    }
}
