package ricochet.cli;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;
import ricochet.core.InvalidPuzzleException;
import ricochet.core.Symbols;
import ricochet.folder.FolderSet;
import ricochet.folder.Manifest;
import ricochet.folder.open.FolderTables;
import ricochet.game.Game;
import ricochet.job.options.InputOptions;
import ricochet.job.show.BoardSource;
import ricochet.job.show.FileBoards;
import ricochet.job.show.FolderBoards;
import ricochet.read.record.WrittenBoard;
import ricochet.render.board.Picture;
import ricochet.result.DisplayRow;
import ricochet.result.ResultRow;
import ricochet.result.SolvedPuzzle;
import ricochet.support.Failure;
import ricochet.support.Json;
import ricochet.support.spark.Feedback;
import ricochet.support.spark.Spark;
import ricochet.support.storage.Listing;
import ricochet.support.storage.Storage;

/** How {@code show} and {@code play} read their boards. */
final class BoardSourceOptions {
    @Mixin
    private InputOptions input;

    @Option(names = "--skip-unfinished", description = FolderOptions.SKIP_HELP)
    private boolean skipUnfinished;

    @Spec
    private CommandSpec theseOptions;

    Symbols symbols() {
        return input.readOptions().symbols();
    }

    /** One board as a user has typed or pasted it; a usage failure if it is none. */
    Picture draw(String typed, Feedback feedback) throws IOException {
        Game game = input.game();
        try {
            SolvedPuzzle puzzle =
                    game.engine(symbols(), /* metrics= */ false, () -> {}).solve(typed);
            game.warnOfUnreadFields(fieldsOf(typed), input.readOptions()).ifPresent(feedback::warn);
            return game.draw(DisplayRow.of(ResultRow.of(null, puzzle)));
        } catch (InvalidPuzzleException fault) {
            throw Failure.usage("--board: " + fault.getMessage());
        }
    }

    /** The fields of a position that was typed as a JSON object. */
    private static Map<String, String> fieldsOf(String typed) throws IOException {
        String json = Objects.requireNonNullElse(WrittenBoard.ofText(typed).json(), "{}");
        Map<String, String> fields = new LinkedHashMap<>();
        ObjectReader reader = Json.MAPPER.reader().with(JsonReadFeature.ALLOW_SINGLE_QUOTES);
        reader.readTree(json).fieldNames().forEachRemaining(name -> fields.put(name, "--board"));
        return fields;
    }

    /** A file, or else the output folders at or under a path or a glob. */
    BoardSource open(String place, Spark spark, ParseResult given) throws IOException {
        Path path = Storage.path(place, spark.hadoop());
        List<FileStatus> matches = Listing.match(Storage.fileSystem(path, spark.hadoop()), path);
        if (!matches.isEmpty() && matches.stream().noneMatch(FileStatus::isDirectory)) {
            return new FileBoards(spark, place, input.game(), input.readOptions());
        }
        FolderSet folders = FolderSet.find(place, spark, skipUnfinished);
        for (OptionSpec option : theseOptions.options()) {
            String name = option.longestName();
            boolean isItsGame = name.equals("--game")
                    && input.game().code().equals(folders.game().code());
            boolean fitsFolder = isItsGame || name.equals("--symbols") || name.equals("--skip-unfinished");
            if (given.hasMatchedOption(name) && !fitsFolder) {
                throw Failure.usage(name + " is for a FILE of boards; a folder is taken as it was solved");
            }
        }
        if (!folders.all(Manifest::hasBoards)) {
            throw Failure.usage(folders + " was made with --no-board, so it has no boards to draw;"
                    + " solve again without it, or give the input file");
        }
        return new FolderBoards(new FolderTables(spark, folders));
    }
}
