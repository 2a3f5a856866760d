package ricochet.cli;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext$;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.deploy.SparkHadoopUtil;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;
import ricochet.support.Failure;
import ricochet.support.spark.Feedback;
import ricochet.support.spark.Spark;
import scala.Tuple2;

/** The Spark of a command that finds none running. It starts on first use, so that a wrong path is reported at once. */
final class OwnSpark implements Spark {
    /** Names a file of settings for local masters. {@code run.sh} points it at {@code conf/local.conf}. */
    private static final String LOCAL_SETTINGS = "ricochet.localSettings";

    /** spark-submit names an application after its jar or its main class, unless the user has named it. */
    private static final String UNNAMED = "|.*\\.jar|ricochet\\.cli\\.\\w+";

    private static final long HELD_BYTES = 4 << 20;

    final SparkConf conf = new SparkConf();
    private final Configuration hadoop;
    private final String name;
    private final Feedback feedback;
    private @Nullable JavaSparkContext context;

    /** Sets only what the user has not. {@code name} is for the application and its jobs. */
    OwnSpark(String name, long largestObject, boolean wantsProgress, Terminal terminal) throws IOException {
        this.feedback = terminal;
        this.name = name;
        conf.setIfMissing("spark.master", "local[*]");
        conf.setIfMissing("spark.ui.showConsoleProgress", Boolean.toString(wantsProgress && terminal.isWatched()));
        if (conf.get("spark.app.name", "").matches(UNNAMED)) {
            conf.setAppName(name);
        }
        // Java serialization holds on to the last hundred objects of a stream, which is too many large ones.
        long heldObjects = Math.max(1, Math.min(100, HELD_BYTES / largestObject));
        conf.setIfMissing("spark.serializer.objectStreamReset", Long.toString(heldObjects));
        if (conf.get("spark.master").matches("local(\\[.*)?")) {
            // Else a task that runs out of memory ends its executor, which is this process, without a word.
            conf.setIfMissing("spark.executor.killOnFatalError.depth", "0");
            addLocalSettings();
        }
        hadoop = SparkHadoopUtil.get().newConfiguration(conf);
        for (Tuple2<String, String> setting : conf.getAllWithPrefix("spark.sql.")) {
            hadoop.set("spark.sql." + setting._1(), setting._2());
        }
        if (isYarnDriver()) {
            // YARN gives up on a driver that has no context after 100 seconds, and listing the input can take longer.
            context();
        }
    }

    private void addLocalSettings() throws IOException {
        String file = System.getProperty(LOCAL_SETTINGS);
        Properties settings = new Properties();
        settings.load(new StringReader(file == null ? "" : Files.readString(Path.of(file))));
        settings.forEach((key, value) -> conf.setIfMissing((String) key, ((String) value).strip()));
    }

    static boolean isAnotherRunning() {
        return SparkContext$.MODULE$.getActive().isDefined();
    }

    /** Whether this JVM is YARN's application master, in cluster deploy mode. */
    static boolean isYarnDriver() {
        return "yarn".equals(System.getProperty("spark.master"))
                && "cluster".equals(System.getProperty("spark.submit.deployMode"));
    }

    @Override
    public Configuration hadoop() {
        return hadoop;
    }

    @Override
    public Feedback feedback() {
        return feedback;
    }

    @Override
    public JavaSparkContext context() {
        if (context == null) {
            try {
                context = new JavaSparkContext(conf);
                context.setJobDescription(name);
            } catch (Exception e) { // Scala throws checked exceptions without declaring them.
                String cause = "can't start Spark: " + Failure.explain(e);
                boolean badSetting = e instanceof IllegalArgumentException || cause.contains("parse Master URL");
                throw badSetting ? Failure.usage(cause) : Failure.failed("can't start Spark", e);
            }
        }
        return context;
    }

    @Override
    public SparkSession session() {
        // A builder that has to look for the context logs a warning when it finds one.
        return SparkSession.builder().sparkContext(context().sc()).getOrCreate();
    }

    @Override
    public @Nullable String retryName() {
        return isYarnDriver() ? context().sc().applicationId() : null;
    }

    void stop() {
        if (context != null) {
            context.stop();
        }
    }
}
