package ricochet.job;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.deploy.SparkHadoopUtil;
import org.jspecify.annotations.Nullable;
import ricochet.error.Failure;
import ricochet.parquet.Compressor;

/** Spark for one command. It starts on first use, so that a mistake in a path is reported at once. */
public final class Spark implements AutoCloseable {
    /** Names a file of settings for local masters. {@code run.sh} points it at {@code conf/local.conf}. */
    private static final String LOCAL_SETTINGS = "ricochet.localSettings";

    private static final long HELD_BYTES = 4 << 20;

    private final SparkConf conf = new SparkConf();
    private final Configuration hadoop;
    private final Feedback feedback;
    private @Nullable JavaSparkContext context;

    public Spark(String command, Feedback feedback) throws IOException {
        this.feedback = feedback;
        suggest(Map.of("spark.master", "local[*]", "spark.app.name", "ricochet " + command));
        String localSettings = System.getProperty(LOCAL_SETTINGS);
        if (localSettings != null && conf.get("spark.master").matches("local(\\[.*)?")) {
            Properties settings = new Properties();
            try (Reader in = Files.newBufferedReader(Path.of(localSettings))) {
                settings.load(in);
            }
            suggest(settings);
        }
        hadoop = SparkHadoopUtil.get().newConfiguration(conf);
        if (conf.contains(Compressor.CODEC_SETTING)) {
            hadoop.set(Compressor.CODEC_SETTING, conf.get(Compressor.CODEC_SETTING));
        }
    }

    /** Sets whatever the user has not. */
    public void suggest(Map<?, ?> settings) {
        settings.forEach((key, value) ->
                conf.setIfMissing(key.toString(), value.toString().strip()));
    }

    public SparkConf conf() {
        return conf;
    }

    public Configuration hadoop() {
        return hadoop;
    }

    Feedback feedback() {
        return feedback;
    }

    public JavaSparkContext context() {
        if (context == null) {
            try {
                context = new JavaSparkContext(conf);
            } catch (Exception e) { // Scala throws checked exceptions without declaring them.
                String cause = "can't start Spark: " + Failure.explain(e);
                boolean badSetting = e instanceof IllegalArgumentException || cause.contains("parse Master URL");
                throw badSetting ? Failure.usage(cause) : Failure.failed("can't start Spark", e);
            }
        }
        return context;
    }

    /** Java serialization holds on to the last hundred objects of a stream; lowers that for large ones. */
    public void expectObjectsOf(long bytes) {
        suggest(Map.of("spark.serializer.objectStreamReset", Math.max(1, Math.min(100, HELD_BYTES / bytes))));
    }

    /** Shows the progress of the jobs that run until the result is closed. */
    Progress track(String step) {
        return new Progress(context().statusTracker(), step, feedback);
    }

    @Override
    public void close() {
        if (context != null) {
            context.stop();
        }
    }
}
