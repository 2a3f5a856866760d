package ricochet.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.cli.Cli;
import ricochet.testing.Inputs;
import ricochet.testing.Parquet;

/** A standalone master and two workers on loopback, with {@code conf/cluster.conf}, and executors that fail. */
@Tag("installed")
class StandaloneIT {
    private static final String SPARK = "spark4";
    private static final List<Program> DAEMONS = new ArrayList<>();

    @TempDir
    static Path shared;

    private static String master;
    private static Object clean;

    @TempDir
    Path folder;

    @BeforeAll
    static void startCluster() throws Exception {
        Cli.run("solve", Inputs.mixed(shared.resolve("in"), 40_000), "--metrics", "--output", shared.resolve("clean"))
                .succeeded();
        clean = Parquet.tables(shared.resolve("clean"));
        int port = Program.freePort();
        master = "spark://127.0.0.1:" + port;
        daemon("127.0.0.1", "Started|started", "master.Master", "--port", port);
        // Spark speculates only on another host, so each worker has a loopback address of its own.
        for (String address : List.of("127.0.0.2", "127.0.0.3")) {
            daemon(
                    address,
                    "Successfully registered",
                    "worker.Worker",
                    "--cores",
                    2,
                    "--memory",
                    "3g",
                    "--work-dir",
                    shared.resolve(address),
                    master);
        }
    }

    private static void daemon(String address, String ready, String name, Object... args) throws Exception {
        Map<String, String> environment = new HashMap<>(Tools.sparkEnvironment(SPARK, address));
        environment.put("SPARK_MASTER_OPTS", "-Dspark.master.rest.enabled=false");
        Program daemon = new Program(
                shared,
                environment,
                Tools.spark(SPARK, "spark-class"),
                "org.apache.spark.deploy." + name,
                "--host",
                address,
                "--webui-port",
                0,
                List.of(args));
        DAEMONS.add(daemon);
        daemon.await(name, () -> daemon.errors().matches("(?s).*(" + ready + ").*"));
    }

    @AfterAll
    static void stopCluster() {
        DAEMONS.forEach(Program::close);
    }

    @ParameterizedTest
    @CsvSource({
        "client,  false, org.apache.spark.serializer.KryoSerializer",
        "cluster, true,  org.apache.spark.serializer.JavaSerializer"
    })
    void aKilledExecutorChangesNothing(String mode, String speculation, String serializer) throws Exception {
        List<String> settings = Program.conf(Map.of(
                "spark.submit.deployMode", mode,
                "spark.speculation", speculation,
                "spark.serializer", serializer,
                "spark.kryo.registrationRequired", "true"));
        try (Program submit = submit(settings, solve())) {
            busyExecutor(submit).destroyForcibly();

            assertCleanResult(submit);
        }
        assertThat(events()).contains("SparkListenerExecutorRemoved");
    }

    @Test
    void norDoesOneThatIsKilledWhilePySparkWritesADataFrame() throws Exception {
        List<Object> script =
                List.of(Tools.script("write_frame.py"), shared.resolve("clean/results"), folder.resolve("out"));
        Path expected = folder.resolve("expected");
        Cli.session()
                .read()
                .parquet(shared.resolve("clean/results").toString())
                .write()
                .format("ricochet")
                .option("metrics", true)
                .save(expected.toString());

        try (Program submit = submit(List.of("--jars", Program.JAR.toString()), script)) {
            busyExecutor(submit).destroyForcibly();
            submit.finish().succeeded();
        }

        assertThat(events()).contains("SparkListenerExecutorRemoved");
        assertThat(unordered(folder.resolve("out")).equals(unordered(expected)))
                .as("tables equal a clean run's")
                .isTrue();
    }

    @Test
    void aStalledExecutorIsOvertakenBySpeculationAndCountedOnce() throws Exception {
        try (Program submit = submit(List.of("--conf", "spark.speculation.efficiency.enabled=false"), solve())) {
            submit.await(
                    "a task on each executor",
                    () -> Stream.of("executor 0,", "executor 1,").allMatch(submit.errors()::contains));
            long stalled = busyExecutor(submit).pid();
            Program.run(folder, "bash", "-c", "kill -STOP " + stalled).succeeded();
            // Being marked for speculation is not enough: a slow task of the other executor can be, and never run
            // twice.
            submit.await("a second attempt at a task", () -> submit.errors().contains(".1 in stage"));
            Thread.sleep(1000);
            Program.run(folder, "bash", "-c", "kill -CONT " + stalled);

            assertCleanResult(submit);
        }
        assertThat(events()).contains("\"Speculative\":true");
    }

