package ricochet.cli;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.apache.spark.SparkContext$;
import org.apache.spark.sql.SparkSession;
import ricochet.testing.QuickFiles;
import ricochet.testing.Run;

/** Runs commands in this JVM, on one real local Spark that all tests share. */
public final class Cli {
    private static final Map<String, String> LOCAL =
            Map.of("spark.master", "local[2]", "ricochet.localSettings", "conf/local.conf");
    private static final String HADOOP = "spark.hadoop.";

    private Cli() {}

    /** The shared session. A test must not stop it, and must undo what it sets. */
    public static SparkSession session() {
        if (SparkContext$.MODULE$.getActive().isDefined()) {
            return SparkSession.builder().getOrCreate();
        }
        return SparkSession.builder()
                .master("local[2]")
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.ui.enabled", false)
                .config("spark.hadoop.fs.file.impl", QuickFiles.class.getName())
                .config("spark.hadoop.fs.file.impl.disable.cache", true)
                .config("spark.sql.shuffle.partitions", 4)
                .config(
                        "spark.sql.warehouse.dir",
                        Path.of("target/warehouse").toUri().toString())
                .getOrCreate();
    }

    public static Run run(Object... args) {
        return runWith(Map.of(), args);
    }

    /**
     * Settings of Spark SQL and Hadoop are made in the shared session. Any other needs a context of its own, which the
     * command starts from system properties, as under spark-submit.
     */
    public static Run runWith(Map<String, String> settings, Object... args) {
        return runOn(new Terminal.Screens(false, false, false), settings, args);
    }

    static Run runOn(Terminal.Screens screens, Map<String, String> settings, Object... args) {
        if (settings.keySet().stream().allMatch(key -> key.startsWith("spark.sql.") || key.startsWith(HADOOP))) {
            Map<String, String> session = session().sessionState().conf().settings();
            Map<String, String> before = Map.copyOf(session);
            settings.forEach((key, value) -> session.put(key.replace(HADOOP, ""), value));
            try {
                return execute(screens, args);
            } finally {
                session.clear();
                session.putAll(before);
            }
        }
        if (SparkContext$.MODULE$.getActive().isDefined()) {
            session().stop();
        }
        Map<String, String> all = new HashMap<>(LOCAL);
        all.putAll(settings);
        all.forEach(System::setProperty);
        try {
            return execute(screens, args);
        } finally {
            all.keySet().forEach(System::clearProperty);
        }
    }

    private static Run execute(Terminal.Screens screens, Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();

        Terminal terminal = new Terminal(out, err, screens);
        int exitCode =
                Main.run(terminal, Arrays.stream(args).map(Object::toString).toArray(String[]::new));
        return new Run(exitCode, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }
}
