package ricochet.read.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.spark.api.java.JavaRDD;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.cli.Cli;
import ricochet.read.Input;
import ricochet.read.record.ReadNotes;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.ReadSettings;
import ricochet.read.record.Records;
import ricochet.support.spark.JavaSerialization;
import ricochet.support.spark.Spark;
import ricochet.testing.Boards;
import ricochet.testing.FaultyFileSystem;
import ricochet.testing.Parquet;
import ricochet.testing.Warnings;

/** Files whose records can't all be counted: corrupt ones, and those that change during a run. */
class UnreadableFilesTest {
    private static final String LINE = Boards.record("a", "RG") + "\n";

    @TempDir
    Path folder;

    @Test
    void aZipBesideBoardsFailsTheRunUnlessCorruptFilesAreIgnored() throws IOException {
        Files.writeString(folder.resolve("a.jsonl"), LINE.repeat(300));
        Path zip = folder.resolve("b.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            out.putNextEntry(new ZipEntry("b.jsonl"));
            out.write(LINE.repeat(10_000).getBytes(StandardCharsets.UTF_8));
        }

        Cli.run("solve", folder, "--max-invalid=1%", "--output", folder.resolve("out"))
                .failed(1, zip + ": this is a zip archive", "unpack it");

        assertThat(solveIgnoringCorruptFiles()).contains("1 file could not be read to the end", zip + ":1: ");
        assertThat(Parquet.column(folder.resolve("out/results"), "status"))
                .hasSize(301)
                .endsWith("solved", "invalid");
    }

    @ParameterizedTest
    @CsvSource({"a.jsonl.gz, 3", "a.jsonl.gz, 100000", "a.csv.gz, 3"})
    void aCutOffArchiveFailsTheRunOrGivesItsRecordsSoFar(String name, int records) throws IOException {
        String text =
                name.contains("csv") ? "board\n" + "RG\n".repeat(records) + "GR" : LINE.repeat(records) + "{\"id\"";
        Path archive = folder.resolve(name);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes, /* syncFlush= */ true)) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
            out.flush();
            Files.write(archive, bytes.toByteArray());
        }

        // With small tasks, the archive is read on a second thread.
        Cli.runWith(
                        Map.of("spark.sql.files.maxPartitionBytes", "2k"),
                        "solve",
                        folder,
                        "--output",
                        folder.resolve("out"))
                .failed(1, archive + ": the .gz archive is cut off");

        assertThat(solveIgnoringCorruptFiles()).contains("one invalid record: " + archive);
        assertThat(Parquet.column(folder.resolve("out/results"), "status"))
                .hasSize(records + 1)
                .containsOnlyOnce("invalid")
                .endsWith("invalid");
    }

    @Test
    void aParquetFileThatIsRewrittenDuringTheRunFailsItByName() throws IOException {
        Path file = Files.copy(Path.of("src/test/resources/parquet/uuid-id.parquet"), folder.resolve("a.parquet"));
        // The run's first change to its output comes after it has listed its input.
        FaultyFileSystem.whilePaused(() -> file.toFile().setLastModified(1000));

        Cli.runWith(
                        FaultyFileSystem.settings(FaultyFileSystem.PAUSE_AT, 1),
                        "solve",
                        file,
                        "--output",
                        "faulty:" + folder + "/out")
                .failed(1, file + " was rewritten during the run");
    }

    private String solveIgnoringCorruptFiles() {
        return Cli.runWith(
                        Map.of("spark.sql.files.ignoreCorruptFiles", "true"),
                        "solve",
                        folder,
                        "--output",
                        folder.resolve("out"))
                .succeeded()
                .err();
    }

    @Test
    void anEmptyFileHasNoRecordsWhateverItsName() throws IOException {
        Files.writeString(folder.resolve("a.jsonl"), LINE);
        for (String extension : List.of("gz", "snappy", "zip", "parquet", "csv", "txt", "json")) {
            Files.createFile(folder.resolve("empty." + extension));
        }

        assertThat(Cli.run("solve", folder, "--output", folder.resolve("out"))
                        .succeeded()
                        .err())
                .isEmpty();
        assertThat(Parquet.column(folder.resolve("out/results"), "id")).containsExactly("a");
    }

    @ParameterizedTest
    @CsvSource({"500, bytes, but had", "1000, was rewritten, during the run"})
    void aFileThatIsCutOrRewrittenAfterItWasListedFailsByName(int lines, String how, String more) throws IOException {
        Path file = folder.resolve("a.jsonl");
        JavaRDD<Records> tasks = listed(file);
        Files.writeString(file, LINE.replace("RG", "GR").repeat(lines));

        assertThatThrownBy(() -> notesOf(tasks)).hasMessageContainingAll(file.toString(), how, more);
    }

    @Test
    void aFileThatHasGrownGivesOneWarning() throws IOException {
        Path file = folder.resolve("a.jsonl");
        JavaRDD<Records> tasks = listed(file);
        Files.writeString(file, LINE, StandardOpenOption.APPEND);

        assertThat(notesOf(tasks).fileWarnings()).singleElement().asString().contains("grew", file.toString());
    }

    @Test
    void aFileThatIsReplacedByALongerOneBetweenTwoTasksFails() throws IOException {
        Path file = folder.resolve("a.jsonl");
        JavaRDD<Records> tasks = listed(file);
        ReadNotes before = notesOf(tasks);
        Files.writeString(file, LINE.replace("RG", "GR").repeat(2000));
        ReadNotes after = notesOf(tasks);

        assertThatThrownBy(() -> before.merge(after)).hasMessageStartingWith(file + " was replaced");
    }

    /** Writes a file of 1,000 records, and plans several tasks for it. */
    private static JavaRDD<Records> listed(Path file) throws IOException {
        Files.writeString(file, LINE.repeat(1000));
        Files.setLastModifiedTime(file, FileTime.from(Instant.now().minusSeconds(60)));
        Spark spark = Spark.of(Cli.session(), new Warnings());
        spark.hadoop().set("spark.sql.files.maxPartitionBytes", "8k");
        return new Input.Paths(List.of(file.toString()))
                .open(spark, ReadSettings.of(ReadOptions.DEFAULT, List.of(), false, spark.hadoop()), path -> false)
                .tasks(List.of());
    }

    private static ReadNotes notesOf(JavaRDD<Records> tasks) {
        return tasks
                .map(records -> {
                    records.stream().forEach(record -> {});
                    return JavaSerialization.pack(records.notes());
                })
                .collect()
                .stream()
                .map(JavaSerialization::<ReadNotes>unpack)
                .reduce(new ReadNotes(0), ReadNotes::merge);
    }
}
