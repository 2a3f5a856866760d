package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.testing.Boards;
import ricochet.testing.Inputs;
import ricochet.testing.Parquet;
import ricochet.testing.Run;

class KeptFieldsTest {
    @TempDir
    Path folder;

    @Test
    void keepAsGivesTypesAndCountsWhatDoesNotFit() throws IOException {
        Path in = Inputs.write(
                folder.resolve("dt=2026-12-01/in.jsonl"),
                "{\"id\":1,\"board\":\"RG\",\"level\":12,\"seen\":\"2026-12-01T10:00:00Z\",\"tags\":[\"a\",7],\"by\":{\"Age\":3.0,\"n\":{\"x\":1.50}}}",
                "{\"id\":2,\"board\":\"RG\",\"level\":\"9\",\"seen\":\"never\",\"tags\":\"a\",\"dt\":\"2020-01-01\"}",
                "{\"id\":3,\"board\":\"RG\",\"level\":3.7,\"by\":{\"age\":\"old\"}}",
                "{\"id\":4,\"board\":\"RG\",\"level\":3000000000}");

        Run run = Cli.runWith(
                Map.of("spark.sql.session.timeZone", "UTC"),
                "solve",
                in,
                "--output",
                out(),
                "--keep",
                "level",
                "--keep-as",
                "level INT, seen TIMESTAMP, tags ARRAY<STRING>, `by` STRUCT<age: INT, n: MAP<STRING, DECIMAL(3, 2)>>, dt DATE");

        assertThat(run.succeeded().err().lines())
                .containsExactly(
                        "warning: the kept field 'level' has 2 values that can't be INT; null is written instead",
                        "warning: the kept field 'seen' has 1 value that can't be TIMESTAMP; null is written instead",
                        "warning: the kept field 'tags' has 1 value that can't be ARRAY<STRING>; null is written instead",
                        "warning: the kept field 'by' has 1 value that can't be STRUCT<age: INT, n: MAP<STRING, DECIMAL(3,2)>>; null is written instead");
        assertThat(
                        query(
                                "select moves, level + 0 level, unix_seconds(seen) seen, tags, `by`, year(dt) y from results order by id"))
                .isEqualTo("""
                {"moves":1,"level":12,"seen":1796119200,"tags":["a","7"],"by":{"age":3,"n":{"x":1.50}},"y":2026}
                {"moves":1,"level":9,"seen":null,"tags":null,"by":null,"y":2020}
                {"moves":1,"level":null,"seen":null,"tags":null,"by":null,"y":2026}
                {"moves":1,"level":null,"seen":null,"tags":null,"by":null,"y":2026}
                """);
    }

