package ricochet.cli;

import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import ricochet.job.Spark;
import ricochet.output.FinishedFolder;
import ricochet.query.ReportJob;
import ricochet.query.Tables;
import ricochet.render.Text;

@Command(name = "report", description = "Write DIR/report.html: one file of figures, charts and drawn boards.")
final class ReportCommand extends BaseCommand {
    @Parameters(paramLabel = "DIR", description = "The output of solve or generate.")
    private String directory;

    @Override
    void run(Terminal terminal) throws IOException {
        try (Spark spark = spark()) {
            FinishedFolder folder = new FinishedFolder(directory, spark.hadoop());
            if (!folder.manifest().hasBoards()) {
                terminal.warn(folder + " was made with --no-board, so the report has no drawings", List.of());
            }
            summarize(List.of("Report: " + Text.printable(new ReportJob(new Tables(spark, folder)).run())));
        }
    }
}
