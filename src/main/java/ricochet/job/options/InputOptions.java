package ricochet.job.options;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import ricochet.game.Game;
import ricochet.read.decode.Encoding;
import ricochet.read.record.Format;
import ricochet.read.record.ReadOptions;

/** How puzzles are found in files and tables, and which game they are for. */
public final class InputOptions {
    public static final String ENCODING_HELP = "Of text with no byte-order mark, such as windows-1252 (default UTF-8).";

    @Mixin
    private GameOptions game;

    @Option(
            names = "--input-format",
            paramLabel = "auto|jsonl|json|text|parquet|csv",
            description = "The default, auto, decides for each file.")
    private Format format = Format.AUTO;

    @Option(names = "--board-field", paramLabel = "NAME", description = "The board's field; dotted if it is nested.")
    private String boardField = ReadOptions.DEFAULT.boardField();

    @Option(names = "--id-field", paramLabel = "NAME", description = "The id's field; dotted if it is nested.")
    private String idField = ReadOptions.DEFAULT.idField();

    @Option(
            names = "--robot-field",
            paramLabel = "NAME",
            description = "The field with the robot's [row, column], from 0, if it is not drawn.")
    private @Nullable String robotField;

    @Option(names = "--goal-field", paramLabel = "NAME", description = "The field with the goal's [row, column].")
    private @Nullable String goalField;

    @Option(names = "--encoding", paramLabel = "NAME", description = ENCODING_HELP)
    private Encoding encoding = Encoding.UTF_8;

    @Option(names = "--keep", split = ",", paramLabel = "NAME", description = "Fields to copy into the results.")
    private List<String> keep = new ArrayList<>();

    public Game game() {
        return game.game(robotField, goalField);
    }

    public ReadOptions readOptions() {
        List<String> kept = keep.stream().map(String::strip).toList();
        return new ReadOptions(
                format, encoding, game.symbols(), boardField, idField, game().fields(), kept, /* whole= */ false);
    }
}
