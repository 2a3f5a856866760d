package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.folder.write.Destination;
import ricochet.folder.write.OutputFolder;
import ricochet.support.spark.Spark;
import ricochet.testing.FaultyFileSystem;
import ricochet.testing.Inputs;
import ricochet.testing.Parquet;
import ricochet.testing.Run;

class NothingLostTest {
    @TempDir
    Path folder;

    private Path out;
    private Path in;

    @BeforeEach
    void solveOnce() throws IOException {
        out = folder.resolve("out");
        in = Inputs.mixed(folder.resolve("in.jsonl"), 100);
        Cli.run("solve", Inputs.SAMPLE, "--output", out).succeeded();
    }

    @Test
    void refusesWhatItMayNotReplace() throws IOException {
        Path theirs = Inputs.write(folder.resolve("theirs/results/thesis.txt"), "text");
        Path link = Files.createSymbolicLink(folder.resolve("link"), out);

        Cli.run("solve", in, "--output", out).failed(2, "--overwrite");
        Cli.run("solve", in, "--output", folder.resolve("theirs"), "--overwrite")
                .failed(2, "not marked as Ricochet's");
        Cli.run("solve", in, "--output", in, "--overwrite").failed(2, "is a file");
        Cli.run("solve", link.resolve("stats/moves"), "--output", out, "--overwrite")
                .failed(2, "would replace");

        assertThat(theirs).hasContent("text");
        assertThat(Parquet.rows(out.resolve("results"))).hasSize(300);
    }

    @Test
    void replacesOnlyItsOwnNames() throws IOException {
        Path notes = Inputs.write(out.resolve("README.md"), "mine");
        Path boards = Inputs.write(out.resolve("boards/mine.jsonl"), "[\"RG\"]");
        Path staleReport = Inputs.write(out.resolve("report.html"), "old");

        Cli.run("solve", boards, "--output", out, "--overwrite").succeeded();

        assertThat(notes).hasContent("mine");
        assertThat(boards).exists();
        assertThat(staleReport).doesNotExist();
        assertThat(Parquet.rows(out.resolve("results"))).hasSize(1);
    }

    @Test
    void generateRefusesToReplaceWhatNoRunWrote() throws IOException {
        Path notes = Inputs.write(out.resolve("README.md"), "mine");
        Path boards = Inputs.write(out.resolve("boards/mine.jsonl"), "[\"RG\"]");
        Cli.run("generate", "--count", 3, "--output", out, "--overwrite").failed(2, notes + " is in the way");
        assertThat(notes).hasContent("mine");

        Files.delete(notes);
        Cli.run("generate", "--count", 3, "--output", out, "--overwrite").succeeded();
        Cli.run("generate", "--count", 3, "--export", "text", "--output", out, "--overwrite")
                .failed(2, "boards is in the way");
        Files.delete(out.resolve("manifest.json"));
        Cli.run("generate", "--count", 3, "--output", out, "--overwrite").succeeded();
        assertThat(boards).exists();
    }

    @Test
    void encryptionIsRefusedRatherThanIgnored() {
        Cli.runWith(
                        Map.of("spark.hadoop.parquet.crypto.factory.class", "any.Factory"),
                        "solve",
                        in,
                        "--output",
                        out,
                        "--overwrite")
                .failed(2, "can't be encrypted");
    }

    @Test
    void solvingOverADatasetRemovesItsCardAndExport() {
        Cli.run("generate", "--count", 3, "--export", "text", "--output", out, "--overwrite")
                .succeeded();

        Cli.run("solve", out.resolve("boards"), "--output", out, "--overwrite").failed(2, "would replace");
        Cli.run("solve", in, "--output", out, "--overwrite").succeeded();

        assertThat(out.toFile().list())
                .containsExactlyInAnyOrder(".ricochet", "manifest.json", "results", "rejects", "stats");
    }

    @Test
    @Tag("slow")
    void stoppedAtAnyChangeTheFolderIsWholeOrUnfinishedAndTheNextRunSucceeds() throws IOException {
        Path earlier = folder.resolve("earlier");
        FileUtils.copyDirectory(out.toFile(), earlier.toFile());
        overwrite(FaultyFileSystem.STOP_AT, Integer.MAX_VALUE).succeeded();
        int changes = FaultyFileSystem.changes();
        Object before = Parquet.tables(earlier);
        Object after = Parquet.tables(out);

        Set<String> states = new HashSet<>();
        for (int change = 1; change <= changes; change++) {
            FileUtils.deleteDirectory(out.toFile());
            FileUtils.copyDirectory(earlier.toFile(), out.toFile());
            overwrite(FaultyFileSystem.STOP_AT, change);

            if (Files.exists(out.resolve("manifest.json"))) {
                boolean isNew = Files.readString(out.resolve("manifest.json")).contains(in.toString());
                assertThat(Parquet.tables(out)).isEqualTo(isNew ? after : before);
                states.add(isNew ? "new" : "old");
            } else {
                Cli.run("report", out).failed(2, "is unfinished");
                states.add("unfinished");
            }
            Cli.run("solve", in, "--output", out, "--overwrite").succeeded();
            assertThat(Parquet.tables(out)).isEqualTo(after);
            assertThat(out.resolve("_staging")).doesNotExist();
        }
        assertThat(states).containsExactlyInAnyOrder("old", "unfinished", "new");
    }

    @ParameterizedTest
    @ValueSource(strings = {"results/part", "reject-log/part", "rejects/part", "stats/shapes/part", "manifest.json"})
    void aFullDiskLeavesTheEarlierResults(String file) {
        Object before = Parquet.tables(out);

        overwrite(FaultyFileSystem.FULL_AT, ".*/" + file + ".*")
                .failed(1, "can't write", file, "No space left on device");

        assertThat(out.resolve("manifest.json")).exists();
        assertThat(Parquet.tables(out)).isEqualTo(before);
        overwrite(FaultyFileSystem.FULL_AT, "nothing").succeeded();
    }

    @Test
    void aRunThatAnotherHasOvertakenDoesNotPublish() throws IOException {
        OutputFolder slow =
                new OutputFolder(Spark.of(Cli.session(), null), new Destination(out.toString(), true), List.of());
        assertThatThrownBy(() -> slow.replace(
                        staging -> {
                            Cli.run("solve", in, "--output", out, "--overwrite").succeeded();
                            throw new IOException("chmod: cannot access");
                        },
                        counted -> null))
                .hasMessageContaining("another run");
        assertThat(Parquet.rows(out.resolve("results"))).hasSize(100);
    }

    private Run overwrite(String fault, Object value) {
        return Cli.runWith(
                FaultyFileSystem.settings(fault, value), "solve", in, "--output", "faulty:" + out, "--overwrite");
    }
}
