package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.core.Cell;
import ricochet.core.Status;
import ricochet.game.full.FullGame;
import ricochet.game.full.PositionReader;
import ricochet.render.board.Picture;
import ricochet.result.DisplayRow;
import ricochet.robots.Position;
import ricochet.robots.PositionSolver;
import ricochet.testing.Inputs;
import ricochet.testing.Parquet;
import ricochet.testing.Run;

/** The target and the rule of one turn, through every command. */
class BoxedGameTest {
    /** Robot 1 is one slide from the goal, but to turn it must first go down, wait for robot 0 and come back. */
    private static final String IN_LINE = """
            "board": ["H.G", ".DD", "D.R"]""";

    @TempDir
    Path folder;

    @Test
    void theOptionSetsTheRuleOnlyWhereAPositionDoesNotStateIt() throws IOException {
        Path in = Inputs.write(
                folder.resolve("in.jsonl"),
                "{\"id\": \"a\", \"target\": 1, " + IN_LINE + "}",
                "{\"id\": \"b\", \"target\": \"Green\", \"must_turn\": false, " + IN_LINE + "}",
                "{\"id\": \"c\", \"any_robot\": true, " + IN_LINE + "}",
                "{\"id\": \"d\", \"target\": \"blue\", " + IN_LINE + "}");
        Path out = folder.resolve("out");
        Path again = folder.resolve("again");

        Cli.run("solve", in, "--game", "robots", "--must-turn", "--metrics", "--output", out)
                .succeeded();
        Run second = Cli.run("solve", out, "--game", "robots", "--metrics", "--output", again)
                .succeeded();

        for (Path solved : List.of(out, again)) {
            assertThat(Parquet.rows(solved.resolve("results")))
                    .map(row -> row.get("id") + " " + row.get("path") + " " + row.get("solo_moves"))
                    .containsExactlyInAnyOrder("a 1D 0L 1U 1R -1", "b 1R 1", "c 1D 0L 1U 1R -1", "d null null");
        }
        assertThat(second.err()).doesNotContain("nothing reads");
        assertThat(Files.readString(out.resolve("manifest.json"))).containsPattern("\"must_turn\" ?: true");
        Cli.run("solve", in, "--must-turn", "--output", folder.resolve("solo"))
                .failed(2, "--must-turn is for --game robots");
    }

    @Test
    void theDataSourceTakesTheFieldsAndTheOption() throws IOException {
        Path in = Inputs.write(folder.resolve("in.csv"), "board,target", "H.G/.DD/D.R,green");

        String path = Cli.session()
                .read()
                .format("ricochet")
                .option("game", "robots")
                .option("mustTurn", true)
                .load(in.toString())
                .first()
                .getAs("path");

        assertThat(path).isEqualTo("1D 0L 1U 1R");
    }

    @Test
    void promptsStateTheRulesAndGradingHoldsRepliesToThem() throws IOException {
        Path in = Inputs.write(
                folder.resolve("in.jsonl"), "{\"id\": 1, \"target\": 1, \"must_turn\": true, " + IN_LINE + "}");
        Path out = folder.resolve("out");
        Path prompts = folder.resolve("prompts");
        Path replies = Inputs.write(folder.resolve("replies.jsonl"), """
                {"id": 1, "reply": ["1D 1U 1R", "green down, red left, green up, right", "1D 1U 0L 1U 1R"]}""");
        Cli.run("solve", in, "--game", "robots", "--output", out).succeeded();

        Cli.run("prompts", out, "--output", prompts).succeeded();

        Row row = Cli.session()
                .read()
                .parquet(prompts.resolve("data/train").toString())
                .selectExpr("prompt[0].content", "completion[0].content")
                .first();
        assertThat(row.getString(0))
                .contains(
                        "when robot 1 rests on the goal",
                        "That robot must have turned",
                        "No robot may slide straight back");
        assertThat(row.getString(1))
                .contains("Robot 1 has moved along a row and along a column", "<answer>1D 0L 1U 1R</answer>");
        assertThat(Cli.run("grade", out, replies, "--json").succeeded().out())
                .containsPattern("\"optimal\": ?1, ?\"valid\": ?1, ?\"wrong\": ?1");
    }

