package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.spark.SparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.testing.Boards;
import ricochet.testing.Inputs;

/** What the page of {@code report} says. */
class ReportTest {
    private static final String SEVEN = Boards.record("seven", Boards.SEVEN_MOVES);

    @TempDir
    Path folder;

    @Test
    void dailyFoldersGetARowEachAndTheirRejectsNameTheDay() throws IOException {
        Path days = folder.resolve("my days");
        solve(days.resolve("dt=1"), "in/monday/boards.jsonl", List.of(SEVEN, Boards.record("lost", "R.")), "--metrics");
        List<String> tuesday = new ArrayList<>(List.of(Boards.record("one", "RG"), Boards.record("shut", "RDG")));
        for (int i = 1; i <= 6; i++) {
            tuesday.add(Boards.record("bad-" + i, "R.."));
        }
        solve(days.resolve("dt=2"), "in/tuesday/boards.jsonl", tuesday);

        assertThat(text(report(days)))
                .contains(
                        "Boards from monday/boards.jsonl, tuesday/boards.jsonl, in 2 folders",
                        "dt=1 50.0% 0.0% 2 1 0 1 7 7 dt=2 75.0% 50.0% 8 1 1 6 1 1",
                        "no tiers, because the boards of dt=2 were solved without --metrics")
                .containsSubsequence("20.0% of records", "10.0% of records", "70.0% of records")
                .containsSubsequence(
                        "goal_count",
                        "By folder: 6 in dt=2, 1 in dt=1.",
                        "bad-1 · tuesday/boards.jsonl:3 · in dt=2 · 5 more like it",
                        "lost · monday/boards.jsonl:2 · in dt=1",
                        "./run.sh query '" + days + "' \"select * from rejects where reason = 'goal_count'\"")
                .doesNotContain("bad-2", "· easy", "stands out");
    }

    @Test
    void theDayThatWentWrongStandsOutAndGivesTheExamples() throws IOException {
        Path days = folder.resolve("days");
        for (int day = 1; day <= 4; day++) {
            List<String> records = new ArrayList<>(Collections.nCopies(300 + day, SEVEN));
            records.addAll(Collections.nCopies(200, Boards.record("shut", "RDG")));
            for (char stray = 'h'; stray < 'o'; stray++) {
                records.add(Boards.record("usual", "RG" + stray));
            }
            records.addAll(Collections.nCopies(day == 3 ? 436 : 0, Boards.record("space", "R .G")));
            solve(days.resolve("dt=" + day), "boards.jsonl", records);
        }

        String page = text(report(days));

        assertThat(page)
                .containsOnlyOnce("stands out")
                .contains("dt=3 stands out: 46.8% invalid , where the median is 1.4%")
                .contains("By folder: 443 in dt=3, 7 in dt=1, 7 in dt=2, 7 in dt=4. space · ")
                .contains("in dt=3 · 435 more like it");
        assertThat(Pattern.compile("· in (\\S+)").matcher(page).results().map(match -> match.group(1)))
                .hasSize(5)
                .containsOnly("dt=3");
    }

    @Test
    void aDayThatWasLeftOutIsNamedWithItsCause() throws IOException {
        Path days = folder.resolve("days");
        solve(days.resolve("dt=1"), "boards.jsonl", List.of(SEVEN, "{"));
        Cli.run("solve", folder.resolve("boards.jsonl"), "--max-invalid", 0, "--output", days.resolve("dt=<2>"))
                .failed(3, "--max-invalid");

        Cli.run("report", days, "--skip-unfinished").succeeded();

        assertThat(text(Files.readString(days.resolve("report.html"))))
                .containsSubsequence("Unfinished", "dt=<2> : its run failed: ", "--max-invalid", "Records 2")
                .contains("'bad_json'\" --skip-unfinished");
    }

