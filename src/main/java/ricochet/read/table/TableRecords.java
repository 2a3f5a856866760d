package ricochet.read.table;

import static org.apache.spark.sql.functions.lit;

import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import ricochet.read.OpenedInput;
import ricochet.read.record.Fields;
import ricochet.read.record.InputRecord;
import ricochet.read.record.KeptField;
import ricochet.read.record.KeptValues;
import ricochet.read.record.ReadNotes;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.ReadSettings;
import ricochet.read.record.RecordMaker;
import ricochet.read.record.Records;
import ricochet.read.record.Utf8Rows;
import ricochet.read.table.InputTable.Field;
import ricochet.result.Origin;
import ricochet.result.RecordStatus;
import ricochet.result.Result;
import ricochet.result.Verdict;
import ricochet.support.spark.Spark;

/** One task's records from the rows of a table. */
public final class TableRecords implements Records {
    // The columns that are selected. After them come the game's fields, and then the kept ones.
    private static final int FILE = 0;
    private static final int LINE = 1;
    private static final int ID = 2;
    private static final int BOARD = 3;
    private static final int ROBOT = 4;
    private static final int GOAL = 5;
    private static final int REASON = 6;
    private static final int MESSAGE = 7;
    private static final int FIELDS = 8;

    /**
     * What the tasks must know of the selected columns.
     *
     * @param hasRows whether the board is an array of rows, not one text
     * @param typed for each kept column, whether it has its type already, not text
     */
    private record Selection(
            ReadSettings reading, boolean hasRows, List<Boolean> typed, String table, List<String> columns)
            implements Serializable {}

    private final Iterator<InternalRow> rows;
    private final Selection selection;
    private final int gameFields;
    private final RecordMaker maker;
    private final Utf8Rows texts = new Utf8Rows();
    private final ReadNotes notes;
    private final KeptValues keptValues;

    private InternalRow row = new GenericInternalRow(FIELDS);
    private @Nullable UTF8String fileName;
    private @Nullable String file;

    /** Refuses a table that lacks a column that the records need. */
    public static void check(InputTable table, ReadSettings reading) {
        ReadOptions options = reading.options();
        if (table.isResults()
                || reading.game().fields().stream()
                        .allMatch(field -> table.find(field).isEmpty())) {
            table.require(options.boardField(), "--board-field");
        }
        if (!options.idField().equals(ReadOptions.DEFAULT.idField())) {
            table.require(options.idField(), "--id-field");
        }
        Optional.ofNullable(options.robotField()).ifPresent(field -> table.require(field, "--robot-field"));
        Optional.ofNullable(options.goalField()).ifPresent(field -> table.require(field, "--goal-field"));
    }

    public static JavaRDD<Records> tasks(Spark spark, InputTable table, ReadSettings reading) {
        ReadOptions options = reading.options();
        Optional<Field> board = table.find(options.boardField());
        boolean hasRows = board.isPresent()
                && board.get().type() instanceof ArrayType array
                && array.elementType() instanceof StringType;
        List<Column> columns = new ArrayList<>(List.of(
                text(table, options.idField()),
                hasRows ? board.orElseThrow().column() : text(table, options.boardField()),
                text(table, options.robotField()),
                text(table, options.goalField())));
        columns.addAll(fault(table, board));
        // In results, columns such as robots are counts, and the board has the whole puzzle.
        reading.game().fields().forEach(field -> columns.add(text(table, table.isResults() ? null : field)));
        List<Boolean> typed = new ArrayList<>();
        for (KeptField kept : reading.kept()) {
            Optional<Field> field = table.find(kept.field())
                    .filter(found -> !kept.isText() && found.type().asNullable().equals(kept.type()));
            typed.add(field.isPresent());
            columns.add(field.map(Field::column).orElseGet(() -> text(table, kept.field())));
        }
        Dataset<Row> selected = table.select(columns);
        if (reading.game().isSlow()) {
            selected = selected.repartition(OpenedInput.fewestTasks(spark, reading.game()));
        }
        Selection selection =
                new Selection(reading, hasRows, typed, table.name(), table.isResults() ? List.of() : table.columns());
        return selected.queryExecution()
                .toRdd()
                .toJavaRDD()
                .mapPartitions(rows ->
                        List.<Records>of(new TableRecords(rows, selection)).iterator());
    }

