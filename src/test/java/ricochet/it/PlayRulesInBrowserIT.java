package ricochet.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.cli.Cli;
import ricochet.core.Board;
import ricochet.core.Cell;
import ricochet.core.GoalRule;
import ricochet.core.Solution;
import ricochet.core.Solver;
import ricochet.support.Json;
import ricochet.testing.Boards;
import ricochet.testing.Inputs;
import ricochet.testing.SlideCase;

/** Plays the page as a person would, so that its rules can't drift from the solvers'. */
class PlayRulesInBrowserIT extends PlayInBrowser {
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
                                Stream.of("generate", "--count", 10, "--moves", "1-10", "--output", dataset),
                                Stream.of(options.split(" ")))
                        .toArray())
                .succeeded();
        Map<String, String> paths = new HashMap<>();
        results(dataset).forEach(row -> paths.put(row.getAs("id"), row.getAs("path")));
        open(1200, dataset);

        browser.press("ArrowRight", "Enter");
        for (int level = 1; level <= 10; level++) {
            awaitLevel(level);
            browser.press("h");
            assertThat(text("message")).contains("The goal is " + level + " move");
            play(paths.remove(text("name")));
            assertThat(text("message"))
                    .startsWith("Solved in " + level + " move")
                    .endsWith("the fewest!");
            browser.press("Enter");
        }

        browser.await("!document.getElementById('sheet').hidden");
        assertThat(text("solved")).isEqualTo("10 of 10 solved");
    }

    @Test
    void slidesEndWhereTheCasesSay() throws Exception {
        open(1200, Inputs.SAMPLE);

        for (String line : Files.readAllLines(SlideCase.FILE)) {
            String ends = browser.evaluate("""
                    (({position, goal_rule, move}) => {
                      const puzzle = new Puzzle(position, goal_rule);
                      const robot = Number(move[0]);
                      const after = puzzle.play(puzzle.start, {robot, direction: move[1]}) ?? puzzle.start;
                      return JSON.stringify(puzzle.cell(after.cells[robot]));
                    })""" + "(" + line + ")");
            assertThat(ends)
                    .as(line)
                    .isEqualTo(Json.readObject(line).get("ends").toString());
        }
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
    void theTargetAndTheRuleOfOneTurnArePlayedKeptApartAndDownloaded() throws Exception {
        String position = "{'height': 3, 'width': 3, 'robots': [[1, 1], [0, 0]], 'goal': [0, 2], 'target': 1, ";
        open(
                360,
                file(position + "'id': 'straight'}", position + "'id': 'turning', 'must_turn': true}"),
                "--game",
                "robots");
        browser.press("ArrowRight", "s", "ArrowRight", "s", "Enter");
        awaitLevel(2);

        assertThat(text("message"))
                .isEqualTo("Bring robot 1 to rest on the flag. It must turn: move along a row and along a column."
                        + " No robot may slide straight back.");
        assertThat(browser.evaluate("document.querySelector('#board .goal').matches('.r1')"))
                .isEqualTo("true");
        play("R");
        assertThat(text("message"))
                .isEqualTo("Robot 1 is on the flag, but has not turned yet: it must also move along a column.");
        browser.press("h");
        assertThat(text("message")).endsWith("The goal is 3 moves away.");
        play("D DU");
        assertThat(text("message")).isEqualTo("Robot 1 may not slide straight back until another robot has moved.");
        play("0L 1U");
        assertThat(text("message")).isEqualTo("Solved in 4 moves. It can be done in 3.");
        browser.press("p");
        awaitLevel(1);
        assertThat(text("best")).isEqualTo("–");
        play("0U 0R");
        assertThat(text("message")).as("another robot is on the flag").startsWith("Bring robot 1");
        play("0D 1R");
        assertThat(text("message")).isEqualTo("Solved in 4 moves. It can be done in 1.");

        assertThat(solved(download("jsonl"), "--game", "robots"))
                .satisfiesExactly(
                        straight -> assertThat(straight).isEqualTo("straight 1R"),
                        turning -> assertThat(turning).matches("turning( 1[DLRU]){3}"));
    }

    @Test
    void aHintSaysHowFarToUndoWhereTheGoalIsTooFarToSearch() throws Exception {
        open(1200, file(CROWDED), "--game", "robots");
        openLevel(1);

        play("7U 7L");
        browser.press("h");
        assertThat(text("message")).isEqualTo("Undo 2 moves to get back to where there is a hint to give.");

        // Robot 0 comes within two moves of the goal, and then strays from it.
        play("0R 0D 0L 0R 0D");
        browser.press("h");
        assertThat(text("message")).isEqualTo("Undo 1 move to get back to where there is a hint to give.");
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
}
