package ricochet.cli;

import java.io.IOException;
import picocli.CommandLine.Option;
import ricochet.folder.FolderSet;
import ricochet.support.spark.Spark;

/** How a command finds the output folders at or under a path. */
final class FolderOptions {
    @Option(
            names = "--skip-unfinished",
            description = "Leave out the folders whose run has not finished, and name them.")
    private boolean skipUnfinished;

    FolderSet find(String directory, Spark spark) throws IOException {
        FolderSet folders = FolderSet.find(directory, spark.hadoop(), skipUnfinished);
        folders.warnOfSkipped(spark.feedback());
        return folders;
    }
}
