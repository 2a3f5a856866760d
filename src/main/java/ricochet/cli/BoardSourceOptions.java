package ricochet.cli;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;
import ricochet.core.Symbols;
import ricochet.folder.FolderSet;
import ricochet.folder.Manifest;
import ricochet.folder.open.FolderTables;
import ricochet.game.Game;
import ricochet.job.options.GameOptions;
import ricochet.job.options.InputOptions;
import ricochet.job.show.BoardSource;
import ricochet.job.show.FileBoards;
import ricochet.job.show.FolderBoards;
import ricochet.job.show.StoredResult;
import ricochet.read.files.InputFiles;
import ricochet.read.record.Fields;
import ricochet.read.record.RecordMaker;
import ricochet.render.board.Picture;
import ricochet.result.Result;
import ricochet.support.Failure;
import ricochet.support.spark.Spark;
import ricochet.support.storage.Storage;

/** How {@code show} and {@code play} read their boards. */
final class BoardSourceOptions {
    @Mixin
    private GameOptions puzzle;

    @Mixin
    private InputOptions input;

    @Spec
    private CommandSpec own;

    Symbols symbols() {
        return puzzle.symbols;
    }

    Game game() {
        return puzzle.game();
    }

    /** One board as a user has typed or pasted it; a usage failure if it is none. */
    Picture draw(String typed) {
        Game game = game();
        RecordMaker maker = new RecordMaker(input.readOptions(symbols()).withKeep(game.fields()));
        Result result =
                game.engine(symbols(), /* metrics= */ false, () -> {}).solve(maker.ofText(typed, Fields.ofId(null)));
        if (result.finding() == null) {
            throw Failure.usage("--board: " + result.message());
        }
        return StoredResult.of(result, game).draw(game);
    }

    /** A file, or else the output folders at or under a path or a glob. */
    BoardSource open(String place, Spark spark, ParseResult given) throws IOException {
        Path path = Storage.path(place, spark.hadoop());
        List<FileStatus> matches = InputFiles.match(Storage.fileSystem(path, spark.hadoop()), path);
        if (!matches.isEmpty() && matches.stream().noneMatch(FileStatus::isDirectory)) {
            return new FileBoards(spark, place, game(), input.readOptions(symbols()));
        }
        FolderSet folders = FolderSet.find(place, spark.hadoop());
        for (OptionSpec option : own.options()) {
            String name = option.longestName();
            boolean agrees = name.equals("--symbols")
                    || (name.equals("--game")
                            && game().code().equals(folders.game().code()));
            if (given.hasMatchedOption(name) && !agrees) {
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
