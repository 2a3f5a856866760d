package ricochet.cli;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import ricochet.folder.FolderLayout;
import ricochet.folder.FolderSet;
import ricochet.folder.Manifest;
import ricochet.folder.open.FolderTables;
import ricochet.folder.write.SingleFile;
import ricochet.job.census.CensusJob;
import ricochet.job.report.ReportJob;
import ricochet.support.Text;
import ricochet.support.storage.Storage;

@Command(
        name = "report",
        description = "Write DIR/report.html: one file of figures, charts and drawn boards.",
        footer = {"  ./run.sh report out/solved", "  ./run.sh report 'out/dt=2026-12-*' --output out/december.html"})
final class ReportCommand extends BaseCommand {
    @Option(names = "--output", paramLabel = "FILE", description = "Write the page here instead.")
    private @Nullable String output;

    @Mixin
    private FolderOptions folderOptions;

    @Override
    void run(Terminal terminal) throws IOException {
        FolderSet folders = folderOptions.find(spark());
        if (!folders.all(Manifest::hasBoards)) {
            terminal.warn(folders + " was made with --no-board, so the report has no drawings");
        }
        CensusJob.warnOfOverlap(folders, terminal);
        String typed = output == null ? new Path(folders.root(), FolderLayout.REPORT).toString() : output;
        Path file = SingleFile.find("--output", typed, folders.inputsWithTimes(), spark().hadoop(), "html", "htm");
        String named = Storage.display(Storage.path(folderOptions.directory, spark().hadoop()));
        String html = new ReportJob(new FolderTables(spark(), folders)).render(named, spark().hadoop());
        String written = SingleFile.write(file, spark().hadoop(), out -> out.write(html));
        summarize(List.of("Report: " + Text.printable(written)));
    }
}
