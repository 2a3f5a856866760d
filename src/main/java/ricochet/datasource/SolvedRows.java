package ricochet.datasource;

import java.io.IOException;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import ricochet.datasource.SourceRelation.RowSource;
import ricochet.folder.write.ResultTable;
import ricochet.folder.write.TaskResults;
import ricochet.game.Game;
import ricochet.job.solve.InputWarnings;
import ricochet.job.solve.SolveSettings;
import ricochet.read.Input;
import ricochet.read.OpenedInput;
import ricochet.read.record.KeptField;
import ricochet.read.record.ReadNotes;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.Records;
import ricochet.result.Column;
import ricochet.result.ResultRow;
import ricochet.support.Failure;
import ricochet.support.spark.InternalRows;
import ricochet.support.spark.Spark;

/** The results of an input, solved as they are read. Only the work that a query's columns need is done. */
final class SolvedRows implements RowSource {
    private static final Set<String> NEED_NO_SEARCH =
            Set.of("id", "height", "width", "obstacles", "robots", "board", "source_file", "source_offset");

    private final Spark spark;
    private final Input input;
    private final SolveSettings settings;
    private final ResultTable results;

    SolvedRows(SourceCall call) throws IOException {
        String table = call.take("table");
        if ((table == null) == call.paths().isEmpty()) {
            throw Failure.usage("give the input, either as in load(\"boards/\") or by the option 'table'");
        }
        settings = call.settings();
        if (settings.maxInvalid() != null) {
            throw Failure.usage(
                    "the option 'maxInvalid' is for writing; when reading, count the rows whose status is 'invalid'");
        }
        spark = call.spark();
        input = table == null ? new Input.Paths(call.paths()) : Input.table(table);
        results = settings.table(settings.open(input, spark, path -> false));
    }

    @Override
    public String[] inputFiles() {
        return input.files(spark).stream().map(file -> file.toUri().toString()).toArray(String[]::new);
    }

    @Override
    public StructType schema() {
        return results.schema();
    }

    @Override
    public RDD<InternalRow> scan(StructType columns, Filter[] filters) throws IOException {
        List<String> names = List.of(columns.fieldNames());
        List<KeptField> kept = results.kept().stream()
                .filter(column -> names.contains(column.column()))
                .toList();
        Set<String> own = new HashSet<>(names);
        kept.forEach(column -> own.remove(column.column()));
        Game game = settings.game();
        List<Column<ResultRow>> plain = game.columns(/* board= */ true, /* metrics= */ false);
        boolean metrics = !plain.stream().map(Column::name).toList().containsAll(own);
        ResultTable table = new ResultTable(
                NEED_NO_SEARCH.containsAll(own) ? game.withoutLongSearches() : game, true, metrics, kept);
        OpenedInput source = settings.open(input, spark, path -> false);
        ReadOptions options = source.options();
        InputWarnings.of(game, options, source.outputFolders(), new ReadNotes(0))
                .forEach(SourceCall.LOG::warn);
        return JavaRDD.toRDD(source.tasks(kept).flatMap(records -> rows(records, table, options, names)));
    }

    private static Iterator<InternalRow> rows(
            Records records, ResultTable table, ReadOptions options, List<String> names) {
        Map<String, Column<ResultRow>> byName =
                table.columns().stream().collect(Collectors.toMap(Column::name, column -> column, (own, kept) -> kept));
        List<Column<ResultRow>> columns = names.stream().map(byName::get).toList();
        TaskResults results = TaskResults.of(records, table, options.symbols());
        Supplier<@Nullable InternalRow> next = () -> {
            ResultRow result = results.next().get();
            if (result == null) {
                warn(records.notes(), table, options);
            }
            return result == null ? null : InternalRows.of(columns, result);
        };
        return Stream.generate(next).takeWhile(Objects::nonNull).iterator();
    }

    /** A read has no end at which the notes of all tasks meet, so each task logs its own. */
    private static void warn(ReadNotes notes, ResultTable table, ReadOptions options) {
        Stream.concat(
                        InputWarnings.of(table.game(), options, List.of(), notes).stream(),
                        notes.keptWarnings(table.kept()).stream())
                .forEach(warning -> SourceCall.LOG.warn("in this task's records, " + warning));
    }
}
