package ricochet.cli;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import ricochet.testing.Run;

/** Runs commands in this JVM, each on a real local Spark of its own. */
public final class Cli {
    private Cli() {}

    public static Run run(Object... args) {
        return runWith(Map.of(), args);
    }

    /** The settings are passed as spark-submit passes them: as system properties. */
    public static Run runWith(Map<String, String> settings, Object... args) {
        return runOn(new Terminal.Screens(false, false, false), settings, args);
    }

    static Run runOn(Terminal.Screens screens, Map<String, String> settings, Object... args) {
        Map<String, String> all =
                new HashMap<>(Map.of("spark.master", "local[2]", "ricochet.localSettings", "conf/local.conf"));
        all.putAll(settings);
        all.forEach(System::setProperty);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        try {
            // The clock stands still, so no progress is shown however slow the machine is.
            Terminal terminal = new Terminal(out, err, screens, () -> 0);
            int exitCode =
                    Main.run(terminal, Arrays.stream(args).map(Object::toString).toArray(String[]::new));
            return new Run(exitCode, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
        } finally {
            all.keySet().forEach(System::clearProperty);
        }
    }
}
