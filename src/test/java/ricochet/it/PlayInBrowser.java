package ricochet.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import ricochet.cli.Cli;
import ricochet.testing.Inputs;

/** What the tests of the page of {@code play} share: each browser in turn, and the steps that a player takes in it. */
@Tag("installed")
@ParameterizedClass
@EnumSource(BrowserKind.class)
abstract class PlayInBrowser {
    static final Map<Character, String> ARROWS =
            Map.of('D', "ArrowDown", 'L', "ArrowLeft", 'R', "ArrowRight", 'U', "ArrowUp");

    /** Eight robots on the largest board that takes so many. Robot 0 has five moves to go. */
    static final String CROWDED = "{'height': 16, 'width': 16, 'goal': [9, 7],"
            + " 'robots': [[0, 0], [15, 1], [15, 2], [14, 3], [13, 1], [12, 2], [11, 15], [13, 12]],"
            + " 'walls': [[0, 10, 'R'], [3, 10, 'D'], [3, 4, 'L'], [9, 4, 'D'], [9, 7, 'R']]}";

    @TempDir
    static Path folder;

    static Browser browser;

    @Parameter
    BrowserKind kind;

    @BeforeParameterizedClassInvocation
    static void start(BrowserKind kind) throws Exception {
        browser = new Browser(folder, kind);
    }

    @AfterParameterizedClassInvocation
    static void stop() {
        browser.close();
    }

    @AfterEach
    void nothingWasLoggedOrFetchedAndAllTextIsReadable() throws Exception {
        browser.evaluate("localStorage.clear()");
        assertThat(browser.complaints()).isEmpty();
        assertThat(Contrast.faintTexts(browser)).isEmpty();
    }

    /** Takes records with single quotes for double ones. */
    static Path file(String... records) throws IOException {
        return file(Stream.of(records).map(record -> record.replace('\'', '"')));
    }

    static Path file(Stream<String> records) throws IOException {
        return Inputs.write(Files.createTempFile(folder, "<b>levels", ".jsonl"), records.toArray(String[]::new));
    }

    static void open(int width, Object... source) throws Exception {
        Path page = Files.createTempFile(folder, "page", ".html");
        Cli.run(Stream.concat(Stream.of("play", "--output", page), Stream.of(source))
                        .toArray())
                .succeeded();
        assertThat(browser.open(page, width)).isEmpty();
    }

    static void openLevel(int level) throws Exception {
        browser.evaluate("location.hash = " + level);
        awaitLevel(level);
    }

    static void awaitLevel(int level) throws Exception {
        browser.await(atLevel(level));
    }

    static String atLevel(int level) {
        return "document.getElementById('number').textContent === 'Level " + level + "'";
    }

    static void play(String path) throws Exception {
        browser.press(path.replace(" ", "")
                .chars()
                .mapToObj(key -> ARROWS.getOrDefault((char) key, Character.toString(key)))
                .toArray(String[]::new));
    }

    static String text(String id) throws Exception {
        return browser.evaluate("document.getElementById('" + id + "').textContent");
    }

    static Path download(String format) throws Exception {
        browser.press("Escape");
        browser.await("!document.getElementById('sheet').hidden");
        return browser.download(
                "#" + format, Files.createTempDirectory(folder, "saved").resolve("starred." + format));
    }

    /** The id and the path of each record, as {@code solve} finds them. */
    static List<String> solved(Path file, String... options) {
        Path out = file.resolveSibling("out");
        Cli.run(Stream.concat(Stream.of("solve", file, "--output", out), Stream.of(options))
                        .toArray())
                .succeeded();
        return results(out).stream()
                .map(row -> row.getAs("id") + " " + row.getAs("path"))
                .toList();
    }

    static List<Row> results(Path out) {
        return Cli.session()
                .read()
                .parquet(out.resolve("results").toString())
                .orderBy("source_offset")
                .collectAsList();
    }
}
