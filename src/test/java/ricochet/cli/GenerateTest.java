package ricochet.cli;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.core.Board;
import ricochet.folder.SplitShares;
import ricochet.game.full.PositionReader;
import ricochet.testing.Parquet;
import ricochet.testing.Run;

class GenerateTest {
    @TempDir
    Path folder;

    @Test
    void fillsEachQuotaExactly() {
        List<Map<String, Object>> rows =
                rows("--size 8-10x9 --moves 3-12 --count 125 --unreachable 0.1 --unique-solution --no-dead-ends");

        Map<Object, Long> byMoves = rows.stream().collect(groupingBy(row -> row.get("moves"), counting()));
        assertThat(byMoves.remove(-1)).isEqualTo(13);
        assertThat(byMoves).containsOnlyKeys(3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
        assertThat(byMoves.values()).containsOnly(11L, 12L);
        assertThat(rows).hasSize(125).extracting("canonical_id").doesNotHaveDuplicates();
        assertThat(rows).extracting("reason").containsOnly(null, "slides_past", "out_of_reach");
        assertThat(rows)
                .allSatisfy(row -> assertThat(row)
                        .containsEntry("id", row.get("canonical_id"))
                        .containsEntry("source_file", null)
                        .containsEntry("source_offset", null));
        assertThat(rows)
                .filteredOn("status", "solved")
                .allSatisfy(row ->
                        assertThat(row).containsEntry("optimal_solutions", 1L).containsEntry("dead_ends", 0));
    }

    @Test
    void spreadsTiersWithinTheGivenDensity() {
        List<Map<String, Object>> rows =
                rows("--size 10x10 --tiers expert,easy,hard --count 30 --density 0.2 --goal-rule pass");

        assertThat(rows.stream().collect(groupingBy(row -> row.get("tier"), counting())))
                .isEqualTo(Map.of("easy", 10L, "hard", 10L, "expert", 10L));
        assertThat(rows).extracting("obstacles").containsOnly(20);
    }

    /** The sizes are so small that many candidates are duplicates. */
    @ParameterizedTest
    @CsvSource({"--size 4x4 --unreachable 0.25, 1200, 1", "--size 6x6 --game robots --robots 2, 3000, 3"})
    @Tag("slow")
    void theSameSeedGivesTheSameRowsInTheSameOrderHoweverItIsRun(String kind, int count, int files) throws IOException {
        String options = kind + " --count " + count + " --moves 1-4 --seed 5 --export jsonl --order moves";
        Map<String, String> other = Map.of(
                "spark.master", "local[1]",
                "spark.default.parallelism", "3",
                "spark.serializer", "org.apache.spark.serializer.KryoSerializer",
                "spark.kryo.registrationRequired", "true",
                "spark.driver.maxResultSize", "200k");

        List<Object> ids = ids(Map.of(), options);
        List<JsonNode> exported = exported("part");
        List<Object> ofOtherSeed = ids(Map.of(), options.replace("seed 5", "seed 6"));

        assertThat(Set.copyOf(ids)).hasSize(count).isNotEqualTo(Set.copyOf(ofOtherSeed));
        assertThat(ids(other, options)).isEqualTo(ids);
        assertThat(files("results", "part")).hasSize(files);
        assertThat(exported("part")).isEqualTo(exported);
        assertThat(exported).map(line -> line.get("moves").asInt()).isSorted();
    }

    @Test
    void theFirstRowsOfASplitAreAFairSample() throws IOException {
        generate(
                        Map.of(),
                        "--size 9x9 --tiers easy,medium,hard --unreachable 0.25 --count 1000 --splits 80/0/20 --export jsonl")
                .succeeded();

        List<Map<String, Object>> train = Parquet.rows(folder.resolve("out/results/split=train"));
        assertThat(train.subList(0, 200).stream()
                        .collect(groupingBy(row -> "" + row.get("tier"), counting()))
                        .values())
                .hasSize(4)
                .allMatch(count -> count > 30 && count < 70);
        assertThat(exported("train"))
                .map(line -> line.get("id").asText())
                .isEqualTo(train.stream().map(row -> row.get("id")).toList());
    }

    @Test
    void theExportCanRiseByMovesAndThenByGuessBits() throws IOException {
        List<Map<String, Object>> rows =
                rows("--size 8x8 --moves 3-8 --count 60 --minimal --export text --order moves");

        Map<Object, Double> ranks = rows.stream()
                .collect(Collectors.toMap(
                        row -> "; " + row.get("id"),
                        row -> 100 * (int) row.get("moves") + (double) row.get("guess_bits")));
        assertThat(lines("part"))
                .filteredOn(line -> line.startsWith(";"))
                .map(ranks::get)
                .hasSize(60)
                .isSorted();
        assertThat(rows.stream().map(row -> (int) row.get("moves")).limit(10).distinct())
                .hasSizeGreaterThan(2);
    }

    @Test
    void makesPositionsOfTheFullGameThatSolveReadsBack() throws IOException {
        Path again = folder.resolve("again");
        List<Map<String, Object>> rows = rows(
                "--game robots --robots 3 --size 8-10x9 --moves 3-8 --count 60 --needs-helper --splits 50/25/25 --export jsonl --order moves");

        assertThat(rows.stream().collect(groupingBy(row -> row.get("moves"), counting())))
                .isEqualTo(Map.of(3, 10L, 4, 10L, 5, 10L, 6, 10L, 7, 10L, 8, 10L));
        assertThat(rows)
                .allSatisfy(row -> assertThat(row)
                        .containsEntry("robots", 3)
                        .containsEntry("id", row.get("canonical_id"))
                        .doesNotContainEntry("solo_moves", row.get("moves")));
        for (String split : SplitShares.NAMES) {
            assertThat(exported(split))
                    .map(line -> line.get("moves").asInt())
                    .isNotEmpty()
                    .isSorted();
            assertThat(Parquet.column(folder.resolve("out/results/split=" + split), "board"))
                    .map(board -> SplitShares.parse("50/25/25")
                            .of(PositionReader.parse((String) board).layoutId()))
                    .containsOnly(split);
        }
        Cli.run("solve", folder.resolve("out/boards"), "--game", "robots", "--metrics", "--output", again)
                .succeeded();
        assertSameResults(again, 60);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --minimal --unreachable 0.1                | 2 | --minimal or --unreachable
            --minimal --density 0.2                    | 2 | --minimal or --density
            --order moves                              | 2 | needs --export
            --robots 4                                 | 2 | --robots is for --game robots
            --needs-helper                             | 2 | --needs-helper is for --game robots
            --game robots --tiers easy                 | 2 | --tiers means nothing
            --game robots --density 0.2                | 2 | --density means nothing
            --game robots --unreachable 0.2            | 2 | --unreachable means nothing
            --game robots --unique-solution            | 2 | --unique-solution means nothing
            --game robots --no-dead-ends               | 2 | --no-dead-ends means nothing
            --game robots --symbols .DRG               | 2 | --symbols means nothing
            --game robots --goal-rule pass             | 2 | is for --game solo
            --game robots --export text                | 2 | use --export jsonl
            --game robots --size 2-9x9                 | 2 | from 3 to 64
            --game robots --size 17x16 --robots 6      | 2 | from 1 to 5
            --game robots --robots 1 --needs-helper    | 2 | --robots 2 or more
            --size 16x16 --moves 1000                  | 3 | 0 of 20 boards of 1,000 moves; the longest solution on 16x16 has at most 160 moves
            --size 2x3 --moves 1-20                    | 3 | 0 of 1 boards of 10 moves and 10 more;
            --game robots --moves 1-5 --needs-helper   | 3 | 0 of 4 boards of 1 move; one move into a corner
            --game robots --robots 1 --moves 1000      | 3 | at most 255 moves
            """)
    void refusesBeforeAnySearch(String options, int exitCode, String message) {
        generate(Map.of(), "--count 20 " + options).failed(exitCode, message);

        assertThat(folder.resolve("out")).doesNotExist();
    }

    /** Holds on every JDK that runs the tests. If it changes on purpose, so must the version. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --size 5-9x5-9 --tiers easy,hard --count 40 --unreachable 0.2 | 4417944100cfc3d5
            --game robots --robots 2 --size 8-9x8 --moves 6-10 --count 10 --minimal | 372233f677a54c84
            """)
    void thisVersionMakesTheseBoardsInThisOrder(String options, String hash) {
        assertThat(DigestUtils.sha256Hex(ids(Map.of(), options).toString())).startsWith(hash);
    }

    @Test
    void noLayoutIsInTwoSplitsWhateverTheSeed() throws IOException {
        Map<String, String> splitOfLayout = new HashMap<>();
        for (int seed = 0; seed < 2; seed++) {
            generate(Map.of(), "--size 4x4 --count 1500 --splits 70/0/30 --seed " + seed)
                    .succeeded();
            for (String split : List.of("train", "test")) {
                for (Object board : Parquet.column(folder.resolve("out/results/split=" + split), "board")) {
                    assertThat(splitOfLayout.computeIfAbsent(
                                    Board.parse((String) board).layoutId(), id -> split))
                            .isEqualTo(split);
                }
            }
        }
        assertThat(splitOfLayout).hasSizeBetween(200, 1500);
        assertThat(Files.readString(folder.resolve("out/README.md")))
                .contains(
                        "path: results/split=test/*.parquet", "--splits 70/0/30 --seed 1", "| `guess_bits` | double |")
                .doesNotContain("split: validation");
    }

    @ParameterizedTest
    @CsvSource({"jsonl, .0SF", "jsonl, '\"\\/ '", "text, .DRG", "text, ' ;SF'"})
    void solveReadsTheExportBackAndAgreesOnEveryColumn(String export, String symbols) {
        Path out = folder.resolve("out");
        Path again = folder.resolve("again");
        Cli.run(
                        "generate",
                        "--count",
                        60,
                        "--size",
                        "2-6x2-6",
                        "--splits",
                        "50/25/25",
                        "--export",
                        export,
                        "--symbols",
                        symbols,
                        "--output",
                        out)
                .succeeded();

        Cli.run("solve", out.resolve("boards"), "--metrics", "--symbols", symbols, "--output", again)
                .succeeded();

        assertSameResults(again, 60);
    }

    @Test
    void aRequestThatCannotBeFilledSaysWhatFellShort() {
        generate(Map.of(), "--size 3x3 --count 1000000").failed(3, "of 1,000,000 distinct boards");
        generate(Map.of(), "--size 2x3 --moves 1-5 --count 500")
                .failed(3, "0 of 100 boards of 5 moves", "the longest solution found has 4 moves");

        assertThat(folder.resolve("out")).isEmptyDirectory();
    }

    private void assertSameResults(Path again, int count) {
        Path out = folder.resolve("out");
        List<Map<String, Object>> solved = Parquet.rows(again.resolve("results"));
        solved.forEach(row -> List.of("source_file", "source_offset").forEach(column -> row.put(column, null)));
        assertThat(solved).hasSize(count).containsExactlyInAnyOrderElementsOf(Parquet.rows(out.resolve("results")));
        assertThat(Parquet.rows(again.resolve("stats"))).isEqualTo(Parquet.rows(out.resolve("stats")));
    }

    private List<Object> ids(Map<String, String> settings, String options) {
        generate(settings, options).succeeded();
        return Parquet.column(folder.resolve("out/results"), "id");
    }

    private List<JsonNode> exported(String split) throws IOException {
        return new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(String.join("\n", lines(split)))
                .readAll();
    }

    private List<String> lines(String split) throws IOException {
        List<String> lines = new ArrayList<>();
        for (Path file : files("boards", split)) {
            lines.addAll(Files.readAllLines(file));
        }
        return lines;
    }

    private List<Path> files(String name, String prefix) throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("out").resolve(name))) {
            return files.filter(file -> file.getFileName().toString().startsWith(prefix))
                    .sorted()
                    .toList();
        }
    }

    private List<Map<String, Object>> rows(String options) {
        generate(Map.of(), options).succeeded();
        return Parquet.rows(folder.resolve("out/results"));
    }

    private Run generate(Map<String, String> settings, String options) {
        List<Object> args = new ArrayList<>(List.of("generate", "--overwrite", "--output", folder.resolve("out")));
        args.addAll(List.of(options.split(" ")));
        return Cli.runWith(settings, args.toArray());
    }
}
