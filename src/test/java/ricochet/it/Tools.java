package ricochet.it;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;

/** The programs that {@code .ci/install} has put into the folder that RICOCHET_TOOLS names. */
final class Tools {
    /** Spark's JVMs end here before the optimizing compiler has paid for the core that it takes. */
    private static final String SHORT_LIVED = "-XX:TieredStopAtLevel=1";

    private Tools() {}

    static Path path(String name) {
        return Path.of(Objects.requireNonNull(System.getenv("RICOCHET_TOOLS"), "run these tests with .ci/run"), name);
    }

    /** A script of {@code spark3} or {@code spark4}, such as spark-submit. */
    static Path spark(String installation, String script) {
        return sparkHome(installation).resolve("bin").resolve(script);
    }

    static Map<String, String> sparkEnvironment(String installation, String address) {
        return Map.of(
                "SPARK_HOME",
                sparkHome(installation).toString(),
                "SPARK_SCALA_VERSION",
                installation.equals("spark3") ? "2.12" : "2.13",
                "PYSPARK_PYTHON",
                path(installation + "/bin/python").toString(),
                "SPARK_LOCAL_IP",
                address,
                "SPARK_LOCAL_HOSTNAME",
                address,
                "JAVA_TOOL_OPTIONS",
                SHORT_LIVED);
    }

    /** The environment for programs that start short-lived JVMs. */
    static Map<String, String> quickJvms() {
        return Map.of("JAVA_TOOL_OPTIONS", SHORT_LIVED);
    }

    static Path script(String name) {
        return Path.of("src/test/python", name).toAbsolutePath();
    }

    static Path sparkHome(String installation) {
        return path(installation + "/lib/python3.11/site-packages/pyspark");
    }
}
