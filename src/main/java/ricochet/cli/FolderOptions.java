package ricochet.cli;

import java.io.IOException;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ricochet.folder.FolderSet;
import ricochet.support.spark.Spark;

/** The output folders that a command reads. */
final class FolderOptions {
    @Parameters(
            index = "0",
            paramLabel = "DIR",
            description = "An output folder, a glob of them, or a folder above them.")
    String directory;

    @Option(
            names = "--skip-unfinished",
            description = "Leave out the folders whose run has not finished, and name them.")
    private boolean skipUnfinished;

    FolderSet find(Spark spark) throws IOException {
        return FolderSet.find(directory, spark, skipUnfinished);
    }
}
