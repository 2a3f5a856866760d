package ricochet.cli;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.core.Board;
import ricochet.folder.Manifest;
import ricochet.support.Json;
import ricochet.testing.Inputs;
import ricochet.testing.Parquet;
import ricochet.testing.Run;

class CurateTest {
    @TempDir
    static Path shared;

    /** 6,000 records, of which 61 are invalid, solved without and with metrics. */
    static Path plain;

    static Path measured;

    @TempDir
    Path folder;

    @BeforeAll
    static void solveThePile() throws IOException {
        Path input = Inputs.mixed(shared.resolve("pile.jsonl"), 6000);
        plain = solve(input, shared.resolve("plain"));
        measured = solve(input, shared.resolve("measured"), "--metrics");
    }

    @Test
    void fillsEachQuotaWithTheSameBoardsWithOrWithoutMetrics() {
        String options = "--tiers medium,easy --unreachable 0.2 --count 501";
        List<Map<String, Object>> rows = rows(plain, options);

        assertThat(countBy(rows, "tier")).isEqualTo(Map.of("easy", 200L, "medium", 201L, "null", 100L));
        Map<Object, Map<String, Object>> records = new HashMap<>();
        for (Map<String, Object> record : Parquet.rows(measured.resolve("results"))) {
            record.put("source_id", record.put("id", record.get("canonical_id")));
            List.of("source_file", "source_offset").forEach(column -> record.put(column, null));
            records.put(record.get("source_id"), record);
        }
        assertThat(rows).allSatisfy(row -> assertThat(row).isEqualTo(records.get(row.get("source_id"))));
        assertThat(rows(measured, options)).isEqualTo(rows);
        // The lots of the plentiful unreachable boards are all low, which must not put those first.
        assertThat(countBy(rows.subList(0, 100), "status").get("unreachable")).isBetween(10L, 30L);
    }

    @Test
    void theSeedAndTheBoardAloneDecideWhichIsChosenFirst() {
        List<Object> few = ids(measured, "--count 100");

        assertThat(ids(measured, "--count 101")).hasSize(101).containsAll(few);
        assertThat(ids(measured, "--count 100 --where moves<0"))
                .containsAll(rows(measured, "--count 100").stream()
                        .filter(row -> row.get("moves").equals(-1))
                        .map(row -> row.get("id"))
                        .toList());
        assertThat(ids(measured, "--count 100 --seed -1"))
                .filteredOn(few::contains)
                .hasSizeLessThan(10);
    }

    @Test
    void withoutACountItTakesWhatTheScarcestQuotaAllows() {
        List<Map<String, Object>> all = rows(measured, "");
        Map<String, Long> stock = countBy(all, "moves");
        long scarcest = Stream.of("3", "4", "5").mapToLong(stock::get).min().orElseThrow();

        assertThat(all).hasSize(6000 - 61);
        assertThat(countBy(rows(measured, "--moves 3-5"), "moves"))
                .isEqualTo(Map.of("3", scarcest, "4", scarcest, "5", scarcest));
        assertThat(countBy(rows(measured, "--moves 4 --unreachable 0.25"), "moves"))
                .containsEntry("4", stock.get("4"))
                .hasEntrySatisfying(
                        "-1", count -> assertThat(count - stock.get("4") / 3).isBetween(0L, 1L));
        assertThat(countBy(rows(measured, "--unreachable 1"), "moves")).isEqualTo(Map.of("-1", stock.get("-1")));
        curate(measured, "--moves 3-4 --count 2000")
                .failed(3, stock.get("3") + " of 1,000 boards of 3 moves", stock.get("4") + " boards of 4 moves");
    }

    @Test
    void theFirstRecordStandsForItsCopiesAndBringsItsKeptColumns() throws IOException {
        Path logs = folder.resolve("secret-logs");
        Path days = folder.resolve("secret-days");
        Object[] keep = {"--keep", "tier,split", "--keep-as", "level INT, `a|b.c` ARRAY<STRING>"};
        Path monday = Inputs.write(
                logs.resolve("1.jsonl"),
                "{\"id\":\"z\",\"board\":\"R../.DG\",\"level\":7,\"a|b.c\":[\"x\"],\"tier\":\"gold\",\"split\":\"mine\"}",
                "{\"id\":\"mirrored\",\"board\":\"..R/GD.\",\"level\":8}",
                "not a board",
                "{\"board\":\"R.G\"}");
        solve(monday, days.resolve("dt=2026-12-01"), keep);
        solve(
                Inputs.write(logs.resolve("2.jsonl"), "{\"id\":\"a\",\"board\":\".DG/R..\"}"),
                days.resolve("dt=2026-12-02"));
        solve(
                Inputs.write(logs.resolve("3.jsonl"), "{\"id\":\"late\",\"board\":\"RG\"}"),
                days.resolve("dt=2026-12-03"));
        String where = "dt < '2026-12-03' and source_file like '" + logs + "%'";
        Path out = folder.resolve("secret-set");

        Run run = Cli.run("curate", days, "--where", where, "--splits", "100/0/0", "--json", "--output=" + out);

        JsonNode json = Json.MAPPER.readTree(run.succeeded().out());
        assertThat(json.get("source")).hasToString("{\"records\":6,\"invalid\":1,\"duplicates\":2}");
        String query =
                "select source_id, level + 1, `a|b.c`[0], source_tier, source_split, tier, source_file from results order by 1";
        String expected = "\n,,,,,easy,\nz,8,x,gold,mine,easy,\n";
        assertThat(csv(out, query)).endsWith(expected);
        assertThat(Files.readString(out.resolve("README.md")))
                .contains("6 records read: 1 invalid, 2 duplicates, 2 chosen.", "not disguised", "| `level` | int |")
                .contains("curate DIR --where ... --splits 100/0/0", "| `a\\|b.c` |")
                .doesNotContain("secret", "synthetic");
        assertThat(curate(out, "").succeeded().out()).startsWith("2 records read: 0 invalid, 0 duplicates, 2 chosen\n");
        assertThat(csv(out(), query)).endsWith(expected);
    }

