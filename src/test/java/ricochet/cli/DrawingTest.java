package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import ricochet.testing.Boards;
import ricochet.testing.Inputs;
import ricochet.testing.Run;

/** {@code show} and {@code report}. */
class DrawingTest {
    private static final String HOSTILE = "</text><script>alert('x')</script>&\\u001b[2J";
    private static final Map<String, String> NO_SPARK = Map.of("spark.master", "none");

    @TempDir
    static Path folder;

    private static Path in;
    private static Path out;

    @BeforeAll
    static void solve() throws IOException {
        out = folder.resolve("out");
        in = Inputs.write(
                folder.resolve("<img src=x>.jsonl"),
                Boards.record("twin", "RG"),
                Boards.record(HOSTILE, Boards.SEVEN_MOVES),
                Boards.record("twin", Boards.NO_BACKSTOP),
                Boards.record("spiral", Boards.spiral(501)),
                Boards.record("broken", "R<"),
                "<b>title");
        Cli.run("solve", in, "--metrics", "--output", out).succeeded();
    }

    @Test
    void drawsAPathWithoutSpark() {
        assertThat(Cli.runWith(NO_SPARK, "show", "--board", String.join("/", Boards.SEVEN_MOVES))
                        .succeeded()
                        .out())
                .startsWith("""
                        5×7, 7 moves

                          . . . D . . R
                          . D 2 G ← ← 1
                          . 5 + 6 D . D
                          D 4 3 . . D .
                          . . D . . . .

                        path: DLDLURU
                        """)
                .contains("guess_bits: 7.197\n");
    }

    @Test
    void drawsWhereAStuckRobotCanGo() {
        assertThat(Cli.runWith(NO_SPARK, "show", in, "--id", "twin").succeeded().out())
                .contains(
                        "twin: 1×2, 1 move",
                        "  o D o R\n  | . | |\n  o G + o\n  o - o D\n",
                        "No obstacle or edge touches the goal");
    }

    @Test
    void usesColourOnlyOnAScreenWithoutNoColor() {
        assertThat(onScreen(false).out()).contains("\u001b[1;31mR\u001b[0m");
        assertThat(onScreen(true).out()).doesNotContain("\u001b");
    }

    @Test
    void showsTheHardestBoardsAndKeepsIdsText() throws Exception {
        Path svg = folder.resolve("hardest.svg");

        Run run = Cli.run("show", out, "--hardest", 2, "--svg", svg).succeeded();

        assertThat(run.out().lines().filter(line -> line.contains("×")))
                .containsExactly("spiral: 501×501, 501 moves", HOSTILE + ": 5×7, 7 moves");
        Document drawing =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(svg.toFile());
        assertThat(drawing.getElementsByTagName("script").getLength()).isZero();
        assertThat(drawing.getDocumentElement().getTextContent()).contains("2 boards", "501 moves");
        assertThat(drawing.getDocumentElement().getTextContent()).contains(HOSTILE, "DLDLURU");
    }

    @Test
    void showsEveryBoardOfAnId() {
        assertThat(Cli.run("show", out, "--id", "twin").succeeded().out())
                .containsSubsequence("1 move", "(no_backstop)");
        Cli.run("show", out, "--id", "broken").failed(3, "broken: row 1, column 2 is '<'");
        Cli.run("show", out, "--id", "' or '1'='1").failed(2, "has the id '' or '1'='1'");
        Cli.run("show", out).failed(2, "--id ID or --hardest N");
        Cli.run("show", in, "--svg", in).failed(2, "would replace");
    }

    @Test
    void idsMayBeRepeatedAndCutShort() throws IOException {
        Path file = Inputs.write(
                folder.resolve("ids.jsonl"),
                Boards.record("ab", "RG"),
                Boards.record("abc", "R.G"),
                Boards.record("xyz", "R..G"));

        assertThat(headlines(Cli.run("show", file, "--id", "x", "--id", "ab", "--id", "xy")))
                .containsExactly("xyz: 1×4, 1 move", "ab: 1×2, 1 move");
        Cli.run("show", file, "--id", "a").failed(2, "several ids start with it, such as ab, abc");
        assertThat(headlines(Cli.run("show", out, "--id", "</t", "--id", "tw"))).hasSize(3);
        Cli.run("show", out, "--id", "").failed(2, "several ids");
    }

