package ricochet.cli;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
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
import ricochet.support.spark.JobDescription;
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

    /** Set only on a borrowed context, whose own description must come back. */
    private @Nullable JobDescription description;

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
                description = spark.describe(name);
            } else {
                spark = new OwnSpark(name, largestObject(), !quiet, main.terminal());
            }
        }
        return spark;
    }

    final void summarize(List<String> lines) throws IOException {
        if (!quiet) {
            main.terminal().print(lines);
        }
    }

    @Override
    public final Integer call() {
        Terminal terminal = main.terminal();

        try (Closeable stopping = this::stopSpark) {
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

    private void stopSpark() {
        if (spark instanceof OwnSpark own) {
            own.stop();
        } else if (description != null) {
            description.close();
        }
    }
}
