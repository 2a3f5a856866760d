package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.support.Failure;
import ricochet.testing.Inputs;
import ricochet.testing.Run;

/** A folder a day, and what a scheduler or a notebook sees. */
class DailyFoldersTest {
    @TempDir
    static Path folder;

    private static Path days;

    @BeforeAll
    static void solveThreeDays() throws IOException {
        days = folder.resolve("days [1]");
        Files.createDirectory(folder.resolve("in"));
        for (int day = 8; day <= 10; day++) {
            Path in = Inputs.mixed(folder.resolve("in/" + day), 40 * day);
            Cli.run("solve", in, "--metrics=" + (day == 10), "--output", days.resolve("month=2026-12-01/day=" + day))
                    .succeeded();
        }
        Cli.run("solve", folder.resolve("in"), "--output", folder.resolve("all"))
                .succeeded();
    }

    @Test
    void theStatisticsAreThoseOfOneRunOverAllTheInput() {
        for (String table : List.of("summary", "moves", "reasons", "shapes")) {
            String stored = "select * from parquet.`" + folder.resolve("all/stats/" + table) + "`";
            assertThat(query(days, "select * from " + table))
                    .hasSizeGreaterThan(60)
                    .isEqualTo(query(days, stored));
        }
    }

    @Test
    void folderNamesBecomeTypedColumns() {
        String sql =
                "select day, typeof(month) t, count(*), count(tier) > 0, (select max(day) from rejects) last from results group by 1, 2 order by 1";

        assertThat(query(days, sql)).endsWith("\n8,date,320,false,10\n9,date,360,false,10\n10,date,400,true,10\n");
        assertThat(query(days + "/*/day=[89]", "select max(day), count(*) from results"))
                .endsWith("\n9,680\n");
        assertThat(query(days.resolve("month=2026-12-01/day=8"), "select * from rejects"))
                .startsWith("source_file,source_offset,line,id,reason,message\n");
    }

    @Test
    void foldersOfAnyKindAreReadTogether() throws IOException {
        Path mixed = folder.resolve("mixed");
        Path in = Inputs.write(folder.resolve("kept.jsonl"), "{\"board\":\"RG\",\"run\":\"own\"}");
        Cli.run("solve", in, "--keep", "run", "--output", mixed.resolve("run=007"))
                .succeeded();
        Cli.run("solve", in, "--output", mixed.resolve("run=008/again")).succeeded();
        Cli.run("generate", "--count", 4, "--splits", "100/0/0", "--output", mixed.resolve("run=009"))
                .succeeded();

        assertThat(query(mixed, "select run, split, count(*) from results group by all order by 1"))
                .endsWith("\n008,,1\n009,train,4\nown,,1\n");
    }

    @Test
    void keptColumnsWhoseTypesDifferAreTextUnlessAllAreWholeNumbers() throws IOException {
        Path changed = folder.resolve("changed");
        Path in = Inputs.write(
                folder.resolve("changed.jsonl"),
                "{\"board\":\"RG\",\"code\":\"007\",\"n\":1,\"x\":2,\"tags\":[\"a\"]}");
        Cli.run(
                        "solve",
                        in,
                        "--keep-as",
                        "code STRING, n INT, x INT, tags STRING",
                        "--output",
                        changed.resolve("day=1"))
                .succeeded();
        Cli.run(
                        "solve",
                        in,
                        "--keep-as",
                        "code INT, n BIGINT, x DOUBLE, tags ARRAY<STRING>",
                        "--output",
                        changed.resolve("day=2"))
                .succeeded();

        assertThat(query(changed, "select code, typeof(n), x, tags = '[\"a\"]' from results order by day"))
                .endsWith("\n007,bigint,2,true\n7,bigint,2.0,true\n");
    }

    @Test
    void anUnfinishedFolderOrAnotherRuleIsRefusedByName() throws IOException {
        Path odd = folder.resolve("odd");
        Cli.run("solve", Inputs.SAMPLE, "--output", odd.resolve("a")).succeeded();
        Cli.run("solve", Inputs.SAMPLE, "--goal-rule", "pass", "--output", odd.resolve("b"))
                .succeeded();
        Cli.run("query", odd, "select 1")
                .failed(
                        2,
                        odd + "/a was made with --game solo --goal-rule stop, but " + odd
                                + "/b with --game solo --goal-rule pass");

        Files.delete(odd.resolve("b/manifest.json"));
        Cli.run("report", odd).failed(2, odd + "/b is unfinished");
    }

    @Test
    void jsonIsOneObjectHoweverTheRunEnds() throws IOException {
        Path in = Inputs.write(folder.resolve("two"), "[\"RG\"]", "oops");
        Path out = folder.resolve("json");
        String counted =
                "\"summary\":{\"records\":2,\"solved\":1,\"unreachable\":0,\"invalid\":1,\"unreachable_rate\":0.0,\"min_moves\":1,"
                        + "\"mean_moves\":1.0,\"median_moves\":1,\"p99_moves\":1,\"max_moves\":1},\"reasons\":{\"bad_json\":1}}\n";

        assertThat(Cli.run("solve", in, "--output", out, "--json", "--quiet")
                        .succeeded()
                        .out())
                .startsWith("{\"exit_code\":0,\"error\":null,\"output\":\"" + out + "\",\"seconds\":")
                .endsWith(counted)
                .hasLineCount(1);
        assertThat(Cli.run("solve", in, "--output", out, "--json", "--overwrite", "--max-invalid", 0)
                        .failed(3, "--max-invalid")
                        .out())
                .startsWith("{\"exit_code\":3,\"error\":\"1 invalid record of 2")
                .endsWith(counted);
        for (Run refused : List.of(
                Cli.run("solve", in, "--output", out, "--json"), Cli.run("generate", "--count", "many", "--json"))) {
            assertThat(refused.failed(2, "--").out())
                    .startsWith("{\"exit_code\":2,\"error\":\"")
                    .endsWith("\"summary\":null,\"reasons\":null}\n");
        }
    }

    @Test
    void theMainClassLeavesAHostsSparkAsItFoundIt() {
        SparkSession host = Cli.session();
        Map<String, String> settings = Map.copyOf(host.sessionState().conf().settings());

        Main.main(new String[] {"query", days.toString(), "create temporary view t as select 1"});
        assertThatThrownBy(() -> Main.main(new String[] {"solve", "gone", "--output", folder + "/none"}))
                .hasMessageContaining("input not found");
        assertThatThrownBy(() -> Main.main(new String[] {"solve", "--nope"})).isInstanceOf(Failure.class);

        assertThat(host.sessionState().conf().settings()).isEqualTo(settings);
        assertThat(host.catalog().tableExists("results")).isFalse();
        assertThat(host.range(3).count()).isEqualTo(3);
    }

    private static String query(Object directory, String sql) {
        return Cli.run("query", directory, sql, "--output-format", "csv")
                .succeeded()
                .out();
    }
}