    @Test
    void aPrefixOfManyIdsNamesTheFirstFewInAnyOrderOfTheFile() throws IOException {
        Path file = Inputs.write(
                folder.resolve("many.jsonl"),
                Stream.of("a5", "a9", "a3", "a7", "b", "a3", "a1", "a4", "a")
                        .map(id -> Boards.record(id, "RG"))
                        .toArray(String[]::new));
        Path table = folder.resolve("many");
        Cli.session().read().json(file.toString()).repartition(3).write().parquet(table.toString());

        for (Path input : List.of(file, table.resolve("*.parquet"))) {
            Cli.run("show", input, "--id", "").failed(2, "such as a, a1, a3\n");
            assertThat(headlines(Cli.run("show", input, "--id", "a"))).containsExactly("a: 1×2, 1 move");
        }
    }

    @Test
    void aFolderIsDrawnInOtherSymbolsWithoutItsSolutions() throws IOException {
        Path png = folder.resolve("new/seven.png");
        Path svg = folder.resolve("new/seven.svg");

        Run run = Cli.run("show", out, "--id", "</t", "--symbols", "_#@*", "--no-solution", "--png", png, "--svg", svg);

        assertThat(run.succeeded().out()).contains("  _ _ _ # _ _ @\n  _ # _ * _ _ _\n");
        assertThat(run.out() + Files.readString(svg)).contains("7 moves").doesNotContain("DLDLURU", "←", ">1<");
        assertThat(ImageIO.read(png.toFile()).getWidth()).isGreaterThan(7 * 44);
        Cli.run("show", out, "--id", "twin", "--goal-rule", "pass").failed(2, "--goal-rule is for a FILE");
        Cli.run("show", out, "--id", "twin", "--id-field", "name").failed(2, "--id-field is for a FILE");
    }

    @Test
    void rowsOfATableAreFoundThoughTheyHaveNoOffsets() {
        Path table = folder.resolve("table.parquet");
        Path solved = folder.resolve("table-out");
        Cli.session()
                .sql("select * from values ('a', 'RG'), ('b', 'R./DG'), ('c', 'R./DG'), ('d', 'R.G') as t(id, board)")
                .coalesce(1)
                .write()
                .parquet(table.toString());
        Cli.run("solve", table, "--output", solved).succeeded();

        assertThat(headlines(Cli.run("show", solved, "--hardest", 1)))
                .singleElement()
                .asString()
                .endsWith("2 moves");
        assertThat(headlines(Cli.run("show", table.resolve("*.parquet"), "--id", "d")))
                .containsExactly("d: 1×3, 1 move");
    }

    @Test
    void aFileThatIsNamedAsSomethingElseIsRefused() {
        Cli.run("show", "--board", "RG", "--svg", folder.resolve("x.png")).failed(2, "x.png", "does not end in .svg");
        Cli.run("show", "--board", "RG", "--png", folder.resolve("x.svg")).failed(2, "does not end in .png");
        Cli.run("report", out, "--output", out.resolve("manifest.json")).failed(2, "would replace");
        Cli.run("show", "--board", "RG", "--png", folder.resolve("x.PNG")).succeeded();

        assertThat(folder.resolve("x.svg")).doesNotExist();
    }

    @Test
    void filesAreWrittenThoughTheReaderOfTheOutputHasLeft() throws IOException {
        OutputStream closed = new OutputStream() {
            @Override
            public void write(int b) {
                throw new StandardOutput.Closed();
            }
        };
        Terminal terminal =
                new Terminal(closed, OutputStream.nullOutputStream(), new Terminal.Screens(false, false, false));
        Path svg = folder.resolve("head.svg");

        assertThat(Main.run(terminal, "show", in.toString(), "--id", "twin", "--svg", svg.toString()))
                .isZero();

        assertThat(Files.readString(svg)).contains("1 move", "no_backstop");
    }

    @Test
    void takesTheInputOptionsOfSolveAndPastedLists() throws IOException {
        Path maze = Inputs.write(
                folder.resolve("maze.data"),
                "{'name': 'm', 'maze': [[0,0],[1,0]], 'from': [0,0], 'to': [1,1]}".replace('\'', '"'));
        String options =
                "--input-format jsonl --id-field name --board-field maze --robot-field from --goal-field to --symbols 01RG";

        assertThat(headlines(Cli.run(Stream.concat(Stream.of("show", maze), Stream.of(options.split(" ")))
                        .toArray())))
                .containsExactly("m: 2×2, 2 moves");
        for (String pasted : List.of("['R.', 'DG']", "new String[] {\"R.\", \"DG\"}", "{{'R','.'},{'D','G'}}")) {
            assertThat(headlines(Cli.run("show", "--board", pasted))).containsExactly("2×2, 2 moves");
        }
        Cli.run("show", "--board", "RR").failed(2, "--board: ");
    }

