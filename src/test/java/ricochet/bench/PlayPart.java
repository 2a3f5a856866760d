package ricochet.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import ricochet.core.Board;
import ricochet.core.GoalRule;
import ricochet.core.Solver;
import ricochet.game.solo.SoloGame;
import ricochet.it.Browser;
import ricochet.render.play.PlayPage;
import ricochet.testing.Boards;
import ricochet.testing.Pictures;

/** How long Chromium takes to open a page of 200 levels, from the request until it has loaded and drawn them. */
final class PlayPart implements Part {
    private static final int LEVELS = 200;
    private static final int RUNS = 5;
    private static final String OPENED = "Math.max(performance.getEntriesByType('navigation')[0].loadEventEnd,"
            + " performance.getEntriesByName('first-contentful-paint')[0].startTime)";

    @Override
    public void run(Bench bench) throws Exception {
        measure(Files.createTempDirectory(bench.work, "play"));
    }

    static void measure(Path folder) throws Exception {
        System.out.println("\n| " + LEVELS + " levels of | page | opens in, median of " + RUNS
                + " | slowest |\n|---|--:|--:|--:|");
        try (Browser browser = new Browser(folder)) {
            for (int side : List.of(16, PlayPage.MAX_SIDE)) {
                Path page = Files.writeString(folder.resolve(side + ".html"), page(side));
                double[] millis = new double[RUNS];
                for (int run = 0; run < RUNS; run++) {
                    browser.open(page, 1200);
                    browser.await("performance.getEntriesByName('first-contentful-paint').length > 0");
                    millis[run] = Double.parseDouble(browser.evaluate(OPENED));
                }
                Arrays.sort(millis);
                System.out.printf(
                        Locale.ROOT,
                        "| %1$d×%1$d | %2$,d KB | %3$.0f ms | %4$.0f ms |%n",
                        side,
                        Files.size(page) / 1000,
                        millis[RUNS / 2],
                        millis[RUNS - 1]);
            }
        }
    }

    private static String page(int side) throws IOException {
        SplittableRandom random = new SplittableRandom(side);
        Solver solver = new Solver();
        PlayPage page = new PlayPage("levels", new SoloGame(GoalRule.STOP), LEVELS);
        Stream.generate(() -> Board.of(Boards.random(random, side, side, 0.2)))
                .filter(board -> solver.solve(board).moves() > 0)
                .limit(LEVELS)
                .forEach(board -> page.add(Pictures.of(board.canonicalId(), board)));
        return page.render();
    }
}
