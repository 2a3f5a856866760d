package ricochet.datasource;

import static org.apache.spark.sql.functions.expr;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Observation;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import ricochet.cli.Cli;
import ricochet.support.Failure;
import ricochet.testing.Inputs;
import ricochet.testing.Parquet;

class DataSourceTest {
    private final SparkSession spark = Cli.session();

    @TempDir
    Path folder;

    @Test
    void readingGivesTheRowsThatSolveWrites() throws IOException {
        Path in = Inputs.mixed(folder.resolve("in"), 200);
        Cli.run("solve", in, Inputs.SAMPLE, "--metrics", "--goal-rule", "pass", "--output", folder.resolve("out"))
                .succeeded();
        Dataset<Row> written = spark.read().parquet(folder + "/out/results");

        Dataset<Row> read = reader().option("METRICS", true)
                .option("goalRule", "pass")
                .load(in.toString(), Inputs.SAMPLE.toString());

        assertThat(read.schema()).isEqualTo(written.schema());
        assertThat(read.collectAsList()).hasSize(500).containsExactlyInAnyOrderElementsOf(written.collectAsList());
        assertThat(read.select("tier", "id").collectAsList())
                .containsExactlyInAnyOrderElementsOf(
                        written.select("tier", "id").collectAsList());
        assertThat(read.count()).isEqualTo(500);
    }

    @Test
    void sqlReadsItAsAViewOrATable() {
        spark.sql("create temporary view v using ricochet options (path '" + Inputs.SAMPLE + "', noBoard true)");
        spark.sql("create table t using ricochet options (path '" + Inputs.SAMPLE + "')");
        try {
            assertThat(spark.table("v").columns()).doesNotContain("board");
            assertThat(spark.sql("select count_if(v.moves > 0), max(t.moves) from v join t using (id)")
                            .first())
                    .isEqualTo(RowFactory.create(79L, 11));
        } finally {
            spark.sql("drop view v");
            spark.sql("drop table t");
        }
    }

    @Test
    void onlyTheColumnsOfTheQueryAreScanned() throws IOException {
        Path in = Inputs.write(
                folder.resolve("in"),
                "{\"id\":\"far\",\"height\":16,\"width\":16,\"goal\":[7,7],\"robots\":[[0,0],[0,15],[15,0],[15,15],[0,1],[1,0],[14,15],[15,14]]}");

        Dataset<Row> some = reader().option("game", "robots")
                .option("metrics", true)
                .load(in.toString())
                .select("id", "robots", "height");

        assertThat(some.first()).isEqualTo(RowFactory.create("far", 8, 16));
        assertThat(some.queryExecution().executedPlan().toString())
                .contains("ReadSchema: struct<id:string,height:int,robots:int>");
    }

    @Test
    void writingMakesAWholeFolderAndKeepsTypes() {
        Path out = folder.resolve("out");
        Dataset<Row> frame = spark.sql("""
                select * from values
                  (7L, named_struct('Grid', array('R.', '.G')), 12, array(date'2026-12-01'), 'old'),
                  (8L, named_struct('Grid', array('R', null)), 9, null, null),
                  (null, null, null, null, null) as t(ID, p, level, days, status)""");

        frame.write()
                .format("ricochet")
                .option("boardField", "p.grid")
                .option("keep", "level,days,status")
                .option("rename", "status=was")
                .save(out.toString());

        assertThat(spark.read()
                        .parquet(out + "/results")
                        .orderBy("id")
                        .selectExpr(
                                "id",
                                "moves",
                                "reason",
                                "level",
                                "typeof(days)",
                                "string(days)",
                                "was",
                                "source_file",
                                "source_offset")
                        .collectAsList())
                .containsExactly(
                        RowFactory.create(null, null, "no_board", null, "array<date>", null, null, null, null),
                        RowFactory.create("7", 2, null, 12, "array<date>", "[2026-12-01]", "old", null, null),
                        RowFactory.create("8", null, "no_board", 9, "array<date>", null, null, null, null));
        assertThat(Parquet.column(out.resolve("rejects"), "line")).containsExactly(null, null);
        assertThat(Parquet.column(out.resolve("stats/summary"), "invalid")).containsExactly(2L);
        assertThat(out.resolve("results").toFile().list()).allMatch(name -> name.matches("part-\\d+\\.parquet"));
    }

    @Test
    void theModesKeepWhatTheyMust() {
        String out = folder.resolve("out").toString();
        write("select 'RG' board", "append").save(out);

        write("select 'R.G' board", "ignore").save(out);
        assertThatThrownBy(() -> write("select 'R.G' board", "error").save(out)).hasMessageContaining("is not empty");
        assertThatThrownBy(() -> write("select 'R.G' board", "append").save(out))
                .hasMessageContaining("a folder of its own");
        assertThatThrownBy(() ->
                        write("select 'RG' board where false", "overwrite").save(out))
                .hasMessageContaining("has no records");
        assertThatThrownBy(() -> write("select explode(array('RG', 'x')) board", "overwrite")
                        .option("maxInvalid", 0)
                        .save(out))
                .isInstanceOfSatisfying(
                        Failure.class, failure -> assertThat(failure.exitCode()).isEqualTo(3))
                .hasMessageContaining("1 invalid record of 2");
        assertThatThrownBy(() -> write("select * from parquet.`" + out + "/results`", "overwrite")
                        .save(out))
                .hasMessageContaining("would replace");
        assertThat(Parquet.column(Path.of(out, "results"), "board")).containsExactly("RG");

        write("select 'R.G' board", "overwrite").save(out);
        assertThat(Parquet.column(Path.of(out, "results"), "board")).containsExactly("R.G");
    }

