package ricochet.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import ricochet.testing.Boards;

/** The page around the rules: on a phone, its sheet of levels, its saved progress and its downloads. */
class PlayScreensInBrowserIT extends PlayInBrowser {
    /** The key that a page of release 1.1.0 has for {@link Boards#SEVEN_MOVES} with the id "seven". */
    private static final String SEVEN_IN_RELEASE_110 = "ricochet:100ae415-1dbf-3785-bf18-4f623a9f1064";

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
        browser.swipe(browser.middle("#board"), 0, 60);
        browser.swipe(browser.middle("#board"), -60, 10);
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
    void onAPhoneTheControlsAreInViewBesideALargeBoard() throws Exception {
        open(360, file(Collections.nCopies(12, CROWDED).toArray(String[]::new)), "--game", "robots");
        browser.resize(360, 540);
        browser.click("#levels li:last-child a");
        awaitLevel(12);

        assertThat(browser.evaluate("scrollY")).isEqualTo("0");
        assertFitsTheWindow();
        browser.resize(568, 320);
        assertFitsTheWindow();
    }

    private static void assertFitsTheWindow() throws Exception {
        assertThat(browser.evaluate("[...document.querySelectorAll('#player button, #board')].filter(element => {"
                        + " const { right, bottom } = element.getBoundingClientRect();"
                        + " return right > innerWidth || bottom > innerHeight }).length"))
                .isEqualTo("0");
        assertThat(browser.evaluate("document.querySelector('#board .floor').getBoundingClientRect().width"))
                .satisfies(width -> assertThat(Double.parseDouble(width)).isGreaterThan(240));
    }

    @Test
    void aTapRightAfterASwipeIsNotLost() throws Exception {
        open(360, file(Stream.of(Boards.record("seven", Boards.SEVEN_MOVES))));
        openLevel(1);
        Browser.Point board = browser.middle("#board");
        Browser.Point undo = browser.middle("#undo");

        for (int i = 0; i < 3; i++) {
            browser.swipe(board, 0, 160);
            assertThat(text("played")).isEqualTo("1");
            browser.tap(undo);
            browser.evaluate("new Promise(drawn => requestAnimationFrame(drawn))");
            assertThat(text("played")).isEqualTo("0");
        }
    }

    @Test
    void aFingerPicksARobotThatItMissesOnlyWithATapThatDoesNothingElse() throws Exception {
        open(360, file(CROWDED), "--game", "robots");
        openLevel(1);

        browser.swipe(browser.middle("#board .robot.r7").plus(-20, 0), 60, 0);
        assertThat(selectedAndPlayed()).isEqualTo("0 1");
        browser.tap(browser.middle("#board .robot.r0").plus(0, 15));
        assertThat(selectedAndPlayed()).as("a tap on the arrow").isEqualTo("0 2");
        browser.tap(browser.middle("#board .robot.r7").plus(-20, 0));
        assertThat(selectedAndPlayed()).as("robot 0 can go no farther down").isEqualTo("7 2");
        browser.swipe(browser.middle("#board .robot.r6"), -60, 0);
        assertThat(selectedAndPlayed()).isEqualTo("6 3");
    }

    private static String selectedAndPlayed() throws Exception {
        return browser.evaluate("document.querySelector('#board .selected').textContent") + " " + text("played");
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
        assertThat(browser.reload()).isEmpty();
        assertThat(browser.evaluate("[...document.querySelectorAll('li')].filter(card => card.offsetParent).length"))
                .isEqualTo("2");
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
}
