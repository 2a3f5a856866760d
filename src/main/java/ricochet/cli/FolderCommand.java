package ricochet.cli;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import ricochet.core.Status;
import ricochet.folder.Statistics;
import ricochet.folder.write.Destination;
import ricochet.folder.write.RunSummary;
import ricochet.job.solve.SolveJob.Shortfall;
import ricochet.render.Summary;
import ricochet.result.Tally;
import ricochet.support.Failure;
import ricochet.support.Numbers;

/** A command that writes results and statistics, and then sums them up for a person or a scheduler. */
abstract class FolderCommand extends BaseCommand {
    private static final String JSON = "--json";

    @Mixin
    private OutputOptions output;

    @Option(names = JSON, order = 89, description = "Print one JSON object in place of the summary, on failure too.")
    private boolean json;

    private final Instant started = Instant.now();

    abstract RunSummary write(Destination destination) throws IOException;

    /** What a person is told after a run that has succeeded. */
    List<String> summaryLines(RunSummary finished, Duration took) {
        return Summary.lines(finished.tally(), finished.game().statuses(), took, finished.folder());
    }

    /** What a run had counted when it failed, if anything. */
    @Nullable
    RunSummary countedBefore(Failure failure) {
        return failure instanceof Shortfall shortfall ? shortfall.counted() : null;
    }

    /** Adds the command's own fields to those of {@code --json}. */
    void addJsonFields(Map<String, @Nullable Object> fields) {}

    @Override
    final void run(Terminal terminal) throws IOException {
        RunSummary finished = write(output.destination());
        if (json) {
            printJson(null, finished, terminal);
        } else {
            summarize(summaryLines(finished, took()));
            long undecided = finished.tally().count(Status.UNDECIDED);
            if (undecided > 0) {
                String cause = "The search used up --max-states on " + Numbers.count(undecided, "position") + ".";
                summarize(List.of("", cause, finished.game().adviceOnUndecided()));
            }
        }
    }

    /** After a mistake in the arguments, the options have not all been read. */
    @Override
    final void failed(Failure failure, Terminal terminal, List<String> arguments) {
        if (json || arguments.contains(JSON)) {
            printJson(failure, countedBefore(failure), terminal);
        }
    }

    private void printJson(@Nullable Failure failure, @Nullable RunSummary counted, Terminal terminal) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("exit_code", failure == null ? 0 : failure.exitCode());
        fields.put("error", failure == null ? null : failure.getMessage());
        fields.put("output", counted == null ? output.shownFolder() : counted.folder());
        fields.put("seconds", took().toMillis() / 1000.0);
        fields.put("summary", counted == null ? null : summary(counted));
        fields.put("reasons", counted == null ? null : reasons(counted.tally()));
        addJsonFields(fields);
        terminal.printJson(fields);
    }

    static Map<String, @Nullable Object> summary(RunSummary counted) {
        Map<String, @Nullable Object> summary = new LinkedHashMap<>();
        Statistics.summary(counted.game().statuses())
                .forEach(column -> summary.put(column.name(), column.value().apply(counted.tally())));
        return summary;
    }

    private static Map<String, Long> reasons(Tally tally) {
        Map<String, Long> reasons = new LinkedHashMap<>();
        tally.reasons().forEach(reason -> reasons.put(reason.code(), tally.count(reason)));
        return reasons;
    }

    final boolean printsJson() {
        return json;
    }

    final Duration took() {
        return Duration.between(started, Instant.now());
    }
}