    @Test
    void aFrameThatReadsTheFolderItWouldOverwriteIsRefused() {
        Path out = folder.resolve("my data");
        Cli.run("generate", "--count", 3, "--export", "jsonl", "--output", out).succeeded();
        String boards = out.resolve("boards").toString();
        spark.sql("create temporary view own using ricochet options (path '" + boards + "')");
        Dataset<Row> cached = spark.read().json(boards).cache();
        try {
            for (Dataset<Row> frame : List.of(
                    reader().load(boards).select("board"),
                    reader().load(out.toString()),
                    reader().option("table", "own").load(),
                    spark.table("own"),
                    spark.sql("select (select max(board) from own) board"),
                    cached.select("board"))) {
                assertThatThrownBy(() -> frame.write()
                                .format("ricochet")
                                .mode("overwrite")
                                .save(out.toString()))
                        .hasMessageContainingAll("is read from " + out, "would replace");
            }
            assertThat(spark.table("own").count()).isEqualTo(3);
        } finally {
            cached.unpersist();
            spark.sql("drop view own");
        }
    }

    @Test
    void aViewSeesTheFilesThatAreThereNow() throws IOException {
        Path first = Inputs.write(folder.resolve("in/a"), "{\"id\":\"a\",\"board\":\"RG\"}");
        spark.sql("create temporary view live using ricochet options (path '" + first.getParent() + "')");
        reader().load(first.getParent().toString()).createOrReplaceTempView("loaded");
        try {
            assertThat(spark.sql("select id from live union all select id from loaded")
                            .count())
                    .isEqualTo(2);
            Files.delete(first);
            Inputs.write(folder.resolve("in/b"), "{\"id\":\"b\",\"board\":\"RG\"}");

            for (String view : List.of("live", "loaded")) {
                spark.sql("refresh table " + view);
                assertThat(spark.table(view).select("id").collectAsList()).containsExactly(RowFactory.create("b"));
            }
        } finally {
            spark.sql("drop view live");
            spark.sql("drop view loaded");
        }
    }

    @Test
    void aTablesPropertiesAndANullAreNoOptions() {
        spark.sql("create table described using ricochet options (path '" + Inputs.SAMPLE
                + "', noBoard true) comment 'boards' tblproperties ('team' = 'levels')");
        try {
            spark.sql("alter table described set tblproperties ('keep' = 'forever')");
            assertThat(spark.table("described").columns()).contains("moves").doesNotContain("board", "forever");
        } finally {
            spark.sql("drop table described");
        }
        assertThat(reader().option("keep", (String) null)
                        .option("goalRule", (String) null)
                        .load(Inputs.SAMPLE.toString())
                        .columns())
                .endsWith("source_offset");
    }

    @Test
    void aColumnOfAnyTypeIsNoObstacleUnlessItIsKept() {
        String sql =
                "select 'RG' board, parse_json('{\"a\":1}') v, make_interval(1, 2) i, interval 1 day d, date'0001-01-01' old";
        String out = folder.toString();

        write(sql, "error").option("keep", "v,d,old").save(out);

        assertThat(spark.read()
                        .parquet(out + "/results")
                        .selectExpr("moves", "to_json(v)", "d = interval 1 day", "string(old)")
                        .first())
                .isEqualTo(RowFactory.create(1, "{\"a\":1}", true, "0001-01-01"));
        assertThatThrownBy(() -> write(sql, "overwrite").option("keep", "i").save(out))
                .hasMessageContaining("'i' is of type INTERVAL, which Parquet can't hold");
    }

    @Test
    @Timeout(120)
    void anObservationEndsWithTheWrite() throws InterruptedException {
        Observation seen = new Observation();

        spark.sql("select 'RG' board from range(7)")
                .observe(seen, expr("count(*) n"))
                .write()
                .format("ricochet")
                .save(folder.toString());

        assertThat(seen.getAsJava()).isEqualTo(Map.of("n", 7L));
    }

    @Test
    void ignoreLeavesOtherDataAloneButNotAnUnfinishedFolder() throws IOException {
        Path notes = Inputs.write(folder.resolve("notes.txt"), "mine");

        write("select 'RG' board", "ignore").save(folder.toString());
        assertThat(folder.toFile().list()).containsExactly("notes.txt");

        Files.delete(notes);
        write("select 'RG' board", "ignore").save(folder.toString());
        Files.delete(folder.resolve("manifest.json"));
        assertThatThrownBy(() -> write("select 'RG' board", "ignore").save(folder.toString()))
                .hasMessageContaining("--overwrite");
    }

    @Test
    void aMistakeIsAnExceptionThatNamesIt() {
        String in = Inputs.SAMPLE.toString();

        assertThatThrownBy(() -> reader().option("metric", true).load(in))
                .hasMessageContainingAll("unknown option 'metric'", "goalRule");
        assertThatThrownBy(() -> reader().option("goalRule", "slide").load(in))
                .hasMessageContaining("'stop' or 'pass'");
        assertThatThrownBy(() -> reader().option("maxInvalid", 0).load(in)).hasMessageContaining("is for writing");
        assertThatThrownBy(() -> reader().load(folder + "/gone")).hasMessageContaining("not found");
        assertThatThrownBy(() -> write("select 1 a, 'RG' board", "error")
                        .partitionBy("a")
                        .save(folder + "/out"))
                .hasMessageContaining("partitionBy can't be used");
        assertThatThrownBy(() -> write("select 1 a, 'RG' grid", "error").save(folder + "/out"))
                .hasMessageContaining("no column 'board'; its columns are a, grid");
    }

    private DataFrameReader reader() {
        return spark.read().format("ricochet");
    }

    private org.apache.spark.sql.DataFrameWriter<Row> write(String sql, String mode) {
        return spark.sql(sql).write().format("ricochet").mode(mode);
    }
}
