package ricochet.datasource;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.spark.SparkException;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.cli.Cli;
import ricochet.testing.Inputs;
import ricochet.testing.Parquet;

class StoredViewTest {
    @TempDir
    Path folder;

    private final SparkSession spark = Cli.session().newSession();

    @BeforeEach
    void solveTwoDays() throws IOException {
        addDay(1);
        addDay(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"table", "temporary view"})
    void aTableHasTheDaysAndTheirKeptColumnsAndSeesNewDays(String kind) throws IOException {
        spark.sql("create " + kind + " solved using ricochet options (path '" + folder + "/out', view 'results')");
        try {
            String sql = "select concat_ws(' ', max(dt), sum(level), count(*)) from solved where tags = array('a')";
            assertThat(spark.sql(sql).first().getString(0)).isEqualTo("2026-12-02 3 2");

            addDay(3);
            spark.sql("refresh table solved");

            assertThat(spark.sql(sql).first().getString(0)).isEqualTo("2026-12-03 6 3");
        } finally {
            spark.sql("drop table solved");
        }
        assertThat(folder.resolve("out/dt=2026-12-01/manifest.json")).exists();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dt = '2026-12-01'",
                "dt < date'2026-12-02'",
                "dt in ('2026-12-01', '2026-12-05')",
                "not (dt = '2026-12-02' or dt > '2026-12-03')"
            })
    void aQueryOpensOnlyTheDaysThatItNeeds(String condition) throws IOException {
        Files.writeString(
                Parquet.files(folder.resolve("out/dt=2026-12-02/results")).get(0), "no Parquet");

        assertThat(view("results").where(condition).select("level").collectAsList())
                .containsExactly(RowFactory.create(1));
    }

    @Test
    void aQueryReadsOnlyTheColumnsThatItNeeds() throws IOException {
        Path file = Parquet.files(folder.resolve("out/dt=2026-12-02/results")).get(0);
        ColumnChunkMetaData ids =
                Parquet.footer(file).getBlocks().get(0).getColumns().get(0);
        byte[] bytes = Files.readAllBytes(file);
        Arrays.fill(bytes, (int) ids.getStartingPos(), (int) (ids.getStartingPos() + ids.getTotalSize()), (byte) -1);
        Files.write(file, bytes);

        assertThat(view("results").select("moves").collectAsList()).hasSize(2);
        assertThatThrownBy(() -> view("results").select("id").collectAsList()).isInstanceOf(SparkException.class);
    }

    @Test
    void everyViewOfQueryIsOfferedAndUnfinishedDaysMayBeSkipped() throws IOException {
        assertThat(view("summary").select("records").first().getLong(0)).isEqualTo(2);
        Files.delete(folder.resolve("out/dt=2026-12-01/manifest.json"));

        assertThatThrownBy(() -> view("folders").count()).hasMessageContaining("skipUnfinished");
        assertThat(reader("folders")
                        .option("skipUnfinished", true)
                        .load(folder + "/out")
                        .selectExpr("string(dt)", "solved")
                        .collectAsList())
                .containsExactly(RowFactory.create("2026-12-02", 1L));
    }

    @Test
    void anUnknownViewAndTheOptionsOfSolveAreRefused() {
        assertThatThrownBy(() -> view("result").count())
                .hasMessageContaining("has no view 'result'; it has results, rejects");
        assertThatThrownBy(() -> reader("results").option("metrics", true).load(folder + "/out"))
                .hasMessageContaining("not 'metrics'");
    }

    private Dataset<Row> view(String name) {
        return reader(name).load(folder + "/out");
    }

    private DataFrameReader reader(String view) {
        return spark.read().format("ricochet").option("view", view);
    }

    private void addDay(int day) throws IOException {
        Inputs.write(
                folder.resolve("logs/dt=2026-12-0" + day + "/a.jsonl"),
                "{\"id\": \"b\", \"board\": [\"RG\"], \"tags\": [\"a\"], \"level\": " + day + "}");
        Cli.run(
                        "solve",
                        folder.resolve("logs"),
                        "--incremental",
                        "--keep-as",
                        "level INT, tags ARRAY<STRING>",
                        "--output",
                        folder.resolve("out"))
                .succeeded();
    }
}
