package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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
                        "dt=1 2 1 0 1 0.0% 7 7 dt=2 8 1 1 6 50.0% 1 1",
                        "no tiers, because the boards of dt=2 were solved without --metrics")
                .containsSubsequence(
                        "goal_count",
                        "lost · monday/boards.jsonl:2 · in dt=1",
                        "bad-1 · tuesday/boards.jsonl:3 · in dt=2",
                        "bad-4 · tuesday/boards.jsonl:6 · in dt=2",
                        "rejects has 2 more")
                .doesNotContain("bad-5");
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
                .contains("1×3 &lt;1% &lt;1%", "1×4 &gt;99% &gt;99%", "these boards were solved without --metrics")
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
                .replace("&#61;", "=");
    }

    private static List<String> longestPaths(String html) {
        return Pattern.compile("<figcaption><code>(\\w+)")
                .matcher(html)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
