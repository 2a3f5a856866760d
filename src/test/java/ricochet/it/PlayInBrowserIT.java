package ricochet.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.cli.Cli;
import ricochet.core.Board;
import ricochet.core.Cell;
import ricochet.core.GoalRule;
import ricochet.core.Solution;
import ricochet.core.Solver;
import ricochet.testing.Boards;
import ricochet.testing.Inputs;

/** Plays the page as a person would, so that its rules can't drift from the solvers'. */
@Tag("installed")
class PlayInBrowserIT {
    private static final Map<Character, String> ARROWS =
            Map.of('D', "ArrowDown", 'L', "ArrowLeft", 'R', "ArrowRight", 'U', "ArrowUp");

    /** Eight robots on the largest board that takes so many. Robot 0 has five moves to go. */
    private static final String CROWDED = "{'height': 16, 'width': 16, 'goal': [9, 7],"
            + " 'robots': [[0, 0], [15, 1], [15, 2], [14, 3], [13, 1], [12, 2], [11, 15], [13, 12]],"
            + " 'walls': [[0, 10, 'R'], [3, 10, 'D'], [3, 4, 'L'], [9, 4, 'D'], [9, 7, 'R']]}";

    /** The key that a page of release 1.1.0 has for {@link Boards#SEVEN_MOVES} with the id "seven". */
    private static final String SEVEN_IN_RELEASE_110 = "ricochet:100ae415-1dbf-3785-bf18-4f623a9f1064";

    @TempDir
    static Path folder;

    private static Browser browser;

    @BeforeAll
    static void start() throws Exception {
        browser = new Browser(folder);
    }

    @AfterAll
    static void stop() {
        browser.close();
    }

    @AfterEach
    void nothingWasLoggedOrFetchedAndAllTextIsReadable() throws Exception {
        browser.evaluate("localStorage.clear()");
        assertThat(browser.complaints()).isEmpty();
        assertThat(Contrast.faintTexts(browser)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--goal-rule stop --size 6-12x6-12",
                "--goal-rule pass --size 6-12x6-12",
                "--game robots --size 8-10x8-10"
            })
    void everyGeneratedLevelIsPlayedToItsEndByTheSolversPath(String options) throws Exception {
        Path dataset = Files.createTempDirectory(folder, "dataset");
        Cli.run(Stream.concat(
                                Stream.of("generate", "--count", 20, "--moves", "1-10", "--output", dataset),
                                Stream.of(options.split(" ")))
                        .toArray())
                .succeeded();
        Map<String, String> paths = new HashMap<>();
        results(dataset).forEach(row -> paths.put(row.getAs("id"), row.getAs("path")));
        open(1200, dataset);

        browser.press("ArrowRight", "Enter");
        for (int level = 1; level <= 20; level++) {
            awaitLevel(level);
            int moves = (level + 1) / 2;
            browser.press("h");
            assertThat(text("message")).contains("The goal is " + moves + " move");
            play(paths.remove(text("name")));
            assertThat(text("message"))
                    .startsWith("Solved in " + moves + " move")
                    .endsWith("the fewest!");
            browser.press("Enter");
        }

        browser.await("!document.getElementById('sheet').hidden");
        assertThat(text("solved")).isEqualTo("20 of 20 solved");
    }

    @Test
    void hintsAndWarningsAgreeWithTheSolverAllAlongRandomWalks() throws Exception {
        SplittableRandom random = new SplittableRandom(1);
        Set<Boolean> reachable = new HashSet<>();
        for (GoalRule rule : GoalRule.values()) {
            Solver solver = new Solver(rule);
            List<Board> boards = Stream.generate(() -> Board.of(Boards.random(random, 7, 9, 0.2)))
                    .filter(board -> solver.solve(board).moves() > 3)
                    .limit(8)
                    .toList();
            open(
                    1200,
                    file(boards.stream()
                            .map(board -> Boards.record(
                                    "" + boards.indexOf(board), board.toString().split("\n")))),
                    "--goal-rule",
                    rule.code());
            for (int level = 1; level <= boards.size(); level++) {
                openLevel(level);
                Board board = boards.get(Integer.parseInt(text("name")));
                for (int step = 0; step < 10; step++) {
                    char direction = "DLRU".charAt(random.nextInt(4));
                    Cell stop = solver.slide(board, board.robot(), direction);
                    if (!stop.equals(board.goal()) && !stop.equals(board.robot())) {
                        board = withRobotAt(stop, board);
                        play("" + direction);
                        reachable.add(checkAdvice(solver.solve(board)));
                    }
                }
            }
        }
        assertThat(reachable).containsExactlyInAnyOrder(true, false);
    }

