package ricochet.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import ricochet.folder.write.Destination;
import ricochet.support.Text;

/** The options of the commands that write an output folder. */
final class OutputOptions {
    @Option(names = "--output", required = true, paramLabel = "DIR", description = "The folder to write.")
    private String folder;

    @Option(names = "--overwrite", description = "Replace the results of an earlier run in DIR.")
    private boolean overwrite;

    /** The folder as it was typed, less any password; null if a mistake in the arguments came before it. */
    @Nullable
    String shownFolder() {
        return folder == null ? null : Text.withoutPasswords(folder);
    }

    Destination destination() {
        return new Destination(folder, overwrite);
    }
}
