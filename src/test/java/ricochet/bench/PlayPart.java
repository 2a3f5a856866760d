package ricochet.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import ricochet.core.Board;
import ricochet.core.GoalRule;
import ricochet.core.Solver;
import ricochet.core.Symbols;
import ricochet.game.solo.SoloGame;
import ricochet.it.Browser;
import ricochet.render.play.PlayPage;
import ricochet.testing.Boards;
import ricochet.testing.Pictures;

/** How long Chromium takes to open a page of levels, from the request until it has drawn those in view. */
final class PlayPart implements Part {
    private static final int RUNS = 5;

    /** Runs before the page's own scripts, and notes the time just after the first frame that shows a board. */
    private static final String STOPWATCH = """
            window.opened = new Promise(function look(done) {
              requestAnimationFrame(() => document.querySelector('#levels .board')
                  ? setTimeout(() => done(performance.now())) : look(done));
            })""";

    @Override
    public void run(Bench bench) throws Exception {
        // Chromium makes a socket in its folder, and the path of a socket must be short.
        Path folder = Files.createTempDirectory("play");
        try {
            measure(folder);
        } finally {
            FileUtils.deleteQuietly(folder.toFile());
        }
    }

    static void measure(Path folder) throws Exception {
        System.out.println(
                "\n| levels | of | page | opens in, median of " + RUNS + " | slowest |\n|--:|---|--:|--:|--:|");
        try (Browser browser = new Browser(folder)) {
            browser.beforeEachPage(STOPWATCH);
            for (int levels : List.of(200, 2000)) {
                for (int side : List.of(16, PlayPage.MAX_SIDE)) {
                    Path page = Files.writeString(folder.resolve(levels + "-" + side + ".html"), page(levels, side));
                    double[] millis = timesToOpen(page, browser);
                    System.out.printf(
                            Locale.ROOT,
                            "| %1$,d | %2$d×%2$d | %3$,d KB | %4$,.0f ms | %5$,.0f ms |%n",
                            levels,
                            side,
                            Files.size(page) / 1000,
                            millis[RUNS / 2],
                            millis[RUNS - 1]);
                }
            }
        }
    }

    /** In milliseconds, the shortest first. */
    private static double[] timesToOpen(Path page, Browser browser) throws Exception {
        double[] millis = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            browser.open(page, 1200);
            millis[run] = Double.parseDouble(browser.evaluate("window.opened"));
        }
        Arrays.sort(millis);
        return millis;
    }

    private static String page(int levels, int side) throws IOException {
        SplittableRandom random = new SplittableRandom(side);
        Solver solver = new Solver();
        PlayPage page = new PlayPage("levels", new SoloGame(GoalRule.STOP, null, null), Symbols.STANDARD, levels);
        Stream.generate(() -> Board.of(Boards.random(random, side, side, 0.2)))
                .filter(board -> solver.solve(board).moves() > 0)
                .limit(levels)
                .forEach(board -> page.add(Pictures.of(board.canonicalId(), board)));
        return page.render();
    }
}
