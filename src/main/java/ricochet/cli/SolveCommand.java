package ricochet.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ricochet.error.Failure;
import ricochet.input.Format;
import ricochet.input.ReadOptions;
import ricochet.job.InvalidLimit;
import ricochet.job.SolveJob;
import ricochet.job.Spark;
import ricochet.schema.Column;
import ricochet.schema.Result;
import ricochet.schema.ResultColumns;

@Command(name = "solve", description = "Solve boards, and write the results and statistics as Parquet.")
final class SolveCommand extends BaseCommand {
    @Parameters(arity = "1..*", paramLabel = "INPUT", description = "Files, folders or globs.")
    private List<String> inputs;

    @Mixin
    private OutputOptions output;

    @Option(names = "--metrics", description = "Add the difficulty columns.")
    private boolean metrics;

    @Option(names = "--no-board", description = "Leave out the board column.")
    private boolean noBoard;

    @Mixin
    private PuzzleOptions puzzle;

    @Option(names = "--max-invalid", paramLabel = "N|P%", description = "Exit with 3 if more records are invalid.")
    private @Nullable InvalidLimit maxInvalid;

    @Option(
            names = "--input-format",
            paramLabel = "auto|jsonl|json|text",
            description = "The default, auto, decides for each file.")
    private Format format = Format.AUTO;

    @Option(names = "--board-field", paramLabel = "NAME", description = "The board's field; dotted if it is nested.")
    private String boardField = ReadOptions.DEFAULT.boardField();

    @Option(names = "--id-field", paramLabel = "NAME", description = "The id's field; dotted if it is nested.")
    private String idField = ReadOptions.DEFAULT.idField();

    @Option(names = "--keep", split = ",", paramLabel = "NAME", description = "Fields to copy into the results.")
    private List<String> keep = new ArrayList<>();

    @Override
    void run(Terminal terminal) throws IOException {
        List<String> kept = keep.stream().map(String::strip).toList();
        ResultColumns.Choice columns = new ResultColumns.Choice(!noBoard, metrics, kept);
        checkNames(columns);
        ReadOptions read = new ReadOptions(format, boardField, idField, kept, puzzle.symbols);
        try (Spark spark = spark()) {
            summarize(new SolveJob(inputs, output.destination(), read, puzzle.rule, columns, maxInvalid).run(spark));
        }
    }

    private void checkNames(ResultColumns.Choice columns) {
        if (boardField.isEmpty() || idField.isEmpty() || columns.kept().contains("")) {
            throw Failure.usage("a name in --board-field, --id-field or --keep is empty");
        }
        if (boardField.equalsIgnoreCase(idField)) {
            throw Failure.usage("--board-field and --id-field both name '" + idField + "'");
        }
        Set<String> names = new HashSet<>();
        for (Column<Result> column : ResultColumns.of(columns)) {
            if (!names.add(column.name().toLowerCase(Locale.ROOT))) {
                throw Failure.usage("--keep " + column.name() + " would give the results two columns of that name");
            }
        }
    }
}
