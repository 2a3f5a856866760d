package ricochet.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.hadoop.ParquetReader;
import org.apache.parquet.hadoop.example.GroupReadSupport;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.cli.Cli;
import ricochet.folder.Manifest;
import ricochet.testing.Inputs;
import ricochet.testing.Parquet;
import ricochet.testing.Run;

/**
 * One PySpark session on each line of Spark, with executors of its own and the jar from {@code --packages}. The checks
 * of the functions, the data source, Iceberg, Delta, streaming, Kryo and Spark Connect are in {@code run_pipeline.py}.
 */
@Tag("installed")
class PipelineIT {
    /** Commands for the main class in that session, each under the name of its output. */
    private static final Map<String, String> COMMANDS = Map.of(
            "csv", "solve IN/boards.csv --keep level",
            "again", "solve IN/solved --goal-rule pass --keep moves --rename moves=before",
            "positions", "generate --game robots --size 6x6 --robots 2 --moves 1-3 --count 12",
            "robots", "solve IN/positions.txt --game robots --metrics",
            "prompts", "prompts IN/solved --images");

    @TempDir
    static Path shared;

    @TempDir
    Path folder;

    @BeforeAll
    static void installTheJarAndRunTheCommandsHere() throws Exception {
        Program.run(
                        Path.of("target"),
                        List.of(
                                "mvn",
                                "--batch-mode",
                                "org.apache.maven.plugins:maven-install-plugin:3.1.4:install-file"),
                        List.of("-Dfile=" + Program.JAR, "-DpomFile=.flattened-pom.xml"),
                        "-DlocalRepositoryPath=" + shared.resolve("repository"))
                .succeeded();
        // With no other place to look, a dependency in the installed pom would fail the submit.
        Inputs.write(
                shared.resolve("ivy.xml"),
                "<ivysettings><settings defaultResolver='installed'/><resolvers>",
                "<ibiblio name='installed' m2compatible='true' root='"
                        + shared.resolve("repository").toUri() + "'/>",
                "</resolvers></ivysettings>");

        Cli.run("solve", Inputs.SAMPLE, "--metrics", "--output", shared.resolve("solved"))
                .succeeded();
        Inputs.write(shared.resolve("boards.csv"), "id;board;level", "a;\"R.\n.G\";1", "b;RR;2");
        Inputs.write(shared.resolve("positions.txt"), "RG.", "..H", "", "R.G.");
        for (List<String> command : commands(shared.resolve("expected"))) {
            Cli.run(command.toArray()).succeeded();
        }
    }

    @ParameterizedTest
    @CsvSource({"spark3, main_class", "spark4, connect"})
    void pySparkUsesEveryWayIn(String spark, String lastCheck) throws Exception {
        List<List<String>> commands = commands(folder);
        commands.add(List.of("report", shared + "/solved", "--output", folder + "/report.html"));
        new ObjectMapper().writeValue(folder.resolve("commands.json").toFile(), commands);

        Run run = Program.run(
                folder,
                Tools.sparkEnvironment(spark, "127.0.0.1"),
                Tools.spark(spark, "spark-submit"),
                List.of(
                        "--master",
                        "local-cluster[1,2,1024]",
                        "--properties-file",
                        Path.of("conf/local.conf").toAbsolutePath()),
                List.of("--packages", "ricochet:ricochet:" + Manifest.currentVersion()),
                List.of("--jars", Tools.path(spark + "-tables/*.jar")),
                Program.conf(settings(spark)),
                List.of(Tools.script("run_pipeline.py"), shared.resolve("solved"), Inputs.SAMPLE, "commands.json"));

        assertThat(run.exitCode()).as(run.out() + run.err()).isZero();
        assertThat(run.out()).contains("checked " + lastCheck);
        for (String name : COMMANDS.keySet()) {
            assertThat(rows(folder.resolve(name)))
                    .as(name)
                    .isNotEmpty()
                    .isEqualTo(rows(shared.resolve("expected").resolve(name)));
        }
        assertThat(folder.resolve("report.html")).content().contains("slides_past");
    }

    private Map<String, String> settings(String spark) throws IOException {
        Map<String, String> settings = new HashMap<>(Map.of(
                "spark.jars.ivySettings", shared.resolve("ivy.xml").toString(),
                "spark.jars.ivy", folder.resolve("ivy").toString(),
                "spark.log.level", "WARN",
                "spark.master.rest.enabled", "false",
                "spark.serializer", "org.apache.spark.serializer.KryoSerializer",
                "spark.sql.shuffle.partitions", "2",
                "spark.sql.catalog.ricochet", "ricochet.sql.RicochetCatalog",
                "spark.sql.catalog.lake", "org.apache.iceberg.spark.SparkCatalog",
                "spark.sql.catalog.lake.type", "hadoop",
                "spark.sql.catalog.lake.warehouse", folder.resolve("lake").toString()));
        settings.put("spark.sql.extensions", "io.delta.sql.DeltaSparkSessionExtension");
        settings.put("spark.sql.catalog.spark_catalog", "org.apache.spark.sql.delta.catalog.DeltaCatalog");
        settings.put("spark.databricks.delta.snapshotPartitions", "1");
        if (spark.equals("spark4")) {
            settings.put("spark.plugins", "org.apache.spark.sql.connect.SparkConnectPlugin");
            settings.put("spark.connect.grpc.binding.address", "127.0.0.1");
            settings.put("spark.connect.grpc.binding.port", Integer.toString(Program.freePort()));
        }
        return settings;
    }

    private static List<List<String>> commands(Path outputs) {
        List<List<String>> commands = new ArrayList<>();
        COMMANDS.forEach((name, command) -> commands.add(Stream.concat(
                        Stream.of(command.split(" ")).map(word -> word.replace("IN/", shared + "/")),
                        Stream.of("--output", outputs.resolve(name).toString()))
                .toList()));
        return commands;
    }

    /** The rows of all of a folder's tables, sorted, as parquet-java prints them. */
    private static List<String> rows(Path out) throws IOException {
        List<String> rows = new ArrayList<>();
        for (Path file : Parquet.files(out)) {
            try (ParquetReader<Group> reader = ParquetReader.builder(
                            new GroupReadSupport(), new org.apache.hadoop.fs.Path(file.toUri()))
                    .build()) {
                for (Group row = reader.read(); row != null; row = reader.read()) {
                    rows.add(row.toString());
                }
            }
        }
        return rows.stream().sorted().toList();
    }
}