    @Test
    @Tag("slow")
    void aShuffledPileGivesTheSameRowsOnOtherCores() throws IOException {
        String options = "--moves 1-4 --unreachable 0.5 --count 1000 --splits 80/10/10 --export jsonl --order moves";
        List<Map<String, Object>> rows = rows(plain, options);
        List<String> lines = Files.readAllLines(shared.resolve("pile.jsonl"));
        Collections.shuffle(lines, new Random(1));
        Path days = folder.resolve("days");
        solve(Files.write(folder.resolve("a.jsonl"), lines.subList(0, 4000)), days.resolve("a"));
        solve(Files.write(folder.resolve("b.jsonl"), lines.subList(3000, 6000)), days.resolve("b"), "--metrics");
        Map<String, String> other = Map.of(
                "spark.master", "local[1]",
                "spark.sql.shuffle.partitions", "7",
                "spark.sql.adaptive.enabled", "false",
                "spark.serializer", "org.apache.spark.serializer.KryoSerializer",
                "spark.kryo.registrationRequired", "true");

        Cli.runWith(other, arguments(days, options)).succeeded();

        assertThat(Parquet.rows(out().resolve("results"))).hasSize(1000).isEqualTo(rows);
    }

    @Test
    void noLayoutIsInTwoSplitsOfACuratedAndAGeneratedSet() {
        Path pile = folder.resolve("pile");
        Path generated = folder.resolve("generated");
        Cli.run("generate", "--size", "4x4", "--count", 1500, "--seed", 1, "--splits", "10/10/80", "--output", pile)
                .succeeded();
        Cli.run("generate", "--size", "4x4", "--count", 1500, "--splits", "70/0/30", "--output", generated)
                .succeeded();
        curate(pile, "--splits 70/0/30 --seed 2").succeeded();

        assertThat(layouts(out(), "train")).doesNotContainAnyElementsOf(layouts(generated, "test"));
        assertThat(layouts(out(), "test"))
                .doesNotContainAnyElementsOf(layouts(generated, "train"))
                .doesNotContainAnyElementsOf(layouts(out(), "train"))
                .filteredOn(layouts(generated, "test")::contains)
                .hasSizeGreaterThan(30);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.0.0/solved", "1.1.0/generated", "1.1.0/robots-solved", "1.2.0/census"})
    void everyCommandOpensWhatWasCuratedFromAReleasedFolder(String name) throws IOException {
        Path source = Path.of("src/test/resources", name);
        List<Map<String, Object>> rows = rows(source, "--splits 50/0/50 --export jsonl");
        String game = name.contains("robots") ? "robots" : "solo";
        Path prompts = folder.resolve("prompts");

        assertThat(rows).extracting("moves").doesNotContainNull();
        assertThat(csv(out(), "select count(distinct id) as n from results")).isEqualTo("n\n" + rows.size() + "\n");
        Cli.run("show", out(), "--id", rows.get(0).get("id")).succeeded();
        Cli.run("report", out()).succeeded();
        Cli.run("play", out(), "--output", folder.resolve("play.html")).succeeded();
        Cli.run("prompts", out(), "--output", prompts).succeeded();
        assertThat(Cli.run("grade", out(), prompts.resolve("data"), "--reply-field", "completion")
                        .succeeded()
                        .out())
                .contains("100.0%");
        for (Path input : List.of(out(), out().resolve("boards"))) {
            Path again = solve(input, folder.resolve("again"), "--game", game, "--overwrite");
            assertThat(Parquet.column(again.resolve("results"), "moves"))
                    .containsExactlyInAnyOrderElementsOf(Parquet.column(out().resolve("results"), "moves"));
        }
    }

    @Test
    void positionsKeepTheirOwnRulesAndUndecidedOnesAreLeftOut() throws IOException {
        Path input = Inputs.write(
                folder.resolve("positions.jsonl"),
                "{\"id\":\"straight\",\"board\":[\"R.G\",\"...\"],\"must_turn\":false}",
                "{\"id\":\"turning\",\"board\":[\"R.G\",\"...\"]}",
                "{\"id\":\"walled\",\"board\":[\"RDG\",\".DH\"]}");
        Path pile = folder.resolve("pile");
        solve(input, pile.resolve("a"), "--game", "robots", "--must-turn");
        Path hard = Inputs.write(
                folder.resolve("hard.jsonl"), "{\"board\":[\"R....\",\"....H\",\"..G..\",\"H....\",\"....H\"]}");
        solve(hard, pile.resolve("b"), "--game", "robots", "--max-states", 1);

        assertThat(Parquet.column(pile.resolve("b/results"), "status")).containsExactly("undecided");
        curate(pile, "").succeeded();
        assertThat(csv(out(), "select source_id, moves from results order by 1"))
                .endsWith("moves\nstraight,1\nturning,3\nwalled,-1\n");
        assertThat(rows(pile, "--moves 3 --unreachable 0.5"))
                .extracting("source_id")
                .containsOnly("turning", "walled");
        curate(pile, "--tiers easy").failed(2, "--tiers means nothing");
        curate(pile, "--export text").failed(2, "use --export jsonl");
    }

    @Test
    void theAnswersOfAnotherVersionAreNotTrusted() throws IOException {
        Path input = Inputs.write(folder.resolve("in.jsonl"), "{\"board\":\"RG.\"}", "{\"board\":\"R.G\"}");
        Path pile = solve(input, folder.resolve("pile"), "--goal-rule", "pass", "--metrics");
        Path manifest = pile.resolve("manifest.json");
        Files.writeString(
                manifest,
                Files.readString(manifest).replace("\"pass\"", "\"stop\"").replace(Manifest.currentVersion(), "1.0.0"));

        assertThat(rows(pile, "--moves 1")).extracting("board").containsExactly("R.G");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            --count 0                    | 2 | --count must be from 1
            --order moves                | 2 | needs --export
            --where tier='hard'          | 2 | tier
            --where moves>               | 2 | Syntax error
            --where moves>1000           | 3 | under --where, has no board that fits
            --moves 1-60                 | 3 | 22 moves and 38 more;
            --count 6000                 | 3 | 5,939 of 6,000 distinct boards
            """)
    void saysWhatItCannotDo(String options, int exitCode, String message) {
        curate(plain, options).failed(exitCode, message);

        assertThat(out()).doesNotExist();
    }

    @Test
    void needsBoardsAndNeverReplacesThem() throws IOException {
        Path bare = solve(Inputs.SAMPLE, folder.resolve("bare"), "--no-board");
        curate(bare, "").failed(2, "--no-board");
        FileUtils.deleteDirectory(bare.toFile());
        solve(Inputs.SAMPLE, out());
        List<Map<String, Object>> before = Parquet.rows(out().resolve("results"));

        for (Path input :
                Set.of(out(), folder, folder.resolve("o*"), Files.createSymbolicLink(folder.resolve("link"), out()))) {
            curate(input, "").failed(2, "would replace the boards");
        }
        assertThat(Parquet.rows(out().resolve("results"))).isEqualTo(before);
    }

    private static Path solve(Path input, Path output, Object... options) {
        Cli.run(Stream.concat(Stream.of("solve", input, "--output", output), Stream.of(options))
                        .toArray())
                .succeeded();
        return output;
    }

    private static String csv(Path dataset, String query) {
        return Cli.run("query", dataset, query, "--output-format", "csv")
                .succeeded()
                .out();
    }

    private static Map<String, Long> countBy(List<Map<String, Object>> rows, String column) {
        return rows.stream().collect(groupingBy(row -> "" + row.get(column), counting()));
    }

    private static List<String> layouts(Path dataset, String split) {
        return Parquet.column(dataset.resolve("results/split=" + split), "board").stream()
                .map(board -> Board.parse((String) board).layoutId())
                .distinct()
                .toList();
    }

    private List<Object> ids(Path source, String options) {
        return rows(source, options).stream().map(row -> row.get("id")).toList();
    }

    private List<Map<String, Object>> rows(Path source, String options) {
        curate(source, options).succeeded();
        return Parquet.rows(out().resolve("results"));
    }

    private Run curate(Path source, String options) {
        return Cli.run(arguments(source, options));
    }

    private Object[] arguments(Path source, String options) {
        List<Object> args = new ArrayList<>(List.of("curate", source, "--overwrite", "--output", out()));
        args.addAll(options.isEmpty() ? List.of() : List.of(options.split(" ")));
        return args.toArray();
    }

    private Path out() {
        return folder.resolve("out");
    }
}