    @Test
    void aValueThatIsNoMapOrHasAKeyTwiceIsNullAndCounted() throws IOException {
        Path in = Inputs.write(
                folder.resolve("in"),
                Stream.of("{'1':2}", "[1]", "7", "{'1':2,'01':3}", "{'1':2,'1':3}", "{'x':2}", "{'1':[2]}")
                        .map(map -> ("{'board':'RG','m':" + map + ",'all':[" + map + "]}").replace('\'', '"'))
                        .toArray(String[]::new));

        Run run = Cli.run("solve", in, "--output", out(), "--keep-as", "m MAP<INT,INT>, all ARRAY<MAP<INT,INT>>");

        assertThat(run.succeeded().err()).contains("'m' has 6 values that can't", "'all' has 6 values that can't");
        assertThat(query("select count(*) n, collect_list(m) m, collect_list(`all`) a from results"))
                .isEqualTo("{\"n\":7,\"m\":[{\"1\":2}],\"a\":[[{\"1\":2}]]}\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"VARIANT", "ARRAY<VARIANT>", "INTERVAL", "VOID", "STRUCT<>", "STRUCT<a: INT, A: INT>"})
    void aTypeThatCanNotBeWrittenIsRefused(String type) {
        Cli.run("solve", Inputs.SAMPLE, "--output", out(), "--keep-as", "v " + type)
                .failed(2, "--keep-as v: text can't be read as");
    }

    @Test
    void aStarIsNotTakenForAName() {
        Cli.run("solve", Inputs.SAMPLE, "--output", out(), "--keep", "*").failed(2, "--keep takes no '*'");
    }

    @ParameterizedTest
    @CsvSource({"caf%C3%A9, café", "caf%E9, café", "%ED%8C%90%20+%24, 판 +$", "100%25C3%, 100%C3%"})
    void aFoldersValueIsUnescapedAsUtf8(String escaped, String value) throws IOException {
        Path in = Inputs.write(folder.resolve("in/city=" + escaped + "/boards"), "[\"RG\"]");

        Cli.run("solve", in, "--output", out().resolve("town=" + escaped), "--keep", "city")
                .succeeded();

        assertThat(query("select city, town from results"))
                .isEqualTo("{\"city\":\"" + value + "\",\"town\":\"" + value + "\"}\n");
    }

    @Test
    void aMisspeltNameAndAnotherGamesFieldsDrawAWarningEach() throws IOException {
        Path in = Inputs.write(
                folder.resolve("city=New%2FYork/in"),
                "{\"board\":\"R.G\",\"status\":\"new\",\"Walls\":[[0,0,\"R\"]]}",
                "[\"RG\"]");

        Run run = Cli.run("solve", in, "--output", out(), "--keep", "status,levl,city", "--rename", "status=was");

        assertThat(run.succeeded().err())
                .hasLineCount(2)
                .contains("the kept field 'levl'", in + " has a field 'Walls'", "--game robots");
        assertThat(Parquet.column(out().resolve("results"), "was")).containsExactly("new", null);
        assertThat(Parquet.column(out().resolve("results"), "city")).containsExactly("New/York", "New/York");
    }

    @Test
    void aTableOfTheCatalogKeepsItsTypesAndAccountsForEveryRow() {
        Cli.session().sql("""
                create temporary view mazes as select * from values
                  ('a', array(array(0, 0), array(1, 0)), array(0, 0), array(1, 1), 12),
                  ('b', array(array(0, 0), array(1, 0)), array(1, 0), array(1, 1), 9),
                  ('c', null, null, null, null) as t(id, maze, start, `end`, level)""");
        try {
            Run run = Cli.run(
                    "solve",
                    "--table",
                    "mazes",
                    "--output",
                    out(),
                    "--keep",
                    "level",
                    "--board-field",
                    "maze",
                    "--robot-field",
                    "start",
                    "--goal-field",
                    "end",
                    "--symbols",
                    "01RG");

            assertThat(run.succeeded().err()).contains("2 invalid records", "a row (id b): ");
            assertThat(query("select max(level) l, sum(moves) m, sort_array(collect_list(reason)) r from results"))
                    .isEqualTo("{\"l\":12,\"m\":2,\"r\":[\"no_board\",\"robot_count\"]}\n");
            Cli.run("solve", "--table", "mazes", "--output", folder.resolve("other"))
                    .failed(2, "its columns are id, maze, start, end, level");
            Cli.run("solve", "--table", "mazes", "--board-field", "level", "--output", folder.resolve("other"))
                    .failed(3, "the board is of type INT");
            Cli.run("solve", "--table", "gone", "--output", folder.resolve("none"))
                    .failed(2, "--table gone", "NOT_FOUND");
        } finally {
            Cli.session().sql("drop view mazes");
        }
    }

    @Test
    void anEarlierOutputIsInputAndItsInvalidRowsKeepTheirReasons() throws IOException {
        Path first = folder.resolve("first");
        Cli.run(
                        "solve",
                        Inputs.write(
                                folder.resolve("in"),
                                Boards.record("a", "RG."),
                                "{\"id\":\"b\",\"board\":[\"RR\"]}",
                                "oops"),
                        "--output",
                        first)
                .succeeded();

        Cli.run(
                        "solve",
                        first,
                        "--output",
                        out(),
                        "--goal-rule",
                        "pass",
                        "--keep",
                        "moves",
                        "--rename",
                        "moves=under_stop")
                .succeeded();

        assertThat(query("select id, moves, under_stop, reason from results order by id"))
                .isEqualTo("""
                {"id":null,"moves":null,"under_stop":null,"reason":"bad_json"}
                {"id":"a","moves":1,"under_stop":-1,"reason":null}
                {"id":"b","moves":null,"under_stop":null,"reason":"robot_count"}
                """);
        assertThat(Parquet.column(out().resolve("rejects"), "message"))
                .isEqualTo(Parquet.column(first.resolve("rejects"), "message"));
    }

    private Path out() {
        return folder.resolve("out");
    }

    private String query(String sql) {
        return Cli.run("query", out(), sql, "--output-format", "jsonl")
                .succeeded()
                .out();
    }
}
