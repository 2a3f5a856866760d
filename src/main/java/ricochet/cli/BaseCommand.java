package ricochet.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;
import ricochet.error.Failure;
import ricochet.job.Outcome;
import ricochet.job.Spark;
import ricochet.render.Summary;

/** What all commands share: they end with an exit code and at most a line about it. */
abstract class BaseCommand implements Callable<Integer> {
    @ParentCommand
    private Main main;

    @Spec
    CommandSpec spec;

    @Option(names = "--quiet", order = 90, description = "Show no progress and no summary; warnings and errors remain.")
    private boolean quiet;

    @Option(names = "--verbose", order = 91, description = "Show Spark's log, and the stack trace of a failure.")
    private boolean verbose;

    abstract void run(Terminal terminal) throws IOException;

    final Spark spark() throws IOException {
        return new Spark(spec.name(), main.terminal());
    }

    final void summarize(Outcome outcome) throws IOException {
        summarize(Summary.lines(outcome.tally(), outcome.took(), outcome.folder()));
    }

    final void summarize(List<String> lines) throws IOException {
        if (!quiet) {
            main.terminal().print(lines);
        }
    }

    @Override
    public final Integer call() {
        Terminal terminal = main.terminal();
        if (quiet) {
            terminal.hideProgress();
        }
        try {
            run(terminal);
            terminal.out().flush();
            return 0;
        } catch (StandardOutput.Closed closed) {
            return 0;
        } catch (Exception | Error thrown) { // Hadoop reports disk faults as errors.
            Failure failure = Failure.of(thrown);
            if (verbose) {
                thrown.printStackTrace(terminal.err());
            }
            terminal.error(String.valueOf(failure.getMessage()));
            return failure.exitCode();
        }
    }
}
