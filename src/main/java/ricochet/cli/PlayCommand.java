package ricochet.cli;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ricochet.folder.write.SingleFile;
import ricochet.job.play.PlayJob;
import ricochet.job.show.BoardSource;
import ricochet.job.show.FolderBoards;
import ricochet.render.play.PlayPage;
import ricochet.support.Failure;
import ricochet.support.Numbers;
import ricochet.support.Text;

@Command(
        name = "play",
        description = "Write one HTML page on which the levels can be played and picked.",
        footer = {
            "  ./run.sh play data/sample.jsonl --output out/sample.html",
            "  ./run.sh play out/solved --where 'moves >= 8' --limit 50 --output out/long.html"
        })
final class PlayCommand extends BaseCommand {
    private static final int MAX_LIMIT = 2000;

    @Parameters(paramLabel = "DIR|FILE", description = "An output folder, or a file of boards.")
    private String place;

    @Option(names = "--output", required = true, paramLabel = "FILE.html", description = "The page to write.")
    private String output;

    @Option(names = "--where", paramLabel = "SQL", description = "Only these results of DIR, such as 'moves >= 8'.")
    private @Nullable String where;

    @Option(names = "--limit", paramLabel = "N", description = "Only the N easiest levels (default 200, at most 2000).")
    private int limit = 200;

    @Mixin
    private BoardSourceOptions source;

    @Override
    void run(Terminal terminal) throws IOException {
        Failure.requireFromOneTo(MAX_LIMIT, "--limit", limit);

        BoardSource boards = boards();
        Path file = SingleFile.find("--output", output, boards.inputs(), spark().hadoop(), "html", "htm");
        PlayPage page = new PlayJob(boards, source.symbols(), limit).run(terminal);
        if (page.size() == 0) {
            throw Failure.fellShort(
                    boards + " has no solvable board to play" + (where == null ? "" : " where " + where));
        }
        String html = page.render();
        String written = SingleFile.write(file, spark().hadoop(), out -> out.write(html));
        summarize(List.of(Numbers.count(page.size(), "level") + ": " + Text.printable(written)));
    }

    private BoardSource boards() throws IOException {
        BoardSource boards = source.open(place, spark(), spec.commandLine().getParseResult());
        if (where == null) {
            return boards;
        } else if (boards instanceof FolderBoards folder) {
            return folder.where(where);
        }
        throw Failure.usage("--where needs an output folder; solve " + boards + " first");
    }
}