    /** The reason and the message of the rows that are known to be invalid without a look at their board. */
    private static List<Column> fault(InputTable table, Optional<Field> board) {
        DataType type = board.map(Field::type).orElse(DataTypes.StringType);
        if (type instanceof NumericType || type.equals(DataTypes.BooleanType)) {
            return List.of(
                    lit(Verdict.NO_BOARD.code()),
                    lit("the board is of type " + type.sql() + "; expected an array of rows or one string"));
        }
        return List.of(
                text(table, table.isResults() ? "reason" : null), text(table, table.isResults() ? "message" : null));
    }

    private static Column text(InputTable table, @Nullable String field) {
        return Optional.ofNullable(field)
                .flatMap(table::find)
                .map(Field::text)
                .orElseGet(() -> lit(null).cast(DataTypes.StringType));
    }

    private TableRecords(Iterator<InternalRow> rows, Selection selection) {
        ReadSettings reading = selection.reading();
        ReadOptions options = reading.options();
        this.rows = rows;
        this.selection = selection;
        this.gameFields = reading.game().fields().size();
        this.maker = new RecordMaker(options);
        this.notes = new ReadNotes(reading.kept().size());
        this.keptValues = new KeptValues(reading, notes);
        notes.sawFields(selection.table(), selection.columns(), reading.game());
    }

    @Override
    public @Nullable InputRecord next() {
        if (!rows.hasNext()) {
            return null;
        }
        row = rows.next();
        UTF8String name = row.isNullAt(FILE) ? null : row.getUTF8String(FILE);
        if (!Objects.equals(name, fileName)) {
            fileName = name == null ? null : name.copy();
            file = text(FILE);
        }
        Fields fields = new Fields(
                text(ID),
                text(ROBOT),
                text(GOAL),
                gameFields == 0
                        ? List.of()
                        : IntStream.range(FIELDS, FIELDS + gameFields)
                                .mapToObj(this::text)
                                .toList());
        if (row.isNullAt(BOARD)) {
            return maker.ofText(null, fields);
        }
        return selection.hasRows()
                ? ofRows(row.getArray(BOARD), fields)
                : maker.ofUtf8(row.getUTF8String(BOARD).getBytes(), fields);
    }

    private InputRecord ofRows(ArrayData array, Fields fields) {
        texts.clear();
        for (int i = 0; i < array.numElements(); i++) {
            if (array.isNullAt(i)) {
                texts.addNull();
            } else {
                ByteBuffer text = array.getUTF8String(i).getByteBuffer();
                texts.add(text, text.remaining());
            }
        }
        return maker.ofUtf8Rows(texts, fields);
    }

    private @Nullable String text(int column) {
        return row.isNullAt(column) ? null : row.getUTF8String(column).toString();
    }

    @Override
    public Origin origin() {
        return new Origin(file, -1, row.isNullAt(LINE) ? -1 : row.getLong(LINE), 0);
    }

    @Override
    public List<@Nullable Object> kept() {
        return keptValues.of(this::keptValue, file);
    }

    private @Nullable Object keptValue(int index) {
        int column = FIELDS + gameFields + index;
        return selection.typed().get(index) && !row.isNullAt(column)
                ? row.get(column, selection.reading().kept().get(index).type())
                : text(column);
    }

    @Override
    public @Nullable Result rejected() {
        if (row.isNullAt(MESSAGE)) {
            return null;
        }
        return Arrays.stream(Verdict.values())
                .filter(verdict -> verdict.status() == RecordStatus.INVALID
                        && verdict.code().equals(text(REASON)))
                .map(verdict -> Result.invalid(text(ID), verdict, text(MESSAGE)))
                .findFirst()
                .orElse(null);
    }

    @Override
    public ReadNotes notes() {
        return notes;
    }

    @Override
    public void close() {}
}