    private static boolean checkAdvice(Solution solution) throws Exception {
        String path = solution.path();
        assertThat(text("message").contains("can no longer be reached")).isEqualTo(path == null);
        browser.press("h");
        assertThat(text("message"))
                .startsWith(
                        path == null
                                ? "Undo "
                                : "Go "
                                        + ARROWS.get(path.charAt(0))
                                                .substring(5)
                                                .toLowerCase(Locale.ROOT) + ". The goal is " + path.length() + " move");
        return path != null;
    }

    private static Board withRobotAt(Cell cell, Board board) {
        char[] text = board.toString().replace('R', '.').toCharArray();
        text[cell.row() * (board.width() + 1) + cell.column()] = 'R';
        return Board.parse(new String(text));
    }

    @Test
    void undoRestartClicksAndSwipesWorkOnAPhoneAndSurviveAReload() throws Exception {
        open(360, file(Stream.of(Boards.record("seven", Boards.SEVEN_MOVES))));
        browser.click("#levels a");
        awaitLevel(1);

        play("UDLD");
        assertThat(text("played")).as("a slide that goes nowhere is no move").isEqualTo("3");
        browser.press("z");
        assertThat(browser.reload()).isEmpty();
        assertThat(text("played")).isEqualTo("2");
        browser.click("#hint");
        assertThat(text("message")).isEqualTo("Go down. The goal is 5 moves away.");
        browser.swipe("#board", 0, 60);
        browser.swipe("#board", -60, 10);
        play("UR");
        browser.click("#board .goal");
        assertThat(text("message")).startsWith("Solved in 7 moves");
        assertThat(browser.evaluate("document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo("true");

        browser.click("#restart");
        play("DUDLDLURU");
        assertThat(text("message")).isEqualTo("Solved in 9 moves. It can be done in 7.");
        assertThat(browser.reload()).isEmpty();
        assertThat(List.of(text("played"), text("best"))).containsExactly("0", "7");
    }

    @Test
    void inTheFullGameRobotsArePickedAndHintsSearchOffTheStoredSolution() throws Exception {
        String helped = "{'id': 'helped', 'board': ['R.G.', 'DDDH']}";
        String any = "{'id': 'any', 'board': ['R..G', '...H'], 'walls': [[0, 1, 'R']], 'any_robot': true}";
        open(1200, file(helped, any), "--game", "robots");
        browser.press("ArrowRight", "s", "ArrowRight", "s", "Enter");
        awaitLevel(2);

        play("0R");
        browser.press("h");
        assertThat(text("message")).isEqualTo("Move robot 0 left. The goal is 3 moves away.");
        browser.press("z", "h");
        assertThat(text("message")).startsWith("Move robot 1 up.");
        play("U");
        browser.click("#board .robot.r0");
        play("R");
        assertThat(text("message")).startsWith("Solved in 2 moves");
        browser.press("p");
        awaitLevel(1);
        play("1U");
        assertThat(text("message")).startsWith("Solved in 1 move.");

        assertThat(solved(download("jsonl"), "--game", "robots")).containsExactly("any 1U", "helped 1U 0R");
    }

    @Test
    void aHintSaysHowFarToUndoWhereTheGoalIsTooFarToSearch() throws Exception {
        open(1200, file(CROWDED), "--game", "robots");
        openLevel(1);

        play("7U 7L");
        browser.press("h");

        assertThat(text("message")).isEqualTo("Undo 2 moves to get back to the stored solution.");
    }

    @Test
    void aSlideAcrossTheGoalIsPointedOut() throws Exception {
        open(1200, file("['R.G..', '.....', '...D.']"));
        openLevel(1);

        play("R");
        assertThat(text("message")).startsWith("The robot slid across the flag without stopping.");
        play("D");
        assertThat(text("message")).isEqualTo("Bring the robot to rest on the flag.");
    }

    @Test
    void onAPhoneTheControlsAreInViewAndAFingerPicksASmallRobot() throws Exception {
        open(360, file(Collections.nCopies(12, CROWDED).toArray(String[]::new)), "--game", "robots");
        browser.resize(360, 540);
        browser.click("#levels li:last-child a");
        awaitLevel(12);

        assertThat(browser.evaluate("scrollY")).isEqualTo("0");
        assertThat(browser.evaluate("[...document.querySelectorAll('#player button, #board')].filter(element => {"
                        + " const { right, bottom } = element.getBoundingClientRect();"
                        + " return right > innerWidth || bottom > innerHeight }).length"))
                .isEqualTo("0");
        browser.tap("#board .robot.r7", -20, 0);
        assertThat(browser.evaluate("document.querySelector('#board .selected').textContent"))
                .isEqualTo("7");
        assertThat(text("played")).isEqualTo("0");
    }

    @Test
    void theSecondHalfOfADoubleTapDoesNothing() throws Exception {
        open(360, file("['R..', '...', '..G']", "['...', '.R.', '..G']"));

        browser.doubleTap("#levels a", atLevel(1));
        assertThat(text("played")).isEqualTo("0");
        play("RD");
        browser.doubleTap("#onward", atLevel(2));
        assertThat(text("message")).isEqualTo("Bring the robot to rest on the flag.");
    }

    @Test
    void nextAndPreviousKeepToTheStarredLevelsWhileOnlyThoseAreShown() throws Exception {
        open(1200, file("['RG']", "['R.G']", "['R..G']", "['R...G']"));
        browser.press("ArrowRight", "s", "ArrowRight", "ArrowRight", "s");
        browser.click("#only-starred");
        openLevel(1);

        browser.press("n");
        awaitLevel(3);
        assertThat(text("onward")).isEqualTo("All levels");
        browser.press("p");
        awaitLevel(1);
    }

    @Test
    void progressOfRelease110IsTakenOverOnceAndThenFollowsTheBoardAndTheRule() throws Exception {
        open(1200, file(Stream.of(Boards.record("seven", Boards.SEVEN_MOVES))));
        browser.evaluate("localStorage['" + SEVEN_IN_RELEASE_110
                + "'] = JSON.stringify({starred: true, best: 9, path: '0D 0L'})");
        assertThat(browser.reload()).isEmpty();
        assertThat(text("stars")).isEqualTo("1");
        browser.press("ArrowRight", "s");
        assertThat(browser.reload()).isEmpty();
        assertThat(text("stars")).isEqualTo("0");

        Path renamed = file(Stream.of(Boards.record("renamed", Boards.SEVEN_MOVES)));
        open(1200, renamed);
        openLevel(1);
        assertThat(List.of(text("played"), text("best"))).containsExactly("2", "9");
        open(1200, renamed, "--goal-rule", "pass");
        assertThat(text("solved")).isEqualTo("0 of 1 solved");
    }

    @Test
    void aTabShowsWhatAnotherHasPlayed() throws Exception {
        Path levels = file(Stream.of(Boards.record("seven", Boards.SEVEN_MOVES)));
        open(1200, levels);
        openLevel(1);

        String first = browser.newTab();
        open(1200, levels);
        openLevel(1);
        play("DLs");
        browser.returnTo(first);

        browser.await("document.getElementById('star').ariaPressed === 'true'");
        assertThat(text("played")).isEqualTo("2");
    }

    @Test
    void theSheetDrawsOnlyTheBoardsNearTheScreenAndKeepsItsHeight() throws Exception {
        open(360, file(Collections.nCopies(200, "['RG']").toArray(String[]::new)));

        browser.await("document.querySelector('#levels li:first-child .board') !== null");
        String height = browser.evaluate("document.documentElement.scrollHeight");
        browser.evaluate("document.querySelector('#levels li:last-child').scrollIntoView()");
        browser.await("document.querySelector('#levels li:last-child .board') !== null");
        assertThat(Integer.parseInt(browser.evaluate("document.querySelectorAll('#levels .board').length")))
                .isLessThan(50);
        assertThat(browser.evaluate("document.documentElement.scrollHeight")).isEqualTo(height);
    }

    @Test
    void starredLevelsDownloadInOrderAndIdsStayText() throws Exception {
        String hostile = "</script><img src=x onerror=console.error(1)>'&amp;{{id}}😀" + "long".repeat(50);
        open(
                360,
                file(Stream.of(
                        Boards.record(hostile, Boards.SEVEN_MOVES),
                        Boards.record("two", "R.", "DG"),
                        Boards.record("a\\nRG", "G.R"))));

        browser.click("#levels li:nth-child(3) button");
        browser.click("#levels li:nth-child(1) button");
        assertThat(browser.reload()).isEmpty();

        assertThat(browser.evaluate("document.querySelector('#levels li:nth-child(3) bdi').textContent"))
                .isEqualTo(hostile);
        assertThat(browser.evaluate("document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo("true");
        assertThat(solved(download("jsonl"))).containsExactly("a\nRG L", hostile + " DLDLURU");
        assertThat(solved(download("txt"))).containsExactly("a RG L", hostile + " DLDLURU");
    }

    @Test
    void starredLevelsDownloadInTheSymbolsThatWereGiven() throws Exception {
        open(1200, file("{'id': 'a', 'board': ['S.', '0F']}"), "--symbols", ".0SF");
        browser.press("ArrowRight", "s");

        assertThat(download("txt")).hasContent("; a\nS.\n0F\n\n");
        assertThat(solved(download("jsonl"), "--symbols", ".0SF")).containsExactly("a RD");
    }

    /** Takes records with single quotes for double ones. */
    private static Path file(String... records) throws IOException {
        return file(Stream.of(records).map(record -> record.replace('\'', '"')));
    }

    private static Path file(Stream<String> records) throws IOException {
        return Inputs.write(Files.createTempFile(folder, "<b>levels", ".jsonl"), records.toArray(String[]::new));
    }

    private static void open(int width, Object... source) throws Exception {
        Path page = Files.createTempFile(folder, "page", ".html");
        Cli.run(Stream.concat(Stream.of("play", "--output", page), Stream.of(source))
                        .toArray())
                .succeeded();
        assertThat(browser.open(page, width)).isEmpty();
    }

    private static void openLevel(int level) throws Exception {
        browser.evaluate("location.hash = " + level);
        awaitLevel(level);
    }

    private static void awaitLevel(int level) throws Exception {
        browser.await(atLevel(level));
    }

    private static String atLevel(int level) {
        return "document.getElementById('number').textContent === 'Level " + level + "'";
    }

    private static void play(String path) throws Exception {
        for (char key : path.replace(" ", "").toCharArray()) {
            browser.press(ARROWS.getOrDefault(key, String.valueOf(key)));
        }
    }

    private static String text(String id) throws Exception {
        return browser.evaluate("document.getElementById('" + id + "').textContent");
    }

    private static Path download(String format) throws Exception {
        browser.press("Escape");
        browser.await("!document.getElementById('sheet').hidden");
        return browser.download(
                "#" + format, Files.createTempDirectory(folder, "saved").resolve("starred." + format));
    }

    /** The id and the path of each record, as {@code solve} finds them. */
    private static List<String> solved(Path file, String... options) {
        Path out = file.resolveSibling("out");
        Cli.run(Stream.concat(Stream.of("solve", file, "--output", out), Stream.of(options))
                        .toArray())
                .succeeded();
        return results(out).stream()
                .map(row -> row.getAs("id") + " " + row.getAs("path"))
                .toList();
    }

    private static List<Row> results(Path out) {
        return Cli.session()
                .read()
                .parquet(out.resolve("results").toString())
                .orderBy("source_offset")
                .collectAsList();
    }
}
