package ricochet.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.cli.Cli;
import ricochet.testing.FaultyFileSystem;
import ricochet.testing.Inputs;
import ricochet.testing.Parquet;

class KilledDriverIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "create .*results/part.*,    300",
        "create .*stats/moves.*,     300",
        "delete .*out/manifest.json, 300",
        "rename .*out/results,       0",
        "delete .*out/stats,         0",
        "rename .*out/manifest.json, 0",
        "delete .*_staging/[^/]*,    200"
    })
    void theFolderIsWholeOrUnfinishedAndTheSameCommandSucceeds(String moment, int records) throws Exception {
        Path out = folder.resolve("out");
        List<Object> command =
                List.of("solve", Inputs.mixed(folder.resolve("in"), 200), "--overwrite", "--output", "faulty:" + out);
        Cli.run("solve", Inputs.SAMPLE, "--output", out).succeeded();

        int exitCode = Program.run(
                        folder,
                        Program.RUN_SH,
                        List.of(
                                "--driver-class-path",
                                Path.of("target/test-classes").toAbsolutePath()),
                        Program.conf(FaultyFileSystem.settings(FaultyFileSystem.DIE_BEFORE, moment)),
                        command)
                .exitCode();

        assertThat(exitCode).isEqualTo(137);
        if (records == 0) {
            assertThat(out.resolve("manifest.json")).doesNotExist();
        } else {
            assertWhole(out, records);
        }
        Cli.runWith(FaultyFileSystem.settings(FaultyFileSystem.DIE_BEFORE, "never"), command.toArray())
                .succeeded();
        assertWhole(out, 200);
    }

    private static void assertWhole(Path out, int records) {
        assertThat(out.resolve("manifest.json")).content().contains("\"records\" : " + records);
        assertThat(Parquet.rows(out.resolve("results"))).hasSize(records);
        assertThat(Parquet.column(out.resolve("stats/summary"), "records")).containsExactly((long) records);
    }
}
