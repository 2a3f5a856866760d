package ricochet.datasource;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SQLContext;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.FileRelation;
import org.apache.spark.sql.sources.BaseRelation;
import org.apache.spark.sql.sources.PrunedScan;
import org.apache.spark.sql.sources.TableScan;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import ricochet.folder.write.ResultTable;
import ricochet.folder.write.TaskResults;
import ricochet.game.Game;
import ricochet.job.solve.InputWarnings;
import ricochet.job.solve.SolveSettings;
import ricochet.job.solve.SolvedRecords;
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

/**
 * Some columns of an input's results. Only the work that they need is done.
 *
 * <p>The columns are fixed when the relation is made, but each query lists the files again. Spark passes
 * {@code REFRESH TABLE} on to its own file sources only, so a view would otherwise never see a new file.
 */
final class ResultsRelation extends BaseRelation implements TableScan, PrunedScan, FileRelation {
    private static final Set<String> NEED_NO_SEARCH =
            Set.of("id", "height", "width", "obstacles", "robots", "board", "source_file", "source_offset");

    private final Spark spark;
    private final Input input;
    private final SolveSettings settings;
    private final List<KeptField> allKept;
    private final StructType schema;

    private ResultsRelation(
            Spark spark, Input input, SolveSettings settings, List<KeptField> allKept, StructType schema) {
        this.spark = spark;
        this.input = input;
        this.settings = settings;
        this.allKept = allKept;
        this.schema = schema;
    }

    static ResultsRelation open(SourceCall call) {
        String table = call.take("table");
        if ((table == null) == call.paths().isEmpty()) {
            throw Failure.usage("give the input, either as in load(\"boards/\") or by the option 'table'");
        }
        SolveSettings settings = call.settings();
        if (settings.maxInvalid() != null) {
            throw Failure.usage(
                    "the option 'maxInvalid' is for writing; when reading, count the rows whose status is 'invalid'");
        }
        Input input = table == null ? new Input.Paths(call.paths()) : new Input.Catalogued(table);
        try {
            ResultTable results = settings.table(settings.open(input, call.spark(), path -> false));
            return new ResultsRelation(call.spark(), input, settings, results.kept(), results.schema());
        } catch (IOException e) {
            throw Failure.of(e);
        }
    }

    ResultsRelation only(String[] columns) {
        return new ResultsRelation(
                spark,
                input,
                settings,
                allKept,
                new StructType(Arrays.stream(columns).map(schema::apply).toArray(StructField[]::new)));
    }

    @Override
    public SQLContext sqlContext() {
        return spark.session().sqlContext();
    }

    @Override
    public String[] inputFiles() {
        return input.files(spark).stream().map(file -> file.toUri().toString()).toArray(String[]::new);
    }

    @Override
    public StructType schema() {
        return schema;
    }

    /** Tells Spark that the rows are its internal ones. */
    @Override
    public boolean needConversion() {
        return false;
    }

    @Override
    public RDD<Row> buildScan(String[] columns) {
        return only(columns).buildScan();
    }

    @Override
    @SuppressWarnings("unchecked")
    public RDD<Row> buildScan() {
        List<String> names = List.of(schema.fieldNames());
        List<KeptField> kept = allKept.stream()
                .filter(column -> names.contains(column.column()))
                .toList();
        Set<String> own = new HashSet<>(names);
        kept.forEach(column -> own.remove(column.column()));
        Game game = settings.game();
        boolean metrics = !List.of(
                        InternalRows.schema(game.columns(true, false)).fieldNames())
                .containsAll(own);
        ResultTable table = new ResultTable(
                NEED_NO_SEARCH.containsAll(own) ? game.withoutLongSearches() : game, true, metrics, kept);
        try {
            OpenedInput source = settings.open(input, spark, path -> false);
            ReadOptions options = source.options();
            InputWarnings.of(game, options, source.outputFolders(), new ReadNotes(0))
                    .forEach(SourceCall.LOG::warn);
            return (RDD<Row>) (RDD<?>) source.tasks(kept)
                    .flatMap(records -> rows(records, table, options, names))
                    .rdd();
        } catch (IOException e) {
            throw Failure.of(e);
        }
    }

    private static Iterator<InternalRow> rows(
            Records records, ResultTable table, ReadOptions options, List<String> names) {
        Map<String, Column<ResultRow>> byName =
                table.columns().stream().collect(Collectors.toMap(Column::name, column -> column, (own, kept) -> kept));
        List<Column<ResultRow>> columns = names.stream().map(byName::get).toList();
        TaskResults results = new SolvedRecords(records, table, options.symbols());
        return new Iterator<>() {
            private @Nullable ResultRow next;
            private boolean ended;

            @Override
            public boolean hasNext() {
                if (next == null && !ended) {
                    next = results.next();
                    ended = next == null;
                    if (ended) {
                        warn(records.notes(), table, options);
                    }
                }
                return next != null;
            }

            @Override
            public InternalRow next() {
                ResultRow result = hasNext() ? next : null;
                if (result == null) {
                    throw new NoSuchElementException();
                }
                next = null;
                return InternalRows.of(columns, result);
            }
        };
    }

    /** A read has no end at which the notes of all tasks meet, so each task logs its own. */
    private static void warn(ReadNotes notes, ResultTable table, ReadOptions options) {
        Stream.concat(
                        InputWarnings.of(table.game(), options, List.of(), notes).stream(),
                        notes.keptWarnings(table.kept()).stream())
                .forEach(warning -> SourceCall.LOG.warn("in this task's records, " + warning));
    }
}
