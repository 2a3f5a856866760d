package ricochet.cli;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.core.Board;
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

    /** The size is so small that many candidates are duplicates. */
    @Test
    void theSameSeedGivesTheSameRowsHoweverItIsRun() {
        String options = "--size 4x4 --moves 1-4 --count 1200 --unreachable 0.25 --seed 5";
        Map<String, String> other = Map.of(
                "spark.master",
                "local[1]",
                "spark.default.parallelism",
                "3",
                "spark.serializer",
                "org.apache.spark.serializer.KryoSerializer");

        List<Map<String, Object>> rows = rows(options);
        generate(other, options).succeeded();

        assertThat(rows).hasSize(1200).extracting("id").doesNotHaveDuplicates();
        assertThat(Parquet.rows(folder.resolve("out/results")))
                .hasSameSizeAs(rows)
                .hasSameElementsAs(rows);
        assertThat(rows(options.replace("seed 5", "seed 6"))).isNotEqualTo(rows);
    }

    /** Holds on every JDK that runs the tests. If it changes on purpose, so must the version. */
    @Test
    void thisVersionMakesTheseBoards() {
        List<String> ids = rows("--size 5-9x5-9 --tiers easy,hard --count 40 --unreachable 0.2").stream()
                .map(row -> row.get("id").toString())
                .sorted()
                .toList();

        assertThat(DigestUtils.sha256Hex(ids.toString())).startsWith("5b6e18cfb949e2cb");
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
                        "path: results/split=test/*.parquet",
                        "--splits 70/0/30 --seed 1",
                        "| `guess_bits` | double |",
                        "def grade(")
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

        List<Map<String, Object>> solved = Parquet.rows(again.resolve("results"));
        solved.forEach(row -> List.of("source_file", "source_offset").forEach(column -> row.put(column, null)));
        assertThat(solved).hasSize(60).containsExactlyInAnyOrderElementsOf(Parquet.rows(out.resolve("results")));
        assertThat(Parquet.rows(again.resolve("stats"))).isEqualTo(Parquet.rows(out.resolve("stats")));
    }

    @Test
    void aRequestThatCannotBeFilledSaysWhatFellShort() {
        generate(Map.of(), "--size 3x3 --count 1000000").failed(3, "of 1,000,000 distinct boards");
        generate(Map.of(), "--size 2x3 --moves 1-30 --count 3000")
                .failed(3, "0 of 100 boards of 5 moves", "21 more quotas", "the longest solution found has 4 moves");

        assertThat(folder.resolve("out")).isEmptyDirectory();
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
