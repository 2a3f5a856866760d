package ricochet.cli;

import picocli.CommandLine.Option;
import ricochet.folder.write.Destination;

/** The options of the commands that write an output folder. */
final class OutputOptions {
    @Option(names = "--output", required = true, paramLabel = "DIR", description = "The folder to write.")
    String folder;

    @Option(names = "--overwrite", description = "Replace the results of an earlier run in DIR.")
    private boolean overwrite;

    Destination destination() {
        return new Destination(folder, overwrite);
    }
}
