package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.testing.Inputs;
import ricochet.testing.Parquet;
import ricochet.testing.Run;

class InputPathsTest {
    @TempDir
    Path folder;

    @Test
    void takesAnExistingPathLiterally() throws IOException {
        List<Object> files = new ArrayList<>();
        for (String name :
                List.of("a[1].jsonl", "b{x,y}", "c,d", "50%25 off", "12:30.jsonl", "_named", ".named", "판 *?#\\")) {
            files.add(board(name).toString());
        }
        Files.writeString(folder.resolve(".c,d.crc"), "stale");

        assertThat(read(files.toArray())).isEqualTo(files);
    }

    @Test
    void readsAFolderRecursivelyAndEachFileOnce() throws IOException {
        Path a = board("in/a");
        Path b = board("in/deep/12:30/b.any");
        board("in/_skipped");
        board("in/.git/skipped");
        Files.createSymbolicLink(folder.resolve("in/deep/loop"), folder.resolve("in"));
        Files.createSymbolicLink(folder.resolve("in/link"), a);

        assertThat(read(folder.resolve("in"), a, folder + "/in/*", "file:" + b)).containsExactly("" + a, "" + b);
    }

    @Test
    void expandsGlobs() throws IOException {
        Path a = board("run[1]/x/12:30.jsonl");
        Path b = board("run[1]/y/b.jsonl");
        board("run[1]/y/_hidden.jsonl");
        board("run[1]/y/c.txt");
        board("run[1]/z/d.jsonl");

        assertThat(read(folder + "/run[1]/{x,y}/*.jsonl")).containsExactly("" + a, "" + b);
    }

    @Test
    void neverReadsItsOwnOutput() throws IOException {
        Path in = board("a");

        assertThat(read(folder)).containsExactly("" + in);
        assertThat(read(folder, folder + "/*/*.json")).containsExactly("" + in);
    }

    @Test
    void aMissingInputIsAUsageError() throws IOException {
        Path out = folder.resolve("out");
        Files.createDirectories(folder.resolve("empty"));

        Cli.run("solve", board("a"), folder + "/gone.jsonl", "--output", out)
                .failed(2, "not found: " + folder + "/gone.jsonl");
        Cli.run("solve", folder + "/*.csv", "--output", out).failed(2, "not found");
        Cli.run("solve", folder + "/a[", "--output", out).failed(2, "not found");
        Cli.run("solve", folder + "/a{b/c", "--output", out).failed(2, "not found");
        Cli.run("solve", folder + "/empty", "--output", out).failed(2, "no input files");
        Cli.run("solve", "nowhere://x/y", "--output", out).failed(2, "nowhere://x/y");
        Cli.run("solve", "", "--output", out).failed(2, "path");
        assertThat(out).doesNotExist();
    }

    @Test
    void packsTenThousandFilesIntoFewTasks() throws IOException {
        for (int i = 0; i < 10_000; i++) {
            board("in/" + i);
        }

        assertThat(read(folder.resolve("in"))).hasSize(10_000).doesNotHaveDuplicates();
        assertThat(Parquet.files(folder.resolve("out/results"))).hasSizeLessThan(10);
    }

    @Test
    void warnsOfALargeFileThatCannotBeSplit() throws IOException {
        Path archive = folder.resolve("big.jsonl.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(archive))) {
            Files.copy(Inputs.SAMPLE, out);
        }

        Run run = Cli.runWith(
                Map.of("spark.sql.files.maxPartitionBytes", "2k"), "solve", archive, "--output", folder.resolve("out"));

        assertThat(run.succeeded().err()).startsWith("warning: " + archive + " can't be split");
        assertThat(run.out()).startsWith("300 records");
    }

    private Path board(String name) throws IOException {
        return Inputs.write(folder.resolve(name), "[\"RG\"]");
    }

    private List<Object> read(Object... inputs) {
        List<Object> args = new ArrayList<>(List.of("solve", "--overwrite", "--output", folder.resolve("out")));
        args.addAll(List.of(inputs));
        assertThat(Cli.run(args.toArray()).succeeded().err()).isEmpty();
        return Parquet.column(folder.resolve("out/results"), "source_file");
    }
}
