package ricochet.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import ricochet.testing.Run;

/** Follows the README and each page of the manual as a reader would. */
class ManualIT {
    /** A block of commands, and the block of their output if one follows at once. */
    private static final Pattern COMMANDS = Pattern.compile("(?ms)^```sh\\n(.*?)^```\\n(?:\\n```text\\n(.*?)^```)?");

    /** Lines of output that differ from run to run, or that the page has cut short. */
    private static final Pattern VARIES = Pattern.compile("…|\\d s\\b");

    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]+))?\\)");

    @TempDir
    Path folder;

    static List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("docs"))) {
            return Stream.concat(
                            Stream.of(Path.of("README.md")),
                            files.filter(file -> file.toString().endsWith(".md"))
                                    .sorted())
                    .toList();
        }
    }

    static List<Path> pagesWithCommands() throws IOException {
        List<Path> pages = new ArrayList<>();
        for (Path page : pages()) {
            if (COMMANDS.matcher(Files.readString(page))
                    .results()
                    .anyMatch(block -> block.group(1).contains("./run.sh"))) {
                pages.add(page);
            }
        }
        assertThat(pages).contains(Path.of("README.md"));
        return pages;
    }

    @ParameterizedTest
    @MethodSource("pagesWithCommands")
    void theCommandsWorkAsPrintedAndGiveTheOutputThatIsShown(Path page) throws Exception {
        Files.createSymbolicLink(folder.resolve("run.sh"), Program.RUN_SH);
        Files.createSymbolicLink(folder.resolve("data"), Path.of("data").toAbsolutePath());

        for (MatchResult block :
                COMMANDS.matcher(Files.readString(page)).results().toList()) {
            // Maven is what runs this test.
            String commands = block.group(1).replaceAll("(?m)^mvn .*", "");
            // One stream keeps the warnings and the results in the order in which a reader sees them.
            Run run = Program.run(
                    folder, Tools.quickJvms(), "bash", "-e", "-o", "pipefail", "-c", "exec 2>&1\n" + commands);

            assertThat(run.exitCode())
                    .as("%s:%n%s%s", page, commands, run.out())
                    .isZero();
            List<String> printed = run.out().lines().map(String::stripTrailing).toList();
            List<String> shown = Objects.requireNonNullElse(block.group(2), "")
                    .lines()
                    .filter(line -> !line.isBlank() && !VARIES.matcher(line).find())
                    .map(String::stripTrailing)
                    .toList();
            if (!shown.isEmpty()) {
                assertThat(printed).as("%s:%n%s", page, commands).containsSubsequence(shown);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsToAFileAndAHeading(Path page) throws IOException {
        for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).as("%s links to %s", page, link.group()).exists();
            if (link.group(2) != null) {
                assertThat(anchors(target))
                        .as("%s links to %s", page, link.group())
                        .contains(link.group(2));
            }
        }
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .strip()
                        .replace(' ', '-'))
                .toList();
    }
}