    @Test
    void aCensusCountsEveryBoardOnceThoughAnExecutorIsKilled() throws Exception {
        List<Object> census = List.of("census", "--size", "5x6", "--obstacles", "8-9");
        Path expected = folder.resolve("expected");
        Cli.run(writingTo(expected, census).toArray()).succeeded();
        List<String> settings = Program.conf(Map.of(
                "spark.default.parallelism", "120",
                "spark.serializer", "org.apache.spark.serializer.KryoSerializer",
                "spark.kryo.registrationRequired", "true"));
        Path out = folder.resolve("out");
        List<Object> application = writingTo(out, census);
        application.add(0, Program.JAR);

        try (Program submit = submit(settings, application)) {
            busyExecutor(submit).destroyForcibly();
            submit.finish().succeeded();
        }

        assertThat(events()).contains("SparkListenerExecutorRemoved");
        assertThat(Parquet.rows(out.resolve("census"))).isEqualTo(Parquet.rows(expected.resolve("census")));
        assertThat(Parquet.tables(out)).isEqualTo(Parquet.tables(expected));
    }

    private static List<Object> writingTo(Path out, List<Object> command) {
        List<Object> words = new ArrayList<>(command);
        words.addAll(List.of("--output", out));
        return words;
    }

    private List<Object> solve() {
        return List.of(Program.JAR, "solve", shared.resolve("in"), "--metrics", "--output", folder.resolve("out"));
    }

    private Program submit(List<String> options, List<Object> application) throws IOException {
        return new Program(
                folder,
                Tools.sparkEnvironment(SPARK, "127.0.0.1"),
                Tools.spark(SPARK, "spark-submit"),
                List.of(
                        "--master",
                        master,
                        "--properties-file",
                        Path.of("conf/cluster.conf").toAbsolutePath()),
                Program.conf(Map.of(
                        "spark.executor.cores", "1",
                        "spark.executor.memory", "1g",
                        "spark.driver.memory", "1g",
                        "spark.cores.max", "2",
                        "spark.ui.enabled", "false",
                        "spark.sql.files.maxPartitionBytes", "50k",
                        "spark.eventLog.enabled", "true",
                        "spark.eventLog.compress", "false",
                        "spark.eventLog.dir",
                                Files.createDirectory(folder.resolve("events")).toString(),
                        "spark.standalone.submit.waitAppCompletion", "true")),
                options,
                application);
    }

    /** Waits until the job is under way on both executors, and gives one of them. */
    private ProcessHandle busyExecutor(Program submit) throws Exception {
        submit.await(
                "the middle of the job",
                () -> committedTasks() >= 25 && executors().size() == 2);
        return executors().get(0);
    }

    private long committedTasks() {
        File[] runs = folder.resolve("out/_staging").toFile().listFiles();
        String[] tasks = runs == null || runs.length == 0 ? null : new File(runs[0], "job-1/_temporary/0").list();
        return tasks == null ? 0 : tasks.length;
    }

    private static List<ProcessHandle> executors() {
        return Program.running(
                "ExecutorBackend",
                DAEMONS.stream().flatMap(daemon -> daemon.handle().children()));
    }

    private void assertCleanResult(Program submit) throws Exception {
        submit.finish().succeeded();
        assertThat(folder.resolve("out/manifest.json")).content().contains("\"application_id\" : \"app-");
        assertThat(Parquet.tables(folder.resolve("out")).equals(clean))
                .as("tables equal a clean run's")
                .isTrue();
    }

    /** Each table's rows, with how often each occurs. */
    private static List<Map<Object, Long>> unordered(Path out) {
        return Parquet.tables(out).values().stream()
                .map(rows -> rows.stream().collect(Collectors.groupingBy(row -> (Object) row, Collectors.counting())))
                .toList();
    }

    private String events() throws IOException {
        StringBuilder events = new StringBuilder();
        try (Stream<Path> files = Files.walk(folder.resolve("events"))) {
            for (Path file : files.filter(path -> path.getFileName().toString().startsWith("events_"))
                    .toList()) {
                events.append(Files.readString(file));
            }
        }
        return events.toString();
    }
}
