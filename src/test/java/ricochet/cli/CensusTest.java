package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.support.Json;
import ricochet.testing.Parquet;
import ricochet.testing.Run;

class CensusTest {
    private static final String ALL_ROWS = "select * from census order by obstacles, moves, reason";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"stop", "pass"})
    void agreesWithSolveOverAFileOfEveryBoard(String rule) throws IOException {
        Path solved = folder.resolve("solved");
        Cli.run("solve", everyThreeByThree(), "--goal-rule", rule, "--metrics", "--output", solved)
                .succeeded();

        Path out = folder.resolve("out");
        census(out, "--size 3x3 --hardest 1000 --goal-rule " + rule).succeeded();

        assertThat(Parquet.schema(out.resolve("census")))
                .isEqualTo("obstacles:INT32 status:BINARY reason:BINARY moves:INT32 boards:INT64");
        assertThat(Parquet.schema(out.resolve("results"))).isEqualTo(Parquet.schema(solved.resolve("results")));
        assertThat(query(out, ALL_ROWS)).isEqualTo(query(solved, """
                select obstacles, status, reason, moves, count(*) as boards from results
                group by all order by obstacles, moves, reason"""));
        for (String table : List.of("summary", "moves", "reasons", "shapes")) {
            assertThat(Parquet.rows(out.resolve("stats/" + table)))
                    .isEqualTo(Parquet.rows(solved.resolve("stats/" + table)));
            assertThat(query(out, "select * from " + table)).isEqualTo(query(solved, "select * from " + table));
        }
        assertThat(query(out, "select id, moves, guess_bits, goal_rule from results order by id"))
                .isEqualTo(query(solved, """
                        select distinct canonical_id as id, moves, guess_bits, goal_rule from results
                        where (obstacles, moves) in (select obstacles, max(moves) from results group by obstacles)
                        order by id"""));
    }

    @Test
    void printsTheFiguresOfEachCountOfObstacles() {
        Path out = folder.resolve("out");

        Run run = census(out, "--size 2x2").succeeded();

        assertThat(run.out().replaceFirst("in [\\d.]+ s", "in 1.0 s")).isEqualTo("""
                48 boards in 1.0 s

                obstacles  boards  unreachable  mean moves  most moves
                ---------  ------  -----------  ----------  ----------
                0              12         0.0%        1.33           2
                1              24         0.0%        1.33           2
                2              12        33.3%        1.00           1
                all            48         8.3%        1.27           2

                Output:\s""" + out + "\n");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void jsonHasTheFiguresTooAndNullAfterAFailure() throws IOException {
        Path out = folder.resolve("out");
        String options = "--size 2x2 --obstacles 2 --hardest 0 --max-layouts 6 --json";

        JsonNode done = Json.MAPPER.readTree(census(out, options).succeeded().out());
        JsonNode refused = Json.MAPPER.readTree(
                census(out, options).failed(2, "--overwrite").out());

        assertThat(done.get("census")).isEqualTo(Json.MAPPER.readTree("""
                [{"obstacles": 2, "boards": 12, "unreachable": 4, "unreachable_rate": 0.3333333333333333,
                  "mean_moves": 1.0, "max_moves": 1}]"""));
        assertThat(done.at("/summary/records").asText()).isEqualTo("12");
        assertThat(done.get("reasons").toString()).isEqualTo("{\"walled_off\":4}");
        assertThat(refused.get("census").isNull()).isTrue();
    }

    @Test
    void showPlayAndPromptsGoByTheBoardsThatWereKept() {
        Path out = folder.resolve("out");
        Path none = folder.resolve("none");
        census(out, "--size 3x3 --hardest 1").succeeded();
        census(none, "--size 3x3 --hardest 0").succeeded();

        assertThat(query(out, "select count(*) kept, (select records from summary) counted from results"))
                .isEqualTo("kept,counted\n8,9216\n");
        assertThat(Cli.run("show", out, "--hardest", 100).succeeded().out().lines())
                .filteredOn(line -> line.contains("3×3"))
                .hasSize(8);
        assertThat(Cli.run("play", out, "--output", folder.resolve("play.html"))
                        .succeeded()
                        .err())
                .isEmpty();
        Cli.run("show", none, "--hardest", 1).failed(3, "no solved board");
        Cli.run("prompts", none, "--output", folder.resolve("prompts")).failed(3, "has no board");
        assertThat(Cli.run("prompts", out, "--output", folder.resolve("prompts"))
                        .succeeded()
                        .out())
                .contains("8 train");
        Cli.run("report", none).succeeded();
        assertThat(none.resolve("report.html")).content().contains("9,216").doesNotContain("<svg");
    }

    @Test
    void thePartsTogetherAreTheWholeAndAnOverlapGetsAWarning() {
        Path whole = folder.resolve("whole");
        Path parts = folder.resolve("parts");
        census(whole, "--size 4x4").succeeded();
        census(parts.resolve("a"), "--size 4x4 --obstacles 0-5").succeeded();
        census(parts.resolve("b"), "--size 4x4 --obstacles 6-14").succeeded();
        Cli.run("solve", "data/sample.jsonl", "--output", parts.resolve("no-census"))
                .succeeded();

        assertThat(query(parts, ALL_ROWS)).isEqualTo(query(whole, ALL_ROWS));

        census(parts.resolve("c"), "--size 4x4 --obstacles 6").succeeded();
        assertThat(Cli.run("query", parts, "select 1").succeeded().err())
                .contains("parts/b and ", "parts/c both count the boards of 4x4 with 6 obstacles");
    }

    @Test
    void anotherCommandReplacesTheTableAndFreesItsNameForAView() throws IOException {
        Path out = folder.resolve("out");
        String view = "census=" + Files.writeString(folder.resolve("people.csv"), "town\nUr\n");
        census(out, "--size 2x3").succeeded();
        Cli.run("query", out, "select * from census", "--view", view).failed(2, "a view of that name already");

        Cli.run("solve", "data/sample.jsonl", "--output", out, "--overwrite").succeeded();

        assertThat(out.resolve("census")).doesNotExist();
        assertThat(Cli.run("query", out, "select * from census", "--view", view)
                        .succeeded()
                        .out())
                .contains("Ur");
    }

    private static Run census(Path out, String options) {
        return Cli.run(Stream.concat(Stream.of("census", "--output", out), Stream.of(options.split(" ")))
                .toArray());
    }

    private static String query(Path out, String sql) {
        Run run = Cli.run("query", out, sql, "--output-format", "csv").succeeded();
        assertThat(run.err()).isEmpty();
        return run.out();
    }

    /** Writes every way to fill nine cells with the four symbols that has one robot and one goal. */
    private Path everyThreeByThree() throws IOException {
        List<String> records = new ArrayList<>();
        for (int number = 0; number < 1 << 18; number++) {
            StringBuilder cells = new StringBuilder();
            for (int cell = 0; cell < 9; cell++) {
                cells.append(".DRG".charAt(number >> (2 * cell) & 3));
            }
            if (cells.chars().filter(c -> c == 'R').count() == 1
                    && cells.chars().filter(c -> c == 'G').count() == 1) {
                records.add("{\"board\": \"" + cells.insert(6, '/').insert(3, '/') + "\"}");
            }
        }
        return Files.write(folder.resolve("all.jsonl"), records);
    }
}
