package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.testing.Boards;
import ricochet.testing.Inputs;
import ricochet.testing.Run;

class QueryTest {
    @TempDir
    static Path folder;

    private static Path out;

    @BeforeAll
    static void solve() throws IOException {
        out = folder.resolve("run [1] {a,b} 100%");
        Path in = Inputs.write(
                folder.resolve("in"),
                Boards.record("007", Boards.SEVEN_MOVES),
                Boards.record("판\\u001b[1m", "RDG"),
                "oops");
        Cli.run("solve", in, "--goal-rule", "pass", "--metrics", "--output", out)
                .succeeded();
    }

    @Test
    void printsAnAlignedTable() {
        assertThat(Cli.run("query", out, "select id, moves, status, status from results order by source_offset")
                        .succeeded()
                        .out())
                .isEqualTo("""
                        id           moves  status       status
                        -----------  -----  -----------  -----------
                        007              2  solved       solved
                        판\\u001b[1m     -1  unreachable  unreachable
                        NULL          NULL  invalid      invalid
                        """);
    }

    @Test
    void aCallOfAFunctionIsHeadedAsItWasTyped() {
        String sql =
                "select /* 😀 */ ricochet.grade(board, ricochet.answer(path)), max(ricochet.moves(split(board, chr(10)))) + 1,"
                        + " ricochet.moves(board) named, count(*) from results where moves > 0 group by all order by 1";

        assertThat(jsonl(sql))
                .isEqualTo("{\"ricochet.grade(board, ricochet.answer(path))\":\"optimal\","
                        + "\"max(ricochet.moves(split(board, chr(10)))) + 1\":3,\"named\":2,\"count(1)\":1}\n");
    }

    @Test
    void hasEveryTableAsAView() {
        String counts =
                "select (select count(*) from rejects) a, (select records from summary) b, (select max(moves) from moves) c,"
                        + " (select count(*) from reasons) d, (select sum(boards) from shapes) e, null f, array(1) g";

        assertThat(jsonl(counts)).isEqualTo("{\"a\":1,\"b\":3,\"c\":2,\"d\":2,\"e\":2,\"f\":null,\"g\":[1]}\n");
    }

    @Test
    void csvKeepsFormulasAsText() {
        String sql =
                "select '=1+1' `@a`, '-12' b, -1.5 c, '+x' d, ' @x' e, 'a,\"b\"\\nc' f, '' g, null h, 'x;=1' i, '\\u001b' j";

        assertThat(Cli.run("query", out, sql, "--output-format", "csv")
                        .succeeded()
                        .out())
                .isEqualTo("'@a,b,c,d,e,f,g,h,i,j\n'=1+1,-12,-1.5,'+x,' @x,\"a,\"\"b\"\"\nc\",\"\",,\"x;=1\",\u001b\n");
        assertThat(Cli.runOn(
                                new Terminal.Screens(true, true, false),
                                Map.of(),
                                "query",
                                out,
                                sql,
                                "--output-format",
                                "csv")
                        .out())
                .endsWith(",\\u001b\n");
    }

    @Test
    void keepsTheOrderAcrossManyPages() {
        String sql = "select id, repeat('x', 1000) from range(30000) order by id desc";

        assertThat(Cli.run("query", out, sql, "--output-format", "csv")
                        .succeeded()
                        .out()
                        .lines()
                        .skip(1)
                        .map(line -> line.split(",")[0]))
                .isEqualTo(IntStream.range(0, 30_000)
                        .mapToObj(i -> Integer.toString(29_999 - i))
                        .toList());
    }

    @Test
    void addsFilesAsViews() throws IOException {
        Path jsonl = Inputs.write(folder.resolve("a [1].jsonl"), "\uFEFF{\"id\":\"007\",\"answer\":[\"D\",\"L\"]}");
        Path csv = Inputs.write(folder.resolve("b.csv"), "\uFEFFid;answer\r", "007;\"right,\ndown \"\"left\"\"\"\r");
        Path utf16 = Files.writeString(folder.resolve("c.tsv"), "id\tanswer\r\n007\tup\r\n", StandardCharsets.UTF_16);
        String sql = "select ricochet.grade(r.board, a.answer) a, ricochet.grade(r.board, b.answer) b,"
                + " ricochet.grade(r.board, c.answer) c, p.moves"
                + " from results r join a using (id) join b using (id) join c using (id) join p using (id)";

        assertThat(Cli.run(
                                "query",
                                out,
                                sql,
                                "--output-format",
                                "csv",
                                "--view",
                                "a=" + jsonl,
                                "--view",
                                "b=" + csv,
                                "--view",
                                "c=" + utf16,
                                "--view",
                                "p=" + out.resolve("results"))
                        .succeeded()
                        .out())
                .isEqualTo("a,b,c,moves\noptimal,valid,wrong,2\n");
    }

