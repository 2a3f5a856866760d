package ricochet.cli;

import java.io.IOException;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ricochet.folder.FolderSet;
import ricochet.support.spark.Spark;

/** The output folders that a command reads. */
final class FolderOptions {
    static final String SKIP_HELP = "Leave out the folders whose run has not finished, and name them.";

    @Parameters(index = "0", paramLabel = "DIR", description = "An output folder, a glob, or a folder above several.")
    String directory;

    @Option(names = "--skip-unfinished", description = SKIP_HELP)
    private boolean skipUnfinished;

    FolderSet find(Spark spark) throws IOException {
        return FolderSet.find(directory, spark, skipUnfinished);
    }
}
