package ricochet.read.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.cli.Cli;
import ricochet.read.decode.Encoding;
import ricochet.read.files.InputFiles;
import ricochet.read.record.Format;
import ricochet.support.Failure;
import ricochet.support.spark.DataFrames;
import ricochet.support.spark.Spark;
import ricochet.support.storage.Storage;
import ricochet.testing.Inputs;
import ricochet.testing.Warnings;

class TableFilesTest {
    private static final Path NANOS = Path.of("src/test/resources/pandas-nanos.parquet");

    private final SparkSession session = Cli.session().newSession();
    private final Configuration conf = new Configuration();

    @TempDir
    Path folder;

    @Test
    void joinsFilesOfAnyKindByColumnNameAndKeepsTheirFolders() throws IOException {
        Inputs.write(folder.resolve("run=7/day=9/a.csv"), "id,answer", "007,DR");
        Inputs.write(folder.resolve("run=7/day=10/b.tsv"), "Answer\tid\tn.1", "UP\tb\t1");
        Inputs.write(folder.resolve("run=7/day=11/_kind=a%3Ab/c.jsonl"), "[{\"id\":1},{\"id\":2}]", "[{\"id\":3}],");

        Dataset<Row> rows = table(folder.resolve("run=7")).read(session);

        assertThat(rows.columns()).containsExactlyInAnyOrder("Answer", "id", "n.1", "day", "_kind");
        assertThat(texts(rows.selectExpr("id", "answer", "`n.1`", "day + 1", "_kind")))
                .containsExactly(
                        "b,UP,1,11,null",
                        "007,DR,null,10,null",
                        "1,null,null,12,a:b",
                        "2,null,null,12,a:b",
                        "3,null,null,12,a:b");
    }

    @Test
    void readsParquetWhateverItsNameAndSchema() throws IOException {
        Path numbers = parquet("select 'x' other, 5 id", "50% a:b[1]");
        Path hidden = Files.copy(NANOS, folder.resolve("_hidden.parquet"));
        List<FileStatus> files = list(numbers, Files.copy(numbers, folder.resolve("판 2")), hidden);

        assertThat(ParquetFiles.among(files, Format.AUTO, conf)).isEqualTo(files);
        assertThat(texts(DataFrames.union(
                                ParquetTable.of(files, Spark.of(session, new Warnings())).stream()
                                        .map(table -> table.read(session))
                                        .toList(),
                                List.of())
                        .selectExpr(
                                "id",
                                "other",
                                "string(at)",
                                "regexp_replace(url_decode(" + TableFiles.FILE + "), '^file:/*', '/')")))
                .hasSize(5)
                .contains(
                        "5,x,null," + numbers,
                        "5,x,null," + folder.resolve("판 2"),
                        "c,null,2026-01-01 00:00:00.123456," + hidden);
    }

    @Test
    void findsParquetAmongManyFilesAndNamesOneThatIsCutOff() throws IOException {
        for (int i = 0; i <= ParquetFiles.FEW; i++) {
            Files.copy(NANOS, folder.resolve("part_" + i));
        }
        Inputs.write(folder.resolve("boards.jsonl"), "{\"board\": [\"RG\"]}");
        Path cut = Files.write(folder.resolve("cut.parquet"), Arrays.copyOf(Files.readAllBytes(NANOS), 100));

        assertThat(ParquetFiles.among(list(folder), Format.AUTO, conf)).hasSize(ParquetFiles.FEW + 2);
        assertThatThrownBy(() -> table(folder).read(session)).hasMessageContaining("can't read " + cut + " as Parquet");
    }

    @Test
    void aFaultInTextNamesTheFileAndTheLine() throws IOException {
        Path open = Inputs.write(folder.resolve("open.csv"), "id,answer", "c,\"DR", "b,-1");

        assertThatThrownBy(() -> table(open).read(session))
                .hasMessageContaining(open + ": line 2: a quote is not closed")
                .isInstanceOfSatisfying(
                        Failure.class, e -> assertThat(e.exitCode()).isEqualTo(Failure.USAGE));
    }

    @Test
    void anOutputFolderStandsForItsResultsUnlessItIsUnfinished() throws IOException {
        Path out = folder.resolve("out");
        Path part = Inputs.write(out.resolve("results/part-0.parquet"));
        Inputs.write(out.resolve("rejects/part-0.parquet"));
        Path manifest =
                Files.copy(Path.of("src/test/resources/1.1.0/solved/manifest.json"), out.resolve("manifest.json"));
        Path day = Inputs.write(folder.resolve("_day=1/a"));
        Inputs.write(folder.resolve("_day=1/b._COPYING_"));

        for (Path input : List.of(folder, folder.resolve("*"))) {
            assertThat(list(input)).map(file -> Storage.display(file.getPath())).containsExactly("" + day, "" + part);
        }
        Files.move(manifest, out.resolve(".ricochet"));
        assertThatThrownBy(() -> list(folder)).hasMessageContaining(out + " is unfinished");
    }

    private Path parquet(String sql, String name) throws IOException {
        Path written = folder.resolve("written");
        session.sql(sql).write().parquet(written.toString());
        return Files.move(Path.of(Storage.display(list(written).get(0).getPath())), folder.resolve(name));
    }

    private List<FileStatus> list(Path... inputs) {
        return InputFiles.list(Arrays.stream(inputs).map(Path::toString).toList(), conf, path -> false)
                .files();
    }

    private TableFiles table(Path input) {
        return new TableFiles(List.of(input.toString()), Spark.of(session, new Warnings()), Encoding.UTF_8);
    }

    private static List<String> texts(Dataset<Row> rows) {
        return rows.collectAsList().stream().map(row -> row.mkString(",")).toList();
    }
}
