package ricochet.cli;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.apache.spark.launcher.SparkSubmitArgumentsParser;
import org.jspecify.annotations.Nullable;
import ricochet.support.Failure;

/**
 * Tells {@code run.sh} how to start the JVM. Spark's launcher library reads the options, the properties files and the
 * defaults, so they mean what they mean to spark-submit. The classes that do so are not public, which is safe here
 * because {@code run.sh} always runs the Spark of the build.
 */
public final class SparkOptions extends SparkSubmitArgumentsParser {
    private static final String LAUNCHER = "org.apache.spark.launcher.";

    /** The JVM's own refusal of any other would not name the option. */
    private static final String MEMORY = "([0-9]{3,}[mM]|[1-9][0-9]*[gGtT]|[0-9]{6,}[kK])[bB]?";

    private final List<String> spark = new ArrayList<>();
    private final List<String> command = new ArrayList<>();

    /** Ricochet's own switches, where they stand among Spark's options. */
    private final List<String> switches = new ArrayList<>();

    private SparkOptions() {}

    /** Takes the arguments of {@code run.sh}, and prints assignments to its variables. */
    public static void main(String[] args) throws ReflectiveOperationException {
        try {
            SparkOptions options = new SparkOptions();
            options.parse(List.of(args));
            System.out.println(options.assignments());
        } catch (IllegalArgumentException | InvocationTargetException e) {
            Throwable cause = e instanceof InvocationTargetException wrapped ? wrapped.getTargetException() : e;
            Terminal.system().error("bad Spark option: " + cause.getMessage());
            System.exit(Failure.USAGE);
        }
    }

    @Override
    protected boolean handle(String option, @Nullable String value) {
        switch (option) {
            case "--help", "--version" -> command.add(option);
            case "--verbose" -> switches.add(option);
            default -> spark.addAll(value == null ? List.of(option) : List.of(option, value));
        }
        return command.isEmpty();
    }

    @Override
    protected boolean handleUnknown(String word) {
        if (word.equals("--quiet")) {
            switches.add(word);
        } else if (word.startsWith("-") && !word.equals("-V")) {
            throw new IllegalArgumentException(word + " is unknown; a command's own options go after the command");
        } else {
            command.add(word);
        }
        return command.isEmpty();
    }

    @Override
    protected void handleExtraArgs(List<String> arguments) {
        if (!command.isEmpty() && !command.get(0).startsWith("-")) {
            command.addAll(switches);
        }
        command.addAll(arguments);
    }

    private String assignments() throws ReflectiveOperationException {
        Map<?, ?> settings = settings();
        int master = spark.lastIndexOf("--master");
        return String.join(
                "\n",
                "master=" + quote(master < 0 ? settings.get("spark.master") : spark.get(master + 1)),
                "extra_class_path=" + quote(settings.get("spark.driver.extraClassPath")),
                "java_options=" + array(javaOptions(settings)),
                "spark=" + array(spark),
                "command=" + array(command));
    }

    private Map<?, ?> settings() throws ReflectiveOperationException {
        Constructor<?> builder =
                Class.forName(LAUNCHER + "SparkSubmitCommandBuilder").getDeclaredConstructor(List.class);
        builder.setAccessible(true);
        return (Map<?, ?>) MethodUtils.invokeMethod(builder.newInstance(spark), true, "getEffectiveConfig");
    }

    private static List<Object> javaOptions(Map<?, ?> settings) throws ReflectiveOperationException {
        List<Object> options = new ArrayList<>();
        String memory = Objects.toString(settings.get("spark.driver.memory"), System.getenv("SPARK_DRIVER_MEMORY"));
        if (memory != null && !memory.isEmpty()) {
            if (!memory.matches(MEMORY)) {
                throw new IllegalArgumentException(
                        "the driver memory must be a size such as 512m or 4g, not '" + memory + "'");
            }
            options.add("-Xmx" + memory.replaceFirst("[bB]$", ""));
        }
        Method split =
                Class.forName(LAUNCHER + "CommandBuilderUtils").getDeclaredMethod("parseOptionString", String.class);
        split.setAccessible(true);
        for (Object text : Arrays.asList(
                System.getenv("SPARK_SUBMIT_OPTS"),
                settings.get("spark.driver.defaultJavaOptions"),
                settings.get("spark.driver.extraJavaOptions"))) {
            options.addAll(
                    (List<?>) split.invoke(null, Objects.toString(text, "").strip()));
        }
        return options;
    }

    private static String array(List<?> words) {
        return words.stream().map(SparkOptions::quote).collect(Collectors.joining(" ", "(", ")"));
    }

    private static String quote(@Nullable Object word) {
        return "'" + Objects.toString(word, "").replace("'", "'\\''") + "'";
    }
}