    @Test
    void severalFoldersOfTheFullGameAreShownAndReported() throws IOException {
        Path days = folder.resolve("days");
        Path positions = Inputs.write(
                folder.resolve("positions.jsonl"),
                Boards.record("near", "R..G", "H..."),
                Boards.record("far", "R....", ".....", "..G..", ".....", "H...H"),
                Boards.record("shut", "RDG", "HD."));
        for (String day : List.of("dt=1", "dt=2")) {
            Cli.run("solve", positions, "--game", "robots", "--max-states", 20, "--output", days.resolve(day))
                    .succeeded();
        }
        Path page = folder.resolve("days.html");

        assertThat(headlines(Cli.run("show", days, "--hardest", 1))).containsExactly("near: 2×4, 1 move");
        assertThat(Cli.run("show", positions, "--game", "robots", "--max-states", 20, "--id", "far")
                        .succeeded()
                        .out())
                .contains("far: 5×5, undecided", "R1", "R2", "lower_bound: ");
        Cli.run("report", days, "--output", page).succeeded();
        assertThat(Files.readString(page))
                .containsSubsequence(
                        "in 2 folders",
                        "another robot",
                        "Undecided</dt><dd>2<small>33.3%",
                        "walled_off",
                        "<svg",
                        "Undecided positions",
                        "<svg")
                .containsPattern("At least \\d+ moves")
                .doesNotContain("goal rule", "Orange");
    }

    @Test
    void theReportHasEveryPartAndKeepsUsersTextText() throws IOException {
        assertThat(Cli.run("report", out).succeeded().out()).isEqualTo("Report: " + out.resolve("report.html") + "\n");

        String html = Files.readString(out.resolve("report.html"));
        assertThat(html)
                .containsSubsequence(
                        "Moves to solve",
                        "Difficulty tiers",
                        "501 moves",
                        "overview",
                        "7 moves",
                        "DLDLURU",
                        "no_backstop",
                        "<svg",
                        "Unreachable rate",
                        "bad_json",
                        "bad_symbol")
                .contains("&lt;script&gt;", "&lt;img src", "&lt;b&gt;title")
                .doesNotContain("<script>alert", "<img", "<b>title", "\u001b")
                .hasSizeLessThan(300_000);
    }

    @Test
    void aFolderWithoutBoardsOrSolutionsSaysSo() throws IOException {
        Path bare = folder.resolve("bare");
        Cli.run("solve", Inputs.write(folder.resolve("stuck"), "[\"RDG\"]"), "--no-board", "--output", bare)
                .succeeded();

        Cli.run("show", bare, "--hardest", 1).failed(2, "--no-board");
        assertThat(Cli.run("report", bare).succeeded().err()).contains("--no-board");

        assertThat(Files.readString(bare.resolve("report.html")))
                .contains("No board here can be solved", "walled_off")
                .doesNotContain("<svg");
    }

    @Test
    void aGeneratedFolderIsShownAndReportedToo() throws IOException {
        Path dataset = folder.resolve("dataset");
        Cli.run("generate", "--count", 20, "--moves", "1-10", "--splits", "50/25/25", "--output", dataset)
                .succeeded();

        assertThat(Cli.run("show", dataset, "--hardest", 3)
                        .succeeded()
                        .out()
                        .lines()
                        .filter(line -> line.contains("×")))
                .map(line -> line.substring(line.indexOf(',')))
                .containsExactly(", 10 moves", ", 10 moves", ", 9 moves");
        Cli.run("report", dataset).succeeded();
        assertThat(Files.readString(dataset.resolve("report.html")))
                .contains("Generated boards", "every board here can be solved");
    }

    @Test
    void aNewerFormatIsRefused() throws IOException {
        Path manifest = Inputs.write(folder.resolve("newer/manifest.json"), "{\"format_version\": 2}");

        Cli.run("report", manifest.getParent()).failed(2, "format version 2", "newer Ricochet");
    }

    private static List<String> headlines(Run run) {
        return run.succeeded().out().lines().filter(line -> line.contains("×")).toList();
    }

    private static Run onScreen(boolean noColor) {
        return Cli.runOn(new Terminal.Screens(true, true, noColor), NO_SPARK, "show", "--board", "RG")
                .succeeded();
    }
}
