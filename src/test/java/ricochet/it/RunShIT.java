package ricochet.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.testing.Inputs;
import ricochet.testing.Parquet;
import ricochet.testing.Run;

class RunShIT {
    private static final Path SOLVED =
            Path.of("src/test/resources/1.0.0/solved").toAbsolutePath();

    @TempDir
    Path folder;

    @Test
    void aFreshCopyBuildsOnceAndSolvesTheSampleAgainAndAgain() throws Exception {
        Path copy = folder.resolve("my ricochet");
        for (String name : List.of("run.sh", "pom.xml", ".mvn", "conf", "data", "src")) {
            FileUtils.copyToDirectory(new File(name), copy.toFile());
        }
        Path script = copy.resolve("run.sh");

        Run first = Program.run(folder, "bash", script).succeeded();
        Path archive;
        try (Stream<Path> files = Files.list(copy.resolve("target"))) {
            archive = files.filter(file -> file.toString().endsWith(".jsa"))
                    .findFirst()
                    .orElseThrow();
        }
        byte[] bytes = Files.readAllBytes(archive);
        Arrays.fill(bytes, 1 << 20, 2 << 20, (byte) 1);
        Files.delete(archive);
        Files.write(archive, bytes);
        Run withCorruptArchive = Program.run(folder, "bash", script).succeeded();
        Files.write(archive, Arrays.copyOf(bytes, bytes.length / 2));
        Run withCutArchive = Program.run(folder, "bash", script, "--version").succeeded();

        assertThat(first.err()).startsWith("Building");
        assertThat(withCorruptArchive.err().lines()).allMatch(line -> line.startsWith("Solving: "));
        assertThat(withCorruptArchive.out()).startsWith("300 records").endsWith("out/sample/report.html\n");
        assertThat(withCutArchive.err()).startsWith("Preparing");
        assertThat(Parquet.column(copy.resolve("out/sample/results"), "moves")).startsWith(7, -1);

        Files.writeString(copy.resolve("src/main/java/ricochet/Broken.java"), "not Java");
        Program.run(folder, "bash", script, "--version").failed(1, "Broken.java", "the build failed");
    }

    @Test
    void takesSparkOptionsAndTheCallersPathsInAnyLocale() throws Exception {
        Files.copy(Inputs.SAMPLE, folder.resolve("판 1:2.jsonl"));
        Inputs.write(folder.resolve("my.conf"), "spark.sql.parquet.compression.codec snappy", "spark.driver.memory=1g");

        Run run = Program.run(
                folder,
                Map.of("LC_ALL", "C"),
                Program.RUN_SH,
                List.of(
                        "--master",
                        "local[1]",
                        "--properties-file=my.conf",
                        "--conf",
                        "spark.sql.files.maxPartitionBytes=20k"),
                List.of("solve", "판 1:2.jsonl", "--output", "결과", "--verbose"));

        assertThat(run.succeeded().out()).contains("█", "Output: " + folder.resolve("결과"));
        assertThat(run.err()).contains("INFO SparkContext");
        assertThat(Parquet.files(folder.resolve("결과/results"))).hasSize(3);
        assertThat(Parquet.footer(folder.resolve("결과/results")).toString()).contains("SNAPPY");
    }

    @Test
    void readsAPropertiesFileAndJavaOptionsAsSparkDoes() throws Exception {
        Inputs.write(
                folder.resolve("my.conf"),
                "spark.driver.memory 2g",
                "spark.driver.memory: 700m",
                "spark.driver.extraJavaOptions -XX:+UseG1GC \\",
                "    -Dwords=\"it's  $(two)\"");

        String jvm = describeJvm(
                Map.of("SPARK_DRIVER_MEMORY", "3g"), "--supervise", "--quiet", "--properties-file", "my.conf");

        assertThat(jvm).contains("-XX:MaxHeapSize=" + (700 << 20), "-XX:+UseG1GC", "[it's  $(two)]");
    }