    @Test
    void aViewKeepsEveryRecordOfAnOrdinaryFile() throws IOException {
        String one = "{\"id\": \"판\", \"n\": 72057594038135102}";
        String two = "{\"id\": \"b\", \"n\": 2, \"score\": NaN}";
        List<Path> files = List.of(
                Inputs.write(folder.resolve("joined.jsonl"), one + "\uFEFF" + two),
                Inputs.write(folder.resolve("array.json"), "[", one + ",", two, "]"),
                Files.writeString(folder.resolve("utf16.jsonl"), one + "\r\n\r\n" + two, StandardCharsets.UTF_16),
                Inputs.write(folder.resolve("spaced.csv"), "id , n ", "판, \"72057594038135102\"", " b ,2"));

        for (Path file : files) {
            assertThat(Cli.run("query", out, "select id, n from a", "--output-format", "csv", "--view", "a=" + file)
                            .succeeded()
                            .out())
                    .as(file.toString())
                    .isEqualTo("id,n\n판,72057594038135102\nb,2\n");
        }
    }

    @Test
    void aBrokenLineOfAViewIsARowOfNullsWithItsText() throws IOException {
        Path logs = Inputs.write(
                folder.resolve("logs.jsonl"),
                "{\"id\":1}",
                "[INFO] oops",
                "7",
                "{\"id\":2,",
                "[{\"id\":3},{\"id\":4}]");

        Run run = Cli.run(
                "query", out, "select id, _corrupt_record c from a", "--output-format=csv", "--view", "a=" + logs);

        assertThat(run.succeeded().out()).isEqualTo("id,c\n1,\n,[INFO] oops\n,7\n,\"{\"\"id\"\":2,\"\n3,\n4,\n");
        assertThat(run.err()).hasLineCount(1).contains(logs + " has 3 broken lines");
    }

    @Test
    void aViewOfCsvWithNoRowsHasItsColumns() throws IOException {
        Path header = Inputs.write(folder.resolve("header.csv"), "id,answer");

        assertThat(Cli.run("query", out, "select * from a", "--output-format=csv", "--view", "a=" + header)
                        .succeeded()
                        .out())
                .isEqualTo("id,answer\n");
    }

    @Test
    void refusesABadView() throws IOException {
        Path broken = Inputs.write(folder.resolve("broken.jsonl"), "{\"id\":1}", "oops");
        Path array = Inputs.write(folder.resolve("array.json"), "[{},", "oops]");

        Cli.run("query", out, "select 1", "--view", "a=" + array).failed(2, array + ": not JSON at line 2", "oops");
        Path ragged = Inputs.write(folder.resolve("ragged.csv"), "id,answer", "a,D,L");
        Cli.run("query", out, "select 1", "--view", "a=" + ragged).failed(2, "can't read " + ragged, "a,D,L");
        Cli.run("query", out, "select 1", "--view", "a=gone.csv").failed(2, "not found");
        Cli.run("query", out, "select 1", "--view", "results=" + broken).failed(2, "already");
        Cli.run("query", out, "select 1", "--view", broken).failed(2, "NAME=FILE");
    }

    @Test
    void theFunctionsAgreeWithTheJobUnderTheFoldersRule() {
        String sql = "select count(*) n from results where ricochet.moves(board) = moves"
                + " and ricochet.solve(split(board, '\\n')) <=> struct(status, moves, path, reason, message)"
                + " and ricochet.metrics(board) <=> struct(reachable_stops, dead_ends, optimal_solutions, path_cells,"
                + " detours, guess_bits, tier, canonical_id, goal_rule)";

        assertThat(jsonl(sql)).isEqualTo("{\"n\":2}\n");
    }

    @Test
    void aBadBoardIsAValue() {
        String sql = "select ricochet.moves('RG.', 'stop') a, ricochet.moves(null) b, ricochet.moves('RR') c,"
                + " ricochet.solve(array('R', null)).reason d, ricochet.solve('').status e, ricochet.metrics('x') f,"
                + " ricochet.grade('x', 'D') g, ricochet.grade('RG', null) h, ricochet.grade('RDG', -1) i, ricochet.solve(array()).reason j";

        assertThat(Cli.run("query", out, sql, "--output-format", "csv")
                        .succeeded()
                        .out())
                .endsWith("\n-1,,,no_board,invalid,,,unreadable,optimal,no_board\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            selec 1                                       | PARSE_SYNTAX_ERROR
            select nope from results                      | `nope`
            select moves div (moves - moves) from results | DIVIDE_BY_ZERO
            select ricochet.moves(7)                      | board must be a string or an array of strings, not int
            select ricochet.grade('RG')                   | expected grade(board, answer[, goal_rule])
            select ricochet.moves('RG', 'slide')          | 'stop' or 'pass'
            select ricochet.nope('RG')                    | `nope`
            """)
    void badSqlIsOneLine(String sql, String message) {
        assertThat(Cli.run("query", out, sql).failed(2, message).err()).hasLineCount(1);
    }

    private static String jsonl(String sql) {
        return Cli.run("query", out, sql, "--output-format", "jsonl")
                .succeeded()
                .out();
    }
}
