package ricochet.cli;

import java.io.Closeable;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;
import ricochet.job.query.LinePages;
import ricochet.support.Failure;
import ricochet.support.Text;
import ricochet.support.spark.Spark;

/** What all commands share: a Spark if they ask for one, and an end with an exit code and at most a line about it. */
abstract class BaseCommand implements Callable<Integer> {
    @ParentCommand
    private Main main;

    @Spec
    CommandSpec spec;

    @Option(names = "--quiet", order = 90, description = "Show no progress and no summary; warnings and errors remain.")
    private boolean quiet;

    @Option(names = "--verbose", order = 91, description = "Show Spark's log, and the stack trace of a failure.")
    private boolean verbose;

    private @Nullable Spark spark;

    /** Stops our own Spark, or gives a borrowed one its description back. */
    private Closeable release = () -> {};

    abstract void run(Terminal terminal) throws IOException;

    /** A chance to print more than the error. */
    void failed(Failure failure, Terminal terminal, List<String> arguments) {}

    /** About the size of the largest object that the command's jobs cache or shuffle. */
    long largestObject() {
        return LinePages.BYTES;
    }

    /** The JVM's running Spark if there is one; else one that starts on first use and stops with this command. */
    final Spark spark() throws IOException {
        if (spark == null) {
            OptionSpec option = spec.findOption("--output");
            Object output = option == null ? null : option.getValue();
            String name = Text.withoutPasswords("ricochet " + spec.name() + (output == null ? "" : " " + output));
            if (OwnSpark.isAnotherRunning()) {
                spark = Spark.of(SparkSession.builder().getOrCreate(), main.terminal());
                release = spark.describe(name);
            } else {
                OwnSpark own = new OwnSpark(name, largestObject(), !quiet, main.terminal());
                spark = own;
                release = own::stop;
            }
        }
        return spark;
    }

    final void summarize(List<String> lines) throws IOException {
        main.terminal().print(quiet ? List.of() : lines);
    }

    /** The name of each option that was given, and also the name with its value, as in {@code --export text}. */
    final Set<String> givenOptions() {
        Set<String> given = new HashSet<>();
        for (OptionSpec option : spec.commandLine().getParseResult().matchedOptions()) {
            given.add(option.longestName());
            given.add(option.longestName() + " "
                    + String.valueOf(option.<Object>getValue()).toLowerCase(Locale.ROOT));
        }
        return given;
    }

    @Override
    public final Integer call() {
        Terminal terminal = main.terminal();

        try (Closeable stopping = () -> release.close()) {
            run(terminal);
            terminal.out().flush();
            return 0;
        } catch (StandardOutput.Closed closed) {
            return 0;
        } catch (Exception | Error thrown) { // Hadoop reports disk faults as errors.
            if (verbose) {
                terminal.err().print(Text.withoutPasswords(ExceptionUtils.getStackTrace(thrown)));
            }
            return main.fail(Failure.of(thrown), this);
        }
    }
}
