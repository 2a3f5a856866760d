package ricochet.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ricochet.folder.write.FileSet;
import ricochet.job.show.BoardSource;
import ricochet.job.show.FolderBoards;
import ricochet.job.show.StoredResult;
import ricochet.render.play.PlayPage;
import ricochet.support.Failure;
import ricochet.support.Numbers;
import ricochet.support.Text;

@Command(name = "play", description = "Write one HTML page on which the levels can be played and picked.")
final class PlayCommand extends BaseCommand {
    private static final int MAX_LIMIT = 2000;
    private static final int INVALID_NAMED = 5;

    @Parameters(paramLabel = "DIR|FILE", description = "An output folder, or a file of boards.")
    private String place;

    @Option(names = "--output", required = true, paramLabel = "FILE.html", description = "The page to write.")
    private String output;

    @Option(
            names = "--where",
            paramLabel = "SQL",
            description = "Only these rows of DIR's results, such as 'moves >= 8'.")
    private @Nullable String where;

    @Option(
            names = "--limit",
            paramLabel = "N",
            description = "At most so many levels, the easiest. The default is 200.")
    private int limit = 200;

    @Mixin
    private BoardSourceOptions source;

    private final List<String> complaints = new ArrayList<>();
    private long invalid;

    @Override
    void run(Terminal terminal) throws IOException {
        if (limit < 1 || limit > MAX_LIMIT) {
            throw Failure.usage("--limit must be from 1 to " + MAX_LIMIT + ", not " + limit);
        }
        Path file = FileNames.page(output, spark().hadoop());
        BoardSource shelf = shelf();
        PlayPage page = new PlayPage(shelf.toString().replaceFirst("(?s).*/", ""), shelf.game(), limit);
        BoardSource.Sizes sizes = shelf.easiest(limit, PlayPage.MAX_SIDE, found -> {
            if (found.moves() == null) {
                complain(found);
            } else if (page.wants(found.moves())) {
                page.add(found.draw(shelf.game()));
            }
        });
        warn(sizes, terminal);
        if (page.size() == 0) {
            throw Failure.fellShort(
                    shelf + " has no solvable board to play" + (where == null ? "" : " where " + where));
        }
        String written = FileSet.writeAlone(file, page.render(), spark().hadoop());
        summarize(List.of(Numbers.count(page.size(), "level") + ": " + Text.printable(written)));
    }

    private BoardSource shelf() throws IOException {
        BoardSource shelf = source.open(place, spark(), spec.commandLine().getParseResult());
        if (where == null) {
            return shelf;
        } else if (shelf instanceof FolderBoards folder) {
            return folder.where(where);
        }
        throw Failure.usage("--where needs an output folder; solve " + shelf + " first");
    }

    private void complain(StoredResult found) {
        if (++invalid <= INVALID_NAMED) {
            complaints.add("  " + found.complaint());
        }
    }

    private void warn(BoardSource.Sizes sizes, Terminal terminal) {
        if (invalid > 0) {
            terminal.warn("left out " + Numbers.count(invalid, "invalid record"), complaints);
        }
        if (sizes.larger() > 0) {
            terminal.warn(
                    "left out " + Numbers.count(sizes.larger(), "board")
                            + " too large to play, with a side of more than " + PlayPage.MAX_SIDE,
                    List.of());
        }
        if (sizes.within() > limit) {
            terminal.warn(
                    "the page has only the easiest " + Numbers.whole(limit) + " of "
                            + Numbers.count(sizes.within(), "solvable board")
                            + "; raise --limit, or choose from a folder with --where",
                    List.of());
        }
    }
}