    @Test
    void takesTheDefaultsAndTheMemoryOfTheEnvironmentWithAndWithoutOptions() throws Exception {
        Inputs.write(
                folder.resolve("spark/conf/spark-defaults.conf"),
                "spark.driver.defaultJavaOptions -Dwords=defaults",
                "spark.sql.shuffle.partitions 7");
        Map<String, String> home = Map.of("SPARK_HOME", folder + "/spark", "SPARK_DRIVER_MEMORY", "600m");
        Map<String, String> conf = Map.of("SPARK_CONF_DIR", folder + "/spark/conf", "SPARK_DRIVER_MEMORY", "3g");

        assertThat(List.of(describeJvm(home), describeJvm(conf, "--driver-memory", "600m")))
                .allSatisfy(jvm -> assertThat(jvm)
                        .contains("-XX:MaxHeapSize=" + (600 << 20), "-XX:+UseParallelGC", "[defaults] 7"));
    }

    @Test
    void theClassPathHasTheExtraEntriesFirstAndSparksConfFolder() throws Exception {
        Files.createDirectory(folder.resolve("conf"));
        Map<String, String> conf = Map.of("SPARK_CONF_DIR", folder + "/conf", "HADOOP_CONF_DIR", "/hadoop");
        String sql = "select reflect('java.lang.System', 'getProperty', 'java.class.path') path";
        List<Object> query = List.of("query", SOLVED, sql, "--output-format", "csv");

        Run plain = Program.run(folder, conf, Program.RUN_SH, query);
        Run extra = Program.run(folder, conf, Program.RUN_SH, "--driver-class-path", "mine.jar", query);

        assertThat(plain.succeeded().out()).endsWith(":" + folder + "/conf:/hadoop\n");
        assertThat(extra.succeeded().out())
                .startsWith("path\nmine.jar:" + Program.JAR + ":")
                .endsWith(":" + folder + "/conf/:/hadoop\n");
    }

    /** The flags that the JVM runs with, then its property {@code words} and Spark's number of partitions. */
    private String describeJvm(Map<String, String> environment, String... options) throws Exception {
        Map<String, String> printing = new HashMap<>(environment);
        printing.put("SPARK_SUBMIT_OPTS", "-XX:+PrintCommandLineFlags");
        String sql = "select concat('[', reflect('java.lang.System', 'getProperty', 'words'), '] ',"
                + " '${spark.sql.shuffle.partitions}') jvm";
        return Program.run(folder, printing, Program.RUN_SH, List.of(options), "query", SOLVED, sql)
                .succeeded()
                .out();
    }

    @Test
    void aMistakeInASparkOptionIsOneLine() throws Exception {
        for (String options : List.of(
                "--conf broken",
                "--driver-memory lots",
                "--properties-file gone",
                "--nope nope",
                "--driver-java-options '-Da")) {
            String[] words = options.split(" ");
            Run run = Program.run(folder, Program.RUN_SH, List.of(words), "solve", Inputs.SAMPLE, "--output", "out");

            assertThat(run.failed(2, words[1]).err()).hasLineCount(1);
        }
        Program.run(folder, Program.RUN_SH, "--master", "nowhere", "report", "out")
                .failed(2, "Master must");
    }

    @Test
    void aLimitOnTheSizeOfFilesIsNamed() throws Exception {
        // The archive of classes must not be written under the limit.
        Program.run(folder, Program.RUN_SH, "--version").succeeded();

        Program.run(
                        folder,
                        "bash",
                        "-c",
                        "ulimit -f 4; \"$0\" solve \"$1\" --output out",
                        Program.RUN_SH,
                        Inputs.SAMPLE)
                .failed(1, "a limit on the size of files");
    }

    @Test
    void outputToAFullDiskIsAFailure() throws Exception {
        Program.run(folder, "bash", "-c", "\"$0\" show --board RG > /dev/full", Program.RUN_SH)
                .failed(1, "can't write the output");
    }

    @Test
    void aReaderThatStopsEarlyIsNoFailureInAnyLanguage() throws Exception {
        Run run = Program.run(
                folder,
                Map.of("LANGUAGE", "de"),
                List.of("bash", "-c", "set -o pipefail; \"$0\" show \"$1\" | head -n 1"),
                List.of(Program.RUN_SH, Inputs.SAMPLE));

        assertThat(run.succeeded().out()).isEqualTo("example-1: 5×7, 7 moves\n");
    }
}
