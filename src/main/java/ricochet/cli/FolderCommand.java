package ricochet.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import ricochet.core.Status;
import ricochet.folder.write.Destination;
import ricochet.folder.write.RunSummary;
import ricochet.job.solve.SolveJob.Shortfall;
import ricochet.support.Failure;
import ricochet.support.Json;
import ricochet.support.Numbers;

/** A command that writes results and statistics, and then sums them up for a person or a scheduler. */
abstract class FolderCommand extends BaseCommand {
    private static final String JSON = "--json";

    @Mixin
    private OutputOptions output;

    @Option(names = JSON, order = 89, description = "Print one JSON object in place of the summary, on failure too.")
    private boolean json;

    private final Instant started = Instant.now();

    /** The command's own fields of {@code --json}, which are printed after a failure too. */
    final ObjectNode ownFields = Json.object();

    private @Nullable RunSummary counted;

    /** Writes the folder, and then calls {@link #report}. */
    abstract void write(Destination destination) throws IOException;

    @Override
    final void run(Terminal terminal) throws IOException {
        write(output.destination());
        if (json) {
            printJson(null, terminal);
        }
    }

    /** Keeps the counts for {@code --json}, or else prints these lines for a person. */
    final void report(RunSummary finished, List<String> lines) throws IOException {
        counted = finished;
        List<String> all = new ArrayList<>(lines);
        long undecided = finished.tally().count(Status.UNDECIDED);
        if (undecided > 0) {
            String cause = "The search used up --max-states on " + Numbers.count(undecided, "position") + ".";
            all.addAll(List.of("", cause, finished.game().adviceOnUndecided()));
        }
        summarize(json ? List.of() : all);
    }

    /** After a mistake in the arguments, the options have not all been read. */
    @Override
    void failed(Failure failure, Terminal terminal, List<String> arguments) {
        if (json || arguments.contains(JSON)) {
            counted = failure instanceof Shortfall shortfall ? shortfall.counted() : counted;
            printJson(failure, terminal);
        }
    }

    private void printJson(@Nullable Failure failure, Terminal terminal) {
        ObjectNode fields = Json.object()
                .put("exit_code", failure == null ? 0 : failure.exitCode())
                .put("error", failure == null ? null : failure.getMessage())
                .put("output", counted == null ? output.shownFolder() : counted.folder())
                .put("seconds", took().toMillis() / 1000.0)
                .putPOJO("summary", counted == null ? null : counted.summary())
                .putPOJO("reasons", counted == null ? null : counted.reasons());
        terminal.printJson(fields.setAll(ownFields));
    }

    final Duration took() {
        return Duration.between(started, Instant.now());
    }
}
