package ricochet.sql;

import static org.apache.spark.sql.functions.expr;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Collectors;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import ricochet.cli.Cli;

class FunctionsTest {
    private final SparkSession spark = Cli.session().newSession();

    FunctionsTest() {
        spark.conf().set("spark.sql.catalog.ricochet", RicochetCatalog.class.getName());
        spark.conf().set("spark.sql.catalog.brief", RicochetCatalog.class.getName());
        spark.conf().set("spark.sql.catalog.brief.max-states", 1);
        // A range keeps Spark from working the values out on the driver.
        spark.sql("""
                create temporary view boards as
                select array('RG', 'R.\\n.G', 'r . / . g', 'RG.', 'RG\\n.', null)[id] board from range(0, 6, 1, 2)""");
    }

    @Test
    void aCallCanBeGroupedByAndSortedBy() {
        assertThat(rows("""
                select ricochet.moves(board), count(*) from boards group by ricochet.moves(board)
                having ricochet.moves(board) > 0 order by ricochet.moves(board) desc""")).isEqualTo("[2,2] [1,1]");
        assertThat(rows("""
                select ricochet.solve(split(board, '\\n')).status, count(*) from boards
                group by ricochet.solve(split(board, '\\n')).status order by 1""")).isEqualTo("[null,1] [invalid,2] [solved,2] [unreachable,1]");
        assertThat(spark.table("boards")
                        .groupBy(expr("ricochet.moves(board, 'pass')"))
                        .count()
                        .collectAsList())
                .map(Row::toString)
                .containsExactlyInAnyOrder("[1,2]", "[2,2]", "[null,2]");
    }

    @Test
    void generatedCodeCallsThemAndAgreesWithTheInterpreter() {
        String sql =
                "select ricochet.moves(board), ricochet.solve(board).reason, ricochet.grade(board, null) from boards";
        String expected = "[1,null,unreadable] [2,null,unreadable] [2,null,unreadable] [-1,slides_past,unreadable]"
                + " [null,ragged_rows,null] [null,null,null]";

        spark.conf().set("spark.sql.codegen.fallback", false);
        assertThat(spark.sql(sql).queryExecution().executedPlan().toString()).startsWith("*(1) Project");
        assertThat(rows(sql)).isEqualTo(expected);

        spark.conf().set("spark.sql.codegen.wholeStage", false);
        spark.conf().set("spark.sql.codegen.factoryMode", "NO_CODEGEN");
        assertThat(rows(sql)).isEqualTo(expected);
    }

    @Test
    void takesCollatedStrings() {
        assertThat(rows("""
                select ricochet.moves(board collate utf8_lcase), ricochet.moves(array(board collate unicode)),
                       ricochet.grade(board, 'r' collate unicode_ci, 'pass' collate utf8_lcase) from boards limit 1""")).isEqualTo("[1,1,optimal]");
    }

    @Test
    void redrawsABoardAndFindsAnAnswer() {
        assertThat(rows("""
                select ricochet.board('S0/.F', '.0SF'), ricochet.board(array('2 1', '0 3'), '0123'),
                       ricochet.board('RG', '.0SF'), ricochet.board('RG', null),
                       ricochet.answer('So: <answer>down, left</answer>'), ricochet.answer(7), ricochet.answer(null)""")).isEqualTo("[RD\n.G,RD\n.G,null,null,DL,7,null]");
        assertThatThrownBy(() -> rows("select ricochet.board('RG', 'RG')"))
                .hasMessageContaining("board: symbols must be four different characters");
    }

    @Test
    void labelsEveryStop() {
        assertThat(rows("select inline(ricochet.stops(board)) from boards where board = 'R.\\n.G'"))
                .isEqualTo("[0,0,0,2,DR] [0,1,1,1,D] [1,0,1,1,R] [1,1,2,0,]");
        assertThat(
                        rows(
                                "select to_json(ricochet.stops('RG.')[1]), ricochet.stops('RG.', 'pass')[1], ricochet.stops('R.')"))
                .isEqualTo("""
                        [{"row":0,"column":2,"from_start":1,"to_goal":-1,"best_moves":""},[0,1,1,0,],null]""");
        String wholeArrays =
                "select size(reverse(ricochet.stops(board))), ricochet.stops(board) = ricochet.stops('RG'),"
                        + " sort_array(ricochet.stops(board), false)[0], first(ricochet.stops(board))[1]"
                        + " from boards where board = 'R.\\n.G' group by board";
        assertThat(rows(wholeArrays)).isEqualTo("[4,false,[1,1,2,0,],[0,1,1,1,D]]");
    }

    @Test
    void playsTheFullGame() {
        spark.sql("""
                create temporary view positions as select array(
                  '{"height": 2, "width": 3, "robots": [[0, 0], [1, 2]], "goal": [0, 1]}',
                  '{"height": 1, "width": 3, "robots": [[0, 0]], "goal": [0, 1]}',
                  '{"height": 1, "width": 3, "robots": [[0, 5]], "goal": [0, 1]}')[id] p from range(0, 3, 1, 1)""");

        assertThat(rows("""
                select ricochet.robots.moves(p), ricochet.robots.solve(p).path, ricochet.ROBOTS.solve(p).reason,
                       ricochet.robots.grade(p, ricochet.robots.answer('Answer: green up, red right')) from positions"""))
                .isEqualTo("[2,1U 0R,null,optimal] [-1,null,out_of_reach,wrong] [null,null,bad_position,null]");
        assertThat(rows("select brief.robots.moves(p), brief.robots.solve(p).status from positions limit 1"))
                .isEqualTo("[null,undecided]");
    }

    @Test
    void listsItsFunctionsByNamespace() {
        assertThat(new RicochetCatalog().listFunctions(new String[] {"robots"}))
                .extracting(Object::toString)
                .containsExactly("robots.moves", "robots.solve", "robots.grade", "robots.answer");
        assertThatThrownBy(() -> rows("select ricochet.robots.metrics('RG')")).hasMessageContaining("metrics");
        assertThatThrownBy(() -> rows("select ricochet.robots.moves('RG', 'pass')"))
                .hasMessageContaining("expected robots.moves(position)");
    }

    private String rows(String sql) {
        return spark.sql(sql).collectAsList().stream().map(Row::toString).collect(Collectors.joining(" "));
    }
}
