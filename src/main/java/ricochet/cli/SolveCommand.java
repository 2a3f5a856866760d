package ricochet.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ricochet.folder.write.Destination;
import ricochet.folder.write.RunSummary;
import ricochet.job.solve.IncrementalJob;
import ricochet.job.solve.SolveJob;
import ricochet.job.solve.SolveOptions;
import ricochet.job.solve.SolveSettings;
import ricochet.read.Input;
import ricochet.support.Failure;

@Command(
        name = "solve",
        description = "Solve boards, and write the results and statistics as Parquet.",
        footer = {
            "  ./run.sh solve data/sample.jsonl --output out/solved",
            "  ./run.sh solve mazes/ --symbols .0SF --goal-rule pass --metrics --keep level --output out/mazes",
            "  ./run.sh solve logs/ --incremental --max-invalid 1%% --output out/daily"
        })
final class SolveCommand extends FolderCommand {
    private static final String INCREMENTAL = "--incremental";

    @Parameters(arity = "0..*", paramLabel = "INPUT", description = "Files, folders or globs.")
    private List<String> inputs = new ArrayList<>();

    @Option(names = "--table", paramLabel = "NAME", description = "A Spark table or view, in place of INPUT.")
    private @Nullable String table;

    @Option(
            names = INCREMENTAL,
            description =
                    "Give each NAME=value folder of INPUT a folder in DIR, and solve only those that have changed.")
    private boolean incremental;

    @Mixin
    private SolveOptions options;

    @Override
    void write(Destination destination) throws IOException {
        if (incremental) {
            solvePartitions(destination);
            return;
        }
        Failure.require(
                (table == null) != inputs.isEmpty(), "give either INPUT (files, folders or globs) or --table NAME");
        Input input = table == null ? new Input.Paths(inputs) : Input.table(table);
        RunSummary solved = new SolveJob(input, options.settings(), destination, /* earlierRecords= */ 0).run(spark());
        report(solved, solved.lines(took()));
    }

    private void solvePartitions(Destination destination) throws IOException {
        Failure.require(inputs.size() == 1 && table == null, "--incremental takes one folder as its INPUT");
        SolveSettings settings = options.settings();
        IncrementalJob job = new IncrementalJob(spark(), settings, destination);
        PartitionsSummary partitions = new PartitionsSummary(settings.game(), job.output(), job.run(inputs.get(0)));
        ownFields.set("folders", partitions.json());
        report(partitions.solved(), partitions.lines(took()));
        partitions.requireNoneFailed();
    }

    /** A scheduler finds the list of folders after any failure, even a mistake in the arguments. */
    @Override
    void failed(Failure failure, Terminal terminal, List<String> arguments) {
        if (incremental || arguments.contains(INCREMENTAL)) {
            ownFields.putIfAbsent("folders", ownFields.arrayNode());
        }
        super.failed(failure, terminal, arguments);
    }
}
