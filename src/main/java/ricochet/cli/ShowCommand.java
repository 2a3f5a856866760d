package ricochet.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ricochet.core.Symbols;
import ricochet.job.show.BoardSource;
import ricochet.job.show.FileBoards;
import ricochet.job.show.FolderBoards;
import ricochet.result.DisplayRow;
import ricochet.result.InvalidWarning;
import ricochet.result.Tally;
import ricochet.support.Failure;

@Command(
        name = "show",
        description = "Draw boards with their solutions, from an output folder, a file or --board.",
        footer = {
            "  ./run.sh show --board '...D..R/.D.G.../....D.D/D....D./..D....'",
            "  ./run.sh show out/solved --hardest 12 --no-solution --png out/hardest.png"
        })
final class ShowCommand extends BaseCommand {
    private static final int MAX_HARDEST = 10_000;

    @Parameters(arity = "0..1", paramLabel = "DIR|FILE", description = "An output folder, or a file of boards.")
    private @Nullable String place;

    @Option(
            names = "--id",
            paramLabel = "ID",
            description = "The boards with this id, or with the only id that starts with it. May be repeated.")
    private List<String> ids = new ArrayList<>();

    @Option(names = "--hardest", paramLabel = "N", description = "The N boards of DIR that take the most moves.")
    private @Nullable Integer hardest;

    @Option(
            names = "--board",
            paramLabel = "ROWS",
            description = "One board: rows with / between them, or a list as a program writes it.")
    private @Nullable String board;

    @Mixin
    private ShowOutput output;

    @Mixin
    private BoardSourceOptions source;

    @Override
    void run(Terminal terminal) throws IOException {
        Failure.requireFromOneTo(MAX_HARDEST, "--hardest", Objects.requireNonNullElse(hardest, 1));

        if (board != null && place == null && ids.isEmpty() && hardest == null) {
            // Without files to check, no class of Hadoop need be loaded.
            if (output.hasFiles()) {
                output.requireHarmless(Map.of(), spark().hadoop());
            }
            output.add(source.draw(board, terminal), source.symbols(), terminal);
        } else if (board != null || place == null) {
            throw Failure.usage("give DIR with --id or --hardest, or a FILE of boards, or --board alone");
        } else {
            show(source.open(place, spark(), spec.commandLine().getParseResult()), terminal);
        }
        output.finish(hardest == null ? "no valid board to draw" : place + " has no solved board");
    }

    private void show(BoardSource boards, Terminal terminal) throws IOException {
        output.requireHarmless(boards.inputs(), spark().hadoop());
        Symbols symbols = source.symbols();
        Tally tally = new Tally();
        InvalidWarning invalid = new InvalidWarning();
        choose(boards, result -> {
            tally.add(result.status(), result.reason(), 1);
            if (result.board() == null) {
                invalid.add(result);
            } else {
                output.add(boards.game().draw(result), symbols, terminal);
            }
        });
        invalid.report(tally, terminal::warn);
    }

    /** Gives the records that the options ask for. */
    private void choose(BoardSource boards, IOConsumer<DisplayRow> sink) throws IOException {
        if (!ids.isEmpty() && hardest == null) {
            Set<String> whole = new LinkedHashSet<>();
            for (String id : ids) {
                whole.add(boards.resolve(id));
            }
            for (String id : whole) {
                boards.withId(id, sink);
            }
        } else if (boards instanceof FileBoards file) {
            Failure.require(hardest == null, "--hardest needs an output folder; solve " + file + " first");
            file.all(sink);
        } else if (boards instanceof FolderBoards folder && hardest != null && ids.isEmpty()) {
            folder.hardest(hardest, sink);
        } else {
            throw Failure.usage("for a folder, give either --id ID or --hardest N");
        }
    }
}