    @Test
    void showNamesTheRulesAndNumbersTheAxes() throws IOException {
        Path svg = folder.resolve("a.svg");

        Run run = Cli.run(
                "show",
                "--game",
                "robots",
                "--must-turn",
                "--axes",
                "--no-solution",
                "--svg",
                svg,
                "--board",
                "{\"target\": 1, " + IN_LINE + "}");

        assertThat(run.succeeded().out()).startsWith("""
                3×3, target 1, must turn, 4 moves

                    0   1   2
                  ┌───────────┐
                0 │R1   .   G │
                  │           │
                1 │ .   D   D │
                """);
        // Two numbers on the axes, and one robot.
        assertThat(Files.readString(svg).split(">1</text>", -1)).hasSize(4);
        assertThat(Cli.run("show", "--axes", "--no-solution", "--board", "R.........G/...........")
                        .succeeded()
                        .out())
                .contains("""
                            0  1  2  3  4  5  6  7  8  9 10
                        0   R  .  .  .  .  .  .  .  .  .  G
                        1   .  .  .  .  .  .  .  .  .  .  .
                        """);
    }

    @Test
    void aStoredPathThatSlidesStraightBackIsDrawnAsItWasFound() {
        String board = "{\"target\": 1, \"must_turn\": true, " + IN_LINE + "}";
        DisplayRow stored = new DisplayRow("a", Status.SOLVED, null, board, 3, 3, "1D 1U 1R", null, null, null, null);

        assertThat(new FullGame(PositionSolver.DEFAULT_MAX_STATES, false)
                        .draw(stored)
                        .trail()
                        .slides())
                .map(Picture.Slide::to)
                .containsExactly(new Cell(1, 0), new Cell(0, 0), new Cell(0, 2));
    }

    @Test
    void generatedPositionsTakeTheirMovesUnderTheRule() throws IOException {
        Path out = folder.resolve("out");
        List<Object> generate = List.of(
                "generate",
                "--game",
                "robots",
                "--must-turn",
                "--size",
                "6x6",
                "--robots",
                2,
                "--count",
                12,
                "--output",
                out);

        run(generate, "--moves", "1-4").failed(3, "one move makes no turn");
        run(generate, "--moves", "2-5", "--minimal", "--overwrite").succeeded();

        assertThat(Parquet.rows(out.resolve("results"))).hasSize(12).allSatisfy(row -> {
            Position position = PositionReader.parse((String) row.get("board"));
            assertThat(position.mustTurn()).isTrue();
            assertThat(new PositionSolver().solve(position).moves()).isEqualTo(row.get("moves"));
        });
        assertThat(Files.readString(out.resolve("README.md")))
                .contains("--must-turn", "both along a row and along a column");
    }

    @Test
    void oneWarningNamesTheFieldsThatNothingReads() throws IOException {
        Path in = Inputs.write(folder.resolve("in.jsonl"), """
                {"meta": {"name": "a"}, "Board": "R.G", "target_robot": 1, "anyRobot": true, "level": 3, "moves": 1, "split": "x"}""");
        Path csv = Inputs.write(folder.resolve("in.csv"), "board,barriers", "R.G,[]");
        List<Object> solve = List.of("solve", "--game", "robots", "--overwrite", "--output", folder.resolve("out"));

        assertThat(run(solve, in, "--id-field", "meta.name", "--keep-as", "level INT")
                        .succeeded()
                        .err())
                .containsOnlyOnce("nothing reads")
                .contains("nothing reads 'target_robot', 'anyRobot' (see the first record of ");
        assertThat(Cli.run("show", "--game", "robots", "--board", "{'board': 'R.G', 'wall': []}")
                        .succeeded()
                        .err())
                .contains("nothing reads 'wall' (see --board)");
        assertThat(run(solve, csv).succeeded().err()).contains("nothing reads 'barriers' (");
        assertThat(Cli.run("show", csv, "--game", "robots").succeeded().err()).contains("nothing reads 'barriers' (");
    }

    @Test
    void theSummarySaysHowToGoOnWithUndecidedRows() throws IOException {
        Path in = Inputs.write(folder.resolve("two words.txt"), "R...H", ".....", "..G..", ".....", "H...H");
        Path out = folder.resolve("out");

        Run first = Cli.run("solve", in, "--game", "robots", "--max-states", 5, "--output", out)
                .succeeded();
        Run second = Cli.run(
                        "solve", "--max-states", 10_000_000, "--overwrite", in, "--game", "robots", "--output", out)
                .succeeded();

        assertThat(first.out())
                .contains("The search used up --max-states on 1 position.")
                .contains("Solve again with --max-states 10000000, which needs --driver-memory 2g");
        assertThat(second.out()).doesNotContain("--max-states");
    }

    private static Run run(List<Object> start, Object... more) {
        return Cli.run(Stream.concat(start.stream(), Stream.of(more)).toArray());
    }
}
