package ricochet.read.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.cli.Cli;
import ricochet.read.Input;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.ReadSettings;
import ricochet.support.spark.Spark;
import ricochet.testing.Inputs;
import ricochet.testing.Parquet;
import ricochet.testing.Run;
import ricochet.testing.Warnings;

class ReadAheadTest {
    /** Makes a small archive count as one that holds the job up. */
    private static final Map<String, String> SMALL_TASKS = Map.of("spark.sql.files.maxPartitionBytes", "2k");

    @Test
    void aLargeArchiveIsReadAheadOnlyWhileACoreIsIdle(@TempDir Path folder) throws IOException {
        Path text = Inputs.mixed(folder.resolve("text"), 1000);
        Path first = gzip(text, folder.resolve("a.gz"));
        Path second = gzip(text, folder.resolve("b.gz"));

        assertThat(readsAhead(first)).containsExactly(true);
        assertThat(readsAhead(first, second)).containsExactly(false, false);
    }

    private static List<Boolean> readsAhead(Path... files) throws IOException {
        Spark spark = Spark.of(Cli.session(), new Warnings());
        SMALL_TASKS.forEach(spark.hadoop()::set);
        return new Input.Paths(Arrays.stream(files).map(Path::toString).toList())
                .open(spark, ReadSettings.of(ReadOptions.DEFAULT, List.of(), false, spark.hadoop()), path -> false)
                .tasks(List.of())
                .map(records -> records instanceof ReadAhead)
                .collect();
    }

    private static Path gzip(Path text, Path archive) throws IOException {
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(archive))) {
            Files.copy(text, out);
        }
        return archive;
    }

    @Test
    void aLargeArchiveGivesWhatItsTextGives(@TempDir Path folder) throws IOException {
        Path text = Inputs.mixed(folder.resolve("text"), 10_000);
        Path archive = gzip(text, folder.resolve("in.gz"));
        Cli.run("solve", text, "--keep", "grid", "--output", folder.resolve("plain"))
                .succeeded();

        Run run = Cli.runWith(SMALL_TASKS, "solve", archive, "--keep", "grid", "--output", folder.resolve("out"));

        assertThat(run.succeeded().err()).contains("can't be split", archive + ":97: ");
        for (String column : List.of("id", "path", "source_offset", "grid")) {
            assertThat(Parquet.column(folder.resolve("out/results"), column))
                    .isEqualTo(Parquet.column(folder.resolve("plain/results"), column));
        }
    }
}
