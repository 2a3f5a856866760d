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
import ricochet.job.solve.SolveJob;
import ricochet.job.solve.SolveOptions;
import ricochet.read.Input;
import ricochet.support.Failure;

@Command(
        name = "solve",
        description = "Solve boards, and write the results and statistics as Parquet.",
        footer = {
            "  ./run.sh solve data/sample.jsonl --output out/solved",
            "  ./run.sh solve mazes/ --symbols .0SF --goal-rule pass --metrics --keep level --output out/mazes"
        })
final class SolveCommand extends FolderCommand {
    @Parameters(arity = "0..*", paramLabel = "INPUT", description = "Files, folders or globs.")
    private List<String> inputs = new ArrayList<>();

    @Option(
            names = "--table",
            paramLabel = "NAME",
            description = "In place of INPUT: a table or view of Spark's catalogs.")
    private @Nullable String table;

    @Mixin
    private SolveOptions options;

    @Override
    RunSummary write(Destination destination) throws IOException {
        if ((table == null) == inputs.isEmpty()) {
            throw Failure.usage("give either INPUT (files, folders or globs) or --table NAME");
        }
        Input input = table == null ? new Input.Paths(inputs) : new Input.Catalogued(table);
        return new SolveJob(input, options.settings(), destination).run(spark());
    }
}
