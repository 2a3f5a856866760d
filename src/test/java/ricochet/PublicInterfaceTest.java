package ricochet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import ricochet.cli.Cli;
import ricochet.core.Board;
import ricochet.core.Cell;
import ricochet.core.GoalRule;
import ricochet.core.InvalidBoardException;
import ricochet.core.Ricochet;
import ricochet.core.Solver;
import ricochet.robots.InvalidPositionException;
import ricochet.robots.Position;
import ricochet.robots.PositionSolver;
import ricochet.robots.Side;
import ricochet.testing.Parquet;

/** What the released manual shows keeps working, and may grow: its Java, its command lines, its SQL and its options. */
class PublicInterfaceTest {
    /** An option at the start of its line in the help, with "=" if it takes a value. */
    private static final Pattern FLAG = Pattern.compile("^ {2}(?:(-\\w), | {4})(--[a-z-]+=?)", Pattern.MULTILINE);

    @TempDir
    Path folder;

    @Test
    void theJavaThatTheManualShowsForOneRobot() {
        Solver solver = new Solver(GoalRule.PASS);
        Board board = Board.parse("R../.DG");

        assertThat(Ricochet.minMoves(new String[] {"R..", ".DG"})).isEqualTo(2);
        assertThat(solver.solve(board).path()).isEqualTo("RD");
        assertThat(solver.measure(board).guessBits()).isEqualTo(2.0);
        assertThat(solver.grade(board, "right, down")).hasToString("OPTIMAL");
        assertThatThrownBy(() -> Board.parse("RR")).isInstanceOf(InvalidBoardException.class);
    }

    @Test
    void theJavaThatTheManualShowsForTheFullGame() {
        Position position = Position.builder(3, 4)
                .wall(new Cell(0, 1), Side.RIGHT)
                .obstacle(new Cell(1, 3))
                .build(List.of(new Cell(0, 0), new Cell(2, 3)), new Cell(2, 2));
        PositionSolver solver = new PositionSolver();

        assertThat(solver.solve(position).path()).isEqualTo("0D 0R");
        assertThat(solver.grade(position, "red down, red right")).hasToString("OPTIMAL");
        assertThatThrownBy(() -> Position.builder(3, 4)
                        .target(5)
                        .anyRobot(true)
                        .mustTurn(true)
                        .build(List.of(), new Cell(2, 2)))
                .isInstanceOf(InvalidPositionException.class);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/1.2.0/flags.txt", delimiter = '|')
    void aCommandHasItsReleasedFlags(String command, String flags) {
        String help = Cli.run(command, "--help").succeeded().out();

        assertThat(FLAG.matcher(help).results().flatMap(flag -> Stream.of(flag.group(1), flag.group(2))))
                .contains(flags.split(" "));
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/1.2.0/functions.txt", delimiter = '|')
    void aFunctionGivesItsReleasedTypeAndValue(String call, String type, String value) {
        SparkSession spark = Cli.session().newSession();
        spark.conf().set("spark.sql.catalog.ricochet", "ricochet.sql.RicochetCatalog");

        // A struct may gain fields, so only the released ones are compared.
        String released = DataType.fromDDL(type) instanceof StructType struct
                ? "struct(v." + String.join(", v.", struct.fieldNames()) + ")"
                : "v";
        String sql = "select typeof(%1$s), string(%1$s) from (select ricochet.%2$s v)".formatted(released, call);

        assertThat(spark.sql(sql).first()).isEqualTo(RowFactory.create(type, value));
    }

    @Test
    void theDataSourceReadsWithTheOptionsOfRelease110() throws Exception {
        Path maze = Files.writeString(
                folder.resolve("maze.txt"),
                "{\"name\": \"café\", \"grid\": [\"000\"], \"start\": [0, 0], \"end\": [0, 1], \"a\": 1, \"b\": 2}",
                StandardCharsets.ISO_8859_1);

        Dataset<Row> results = Cli.session()
                .read()
                .format("ricochet")
                .options(Map.of("inputFormat", "jsonl", "encoding", "windows-1252", "symbols", "01RG"))
                .options(Map.of("idField", "name", "boardField", "grid", "robotField", "start", "goalField", "end"))
                .options(Map.of("keep", "a", "keepAs", "b INT", "rename", "a=first"))
                .options(Map.of("goalRule", "pass", "metrics", "true", "noBoard", "true"))
                .load(maze.toString());

        assertThat(results.columns()).doesNotContain("board");
        assertThat(results.select("id", "moves", "optimal_solutions", "first", "b")
                        .first()
                        .mkString(" "))
                .isEqualTo("café 1 1 1 2");
    }

    @Test
    void theDataSourceWritesAndReadsATableWithTheOptionsOfRelease110() {
        SparkSession spark = Cli.session();
        Dataset<Row> position = spark.sql("select 'RG./..H' board");
        position.write().format("ricochet").option("game", "robots").save(folder.toString());

        position.write()
                .format("ricochet")
                .options(Map.of("game", "robots", "maxStates", "1", "maxInvalid", "0", "overwrite", "true"))
                .save(folder.toString());
        Dataset<Row> again = spark.read()
                .format("ricochet")
                .options(Map.of("game", "robots", "table", "parquet.`" + folder + "/results`"))
                .load();

        assertThat(Parquet.column(folder.resolve("results"), "status")).containsExactly("undecided");
        assertThat(again.select("path").first().getString(0)).isEqualTo("1U 0R");
    }
}
