package ricochet.job.solve;

import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ricochet.folder.write.ResultTable;
import ricochet.game.Game;
import ricochet.read.Input;
import ricochet.read.OpenedInput;
import ricochet.read.record.KeptField;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.ReadSettings;
import ricochet.result.Column;
import ricochet.result.ResultRow;
import ricochet.support.Failure;
import ricochet.support.spark.Spark;

/** The options of {@code solve}, apart from where it reads and writes. A usage failure if two columns would share a name. */
public record SolveSettings(
        Game game,
        ReadOptions read,
        List<KeptField> kept,
        boolean board,
        boolean metrics,
        @Nullable InvalidLimit maxInvalid) {

    public SolveSettings {
        Set<String> names = new HashSet<>();
        for (Column<ResultRow> column : new ResultTable(game, board, metrics, kept).columns()) {
            if (!names.add(column.name().toLowerCase(Locale.ROOT))) {
                throw Failure.usage("keeping '" + column.name() + "' would give the results two columns of that name;"
                        + " give it another with --rename OLD=NEW");
            }
        }
    }

    public OpenedInput open(Input input, Spark spark, Predicate<String> isOutput) throws IOException {
        return input.open(spark, ReadSettings.of(read, kept, game.isSlow(), spark.hadoop()), isOutput);
    }

    public ResultTable table(OpenedInput source) {
        return new ResultTable(game, board, metrics, source.kept());
    }

    /** For the manifest. */
    Map<String, @Nullable Object> options(OpenedInput source, Spark spark) {
        Map<String, @Nullable Object> options = new LinkedHashMap<>();
        options.put("metrics", metrics);
        options.put("no_board", !board);
        options.put("max_invalid", Objects.toString(maxInvalid, null));
        options.put("input_format", read.format().name().toLowerCase(Locale.ROOT));
        options.put("board_field", read.boardField());
        options.put("id_field", read.idField());
        options.put("keep", kept.stream().map(KeptField::field).toList());
        options.put(
                "kept_columns",
                source.kept().stream()
                        .map(k -> k.column() + " " + k.type().catalogString())
                        .toList());
        options.put("symbols", read.symbols().toString());
        options.put("encoding", read.encoding().name());
        if (table(source).hasTypedColumns()) {
            // It decides which instant a kept timestamp is that names no zone.
            options.put("time_zone", ReadSettings.timeZone(spark.hadoop()));
        }
        return options;
    }
}
