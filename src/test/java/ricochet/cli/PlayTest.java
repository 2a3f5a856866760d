package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.testing.Boards;
import ricochet.testing.Inputs;
import ricochet.testing.Run;

/** Which levels {@code play} puts on its page. The page itself is tried in a browser, by {@code PlayRulesInBrowserIT}. */
class PlayTest {
    @TempDir
    static Path folder;

    private static Path in;
    private static Path out;
    private static Path page;

    @BeforeAll
    static void solve() throws IOException {
        out = folder.resolve("out");
        page = folder.resolve("pages/levels.html");
        in = Inputs.write(
                folder.resolve("in.jsonl"),
                Boards.record("seven", Boards.SEVEN_MOVES),
                Boards.record("wide", "R" + ".".repeat(63) + "G"),
                Boards.record("choice", "RG", ".."),
                Boards.record("forced", "R" + ".".repeat(62) + "G"),
                Boards.record("stuck", Boards.NO_BACKSTOP),
                Boards.record("broken", "RR"));
        Cli.run("solve", in, "--metrics", "--output", out).succeeded();
    }

    @Test
    void aFileAndItsFolderGiveTheSameLevelsEasiestFirst() throws IOException {
        for (Path source : List.of(in, out)) {
            Run run = Cli.run("play", source, "--output", page).succeeded();

            assertThat(ids()).containsExactly("forced", "choice", "seven");
            assertThat(run.out()).isEqualTo("3 levels: " + page + "\n");
            assertThat(run.err()).contains("1 board too large to play").doesNotContain("easiest");
            assertThat(run.err().contains("in.jsonl:6: ")).isEqualTo(source == in);

            assertThat(Cli.run("play", source, "--limit", 1, "--output", page)
                            .succeeded()
                            .err())
                    .contains("easiest 1 of 3");
            assertThat(ids()).containsExactly("forced");
        }
    }

    @Test
    void whereChoosesAmongAFoldersRows() throws IOException {
        Cli.run("play", out, "--where", "height > 1 -- not flat", "--output", page)
                .succeeded();

        assertThat(ids()).containsExactly("choice", "seven");
        Cli.run("play", out, "--where", "colour = 1", "--output", page).failed(2, "colour");
        Cli.run("play", out, "--where", "moves >", "--output", page).failed(2, "PARSE_SYNTAX_ERROR");
        Cli.run("play", in, "--where", "moves > 1", "--output", page).failed(2, "--where needs an output folder");
    }

    @Test
    void noPageIsWrittenWithoutALevelOrOverOtherData() throws IOException {
        Path none = folder.resolve("none.html");

        Cli.run("play", Inputs.write(folder.resolve("stuck"), "[\"RDG\"]"), "--output", none)
                .failed(3, "no solvable board");
        Cli.run("play", in, "--output", in).failed(2, "would replace");
        Cli.run("play", in, "--limit", 0, "--output", none).failed(2, "--limit");

        assertThat(none).doesNotExist();
    }

    private static List<String> ids() throws IOException {
        return Pattern.compile("&quot;id&quot;:&quot;(\\w+)")
                .matcher(Files.readString(page))
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
