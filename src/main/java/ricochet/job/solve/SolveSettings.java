package ricochet.job.solve;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ricochet.folder.Manifest;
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
import ricochet.support.Json;
import ricochet.support.Text;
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
        Set<String> names = Text.inAnyCase();
        for (Column<ResultRow> column : new ResultTable(game, board, metrics, kept).columns()) {
            if (!names.add(column.name())) {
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

    /** For the manifest. {@code typed} are the kept columns with the types that the input gave them. */
    ObjectNode options(List<KeptField> typed, Spark spark) {
        ObjectNode options = Json.object().put("metrics", metrics).put("no_board", !board);
        options.put("max_invalid", Objects.toString(maxInvalid, null)).put("input_format", Text.code(read.format()));
        options.put("board_field", read.boardField()).put("id_field", read.idField());
        options.putPOJO("keep", kept.stream().map(KeptField::field).toList());
        options.putPOJO("keep_as", KeptField.namesAndTypes(kept));
        options.putPOJO("kept_columns", KeptField.namesAndTypes(typed));
        options.put("symbols", read.symbols().toString())
                .put("encoding", read.encoding().name());
        if (!typed.stream().allMatch(KeptField::isText)) {
            // It decides which instant a kept timestamp is that names no zone.
            options.put("time_zone", ReadSettings.timeZone(spark.hadoop()));
        }
        return options;
    }

    /** The first option that can change a row and that an earlier run had otherwise, as the user would type it. */
    Optional<String> firstDifference(Manifest earlier, Spark spark) {
        if (!earlier.command().equals("solve")) {
            return Optional.of("command (" + earlier.command() + ")");
        }
        ObjectNode now = new Manifest.Start("solve", game, options(kept, spark), List.of(), List.of()).allOptions();
        // The first changes no row, and the second follows from keep_as and the files.
        now.remove(List.of("max_invalid", "kept_columns"));
        if (kept.stream().noneMatch(column -> column.type().catalogString().contains("timestamp"))) {
            now.remove("time_zone");
        }
        for (String name : (Iterable<String>) now::fieldNames) {
            // Releases up to 1.2.0 recorded only the types that came out.
            JsonNode before =
                    earlier.option(name.equals("keep_as") && earlier.inputFiles() == null ? "kept_columns" : name);
            if (!before.isMissingNode()
                    && !before.toString().equals(now.get(name).toString())) {
                String option = switch (name) {
                    case "keep_as" -> "--keep-as or --rename";
                    case "time_zone" -> "spark.sql.session.timeZone";
                    default -> "--" + name.replace('_', '-');
                };
                return Optional.of(option + " (" + before + " then, " + now.get(name) + " now)");
            }
        }
        return Optional.empty();
    }
}