    /** Beside the one pass, only the files of the drawn boards are read. Here that is the first day's. */
    @Test
    void theResultsAndTheRejectsAreEachReadOnce() throws Exception {
        Path days = folder.resolve("days");
        List<String> records = new ArrayList<>(Files.readAllLines(Inputs.SAMPLE));
        records.addAll(List.of("{", Boards.record("lost", "R."), Boards.record("ragged", "R.", "G")));
        for (int day = 1; day <= 4; day++) {
            solve(days.resolve("dt=" + day), "boards.jsonl", records, "--metrics");
        }
        AtomicLong rowsRead = new AtomicLong();
        SparkListener listener = new SparkListener() {
            @Override
            public void onTaskEnd(SparkListenerTaskEnd task) {
                rowsRead.addAndGet(task.taskMetrics().inputMetrics().recordsRead());
            }
        };
        SparkContext context = Cli.session().sparkContext();
        context.listenerBus().waitUntilEmpty();
        context.addSparkListener(listener);
        try {
            assertThat(longestPaths(report(days))).hasSize(6);
            context.listenerBus().waitUntilEmpty();
        } finally {
            context.removeSparkListener(listener);
        }

        long once = 4 * (records.size() + 3);
        assertThat(rowsRead.get()).isBetween(once, once + records.size() + 10);
    }

    @Test
    void aCensusCountsEveryBoardThoughItsFolderIsOfRelease120() throws IOException {
        Path parts = folder.resolve("parts");
        Cli.run("census", "--size", "3x3", "--obstacles", "0-2", "--output", parts.resolve("a"))
                .succeeded();
        Cli.run("census", "--size", "3x3", "--obstacles", "3-7", "--output", parts.resolve("b"))
                .succeeded();
        Path released = folder.resolve("released");
        FileUtils.copyDirectory(new File("src/test/resources/1.2.0/census"), released.toFile());

        for (Path census : List.of(parts, released)) {
            assertThat(text(report(census)))
                    .containsSubsequence(
                            "A census of 3×3",
                            "Records 9,216",
                            "Unreachable 3,716 40.3%",
                            "by obstacles",
                            " 7 72 66.7% 1.00 1 all 9,216 40.3% ",
                            "The hardest boards",
                            "5 moves",
                            "Moves to solve",
                            "no_backstop")
                    .doesNotContain("Generated boards", "Difficulty tiers", "stands out");
        }
    }

    @Test
    void aBoardIsAmongTheLongestOnceHoweverOftenItWasSolved() throws IOException {
        List<String> records = new ArrayList<>(Collections.nCopies(8, SEVEN));
        records.addAll(List.of(Boards.record("two", "R.", "DG"), Boards.record("mirrored", ".R", "GD")));
        for (String day : List.of("dt=1", "dt=2")) {
            solve(folder.resolve("plain").resolve(day), "boards.jsonl", records);
        }
        solve(folder.resolve("measured"), "boards.jsonl", records, "--metrics");

        assertThat(longestPaths(report(folder.resolve("plain")))).containsExactly("DLDLURU", "RD", "LD");
        assertThat(longestPaths(report(folder.resolve("measured")))).containsExactly("DLDLURU", "RD");
    }

    @Test
    void aRareCaseIsNotRoundedAwayAndMissingTiersAreExplained() throws IOException {
        List<String> records = new ArrayList<>(Collections.nCopies(400, Boards.record("open", "RGD")));
        records.add(Boards.record("shut", "RDG"));
        records.addAll(Collections.nCopies(400, Boards.record("shut", "RDDG")));
        records.add(Boards.record("open", "RGDD"));
        solve(folder.resolve("out"), "boards.jsonl", records);

        assertThat(text(report(folder.resolve("out"))))
                .contains(
                        "1×3 <1% <1%",
                        "1×4 >99% >99%", "All 50% <1% >99%", "these boards were solved without --metrics")
                .doesNotContain("Folder by folder");
    }

    private void solve(Path out, String file, List<String> records, String... options) throws IOException {
        Path in = Inputs.write(folder.resolve(file), records.toArray(String[]::new));
        Cli.run(Stream.concat(Stream.of("solve", in, "--output", out), Stream.of(options))
                        .toArray())
                .succeeded();
    }

    private static String report(Path out) throws IOException {
        Cli.run("report", out).succeeded();
        return Files.readString(out.resolve("report.html"));
    }

    /** The page's words, with one space between them. */
    private static String text(String html) {
        return html.substring(html.indexOf("<body>"), html.indexOf("<script>"))
                .replaceAll("(<[^>]*>|\\s)+", " ")
                .transform(StringEscapeUtils::unescapeHtml4);
    }

    private static List<String> longestPaths(String html) {
        return Pattern.compile("<figcaption><code>(\\w+)")
                .matcher(html)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
