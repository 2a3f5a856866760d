package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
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

    @ParameterizedTest
    @ValueSource(strings = {"out", "ou*", "link", "out/*", "out/results/*.parquet"})
    void refusesAnInputThatItWouldReplace(String input) throws IOException {
        Files.createSymbolicLink(folder.resolve("link"), out);
        Object before = Parquet.tables(out);

        Cli.run("solve", folder + "/" + input, in, "--output", out, "--overwrite")
                .failed(2, "would replace");

        assertThat(Parquet.tables(out)).isEqualTo(before);
    }

    @Test
    void aFolderThatHoldsTheOutputIsReadWithoutIt() {
        Cli.run("solve", folder, "--output", out, "--overwrite").succeeded();

        assertThat(Parquet.rows(out.resolve("results"))).hasSize(100);
    }

    @ParameterizedTest
    @ValueSource(strings = {"days", "days/*.jsonl", "day?/tuesday.jsonl"})
    void aDanglingLinkIsNotSkipped(String input) throws IOException {
        Inputs.mixed(Files.createDirectory(folder.resolve("days")).resolve("monday.jsonl"), 5);
        Files.createSymbolicLink(folder.resolve("days/tuesday.jsonl"), folder.resolve("gone"));

        Cli.run("solve", folder + "/" + input, "--output", out, "--overwrite")
                .failed(1, "'tuesday.jsonl' in " + folder.resolve("days"), "mend the link");
        Cli.run("solve", folder + "/days/mon*", "--output", out, "--overwrite").succeeded();
    }

    @Test
    void aNameThatJavaCannotSpellIsNotSkipped() throws Exception {
        Path days = Inputs.mixed(Files.createDirectory(folder.resolve("days")).resolve("monday.jsonl"), 5)
                .getParent();
        // Java can't make such a file either.
        assertThat(new ProcessBuilder("bash", "-c", "cp monday.jsonl $'donn\\xe9es.jsonl'")
                        .directory(days.toFile())
                        .start()
                        .waitFor())
                .isZero();

        Cli.run("solve", days, "--output", out, "--overwrite").failed(1, "es.jsonl' in " + days, "LC_ALL");
    }

    @ParameterizedTest
    @ValueSource(strings = {"table", "table/*.json"})
    void aWriteThatDatabricksDidNotCommitIsRefused(String input) throws IOException {
        Inputs.write(folder.resolve("table/part-tid-7.json"), "[\"RG\"]");
        Inputs.write(folder.resolve("table/_started_7"));

        Cli.run("solve", folder + "/" + input, "--output", out, "--overwrite")
                .failed(2, "did not finish", "_started_7");
        Inputs.write(folder.resolve("table/_committed_7"));
        Cli.run("solve", folder + "/" + input, "--output", out, "--overwrite").succeeded();
    }

    @Test
    void everyCommandRefusesAFolderThatHasLostAFileOfResults() throws IOException {
        Cli.runWith(Map.of("spark.sql.files.maxRecordsPerFile", "40"), "solve", in, "--output", out, "--overwrite")
                .succeeded();
        Files.delete(Parquet.files(out.resolve("results")).get(1));
        Path made = folder.resolve("made");

        for (List<Object> command : List.<List<Object>>of(
                List.of("query", out, "select * from summary"),
                List.of("solve", out, "--output", made),
                List.of("prompts", out, "--output", made),
                List.of("grade", out, in),
                List.of("show", out),
                List.of("play", out, "--output", made + ".html"),
                List.of("report", out))) {
            Cli.run(command.toArray()).failed(1, "is damaged: its run wrote 3 files of results, but it has 2");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"rejects", "stats/summary", "stats/moves", "stats/reasons", "stats/shapes"})
    void aFolderThatHasLostAFileOfAnotherTableIsRefusedToo(String table) throws IOException {
        Cli.run("solve", in, "--output", out, "--overwrite").succeeded();
        Files.delete(Parquet.files(out.resolve(table)).get(0));

        Cli.run("query", out, "select * from summary").failed(1, "is damaged: its run wrote 1 file of " + table);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rejects", "stats/reasons"})
    void aLostTableOfAnEarlierReleaseIsNotTakenForAnEmptyOne(String table) throws IOException {
        Path days = folder.resolve("days");
        for (String day : List.of("dt=1", "dt=2")) {
            FileUtils.copyDirectory(
                    new File("src/test/resources/1.2.0/solved"),
                    days.resolve(day).toFile());
        }
        Path lost = days.resolve("dt=2").resolve(table);
        String sql = "select count(*), (select invalid from summary) from rejects";

        FileUtils.cleanDirectory(lost.toFile());
        Cli.run("query", days, sql).failed(1, "is damaged: it has no " + table);
        Files.delete(lost);
        Cli.run("query", days, sql).failed(1, lost.toString());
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

    private Run overwrite(String fault, Object value) {
        return Cli.runWith(
                FaultyFileSystem.settings(fault, value), "solve", in, "--output", "faulty:" + out, "--overwrite");
    }

    @Test
    void aPageThatIsWrittenAgainKeepsItsPermissions() throws IOException {
        Path page = Files.createFile(folder.resolve("private.html"));
        Files.setPosixFilePermissions(page, PosixFilePermissions.fromString("rw-------"));

        Cli.run("report", out, "--output", page).succeeded();

        assertThat(page).content().contains("<html");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(page)))
                .isEqualTo("rw-------");
    }
}
