package ricochet.read.table;

import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.when;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.lang3.EnumUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.rdd.InputFileBlockHolder;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.execution.QueryExecution;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.unsafe.Platform;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.Reason;
import ricochet.core.Status;
import ricochet.core.Symbols;
import ricochet.read.record.InputRecord;
import ricochet.read.record.KeptField;
import ricochet.read.record.KeptValues;
import ricochet.read.record.ReadNotes;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.ReadSettings;
import ricochet.read.record.Records;
import ricochet.read.record.WrittenBoard;
import ricochet.read.table.InputTable.Field;
import ricochet.result.Origin;
import ricochet.support.Failure;
import ricochet.support.Numbers;
import ricochet.support.spark.InternalRows;
import ricochet.support.spark.Spark;
import ricochet.support.storage.Storage;

/** One task's records from the rows of a table. */
public final class TableRecords implements Records {
    // The places of the selected columns. The puzzle's fields start at FIELDS, and the kept ones follow them.
    private static final int FILE = 0;
    private static final int ID = 1;
    private static final int BOARD = 2;
    private static final int GOAL_RULE = 3;
    private static final int REASON = 4;
    private static final int MESSAGE = 5;
    private static final int FIELDS = 6;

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
    private final ReadOptions options;
    private final ReadNotes notes;
    private final KeptValues keptValues;
    private final boolean standardSymbols;

    private InternalRow row = new GenericInternalRow(FIELDS);
    private byte[] cells = new byte[0];
    private @Nullable UTF8String uri;
    private Origin origin = Origin.NONE;

    /** The records of each task. {@code planned} is told of the query that reads them. */
    public static JavaRDD<Records> tasks(
            Spark spark, InputTable table, ReadSettings reading, Consumer<QueryExecution> planned) {
        ReadOptions options = reading.options();
        Optional<Field> board = table.find(options.boardField()).map(Field::withBytesAsStrings);
        boolean hasRows = board.isPresent()
                && board.get().type() instanceof ArrayType array
                && array.elementType() instanceof StringType;
        Column boardColumn = board.map(hasRows ? Field::column : Field::text).orElse(noText());
        List<Column> columns = new ArrayList<>(List.of(
                text(table, options.idField()),
                options.whole() ? table.rowAsJson() : boardColumn,
                text(table, ReadNotes.GOAL_RULE)));
        columns.addAll(options.whole() ? List.of(noText(), noText()) : fault(table, board));
        for (ReadOptions.PuzzleField field : options.puzzleFields()) {
            // In results, the board has the whole puzzle, and columns such as robots are only counts.
            columns.add(text(table, table.isResults() && field.option() == null ? null : field.name()));
        }
        List<Boolean> typed = new ArrayList<>();
        for (KeptField kept : reading.kept()) {
            Optional<Field> field = table.find(kept.field())
                    .filter(found -> !kept.isText() && found.type().asNullable().equals(kept.type()));
            typed.add(field.isPresent());
            columns.add(field.map(Field::column).orElseGet(() -> text(table, kept.field())));
        }
        Dataset<Row> selected = table.select(columns);
        if (reading.slow()) {
            selected = selected.repartition(reading.fewestTasks(spark.context().defaultParallelism()));
        }
        Selection selection =
                new Selection(reading, hasRows, typed, table.name(), table.isResults() ? List.of() : table.columns());
        planned.accept(selected.queryExecution());
        JavaRDD<InternalRow> rows = selected.queryExecution().toRdd().toJavaRDD();
        return rows.mapPartitions(
                part -> List.<Records>of(new TableRecords(part, selection)).iterator());
    }

    /** The reason and the message of the rows that are known to be invalid before their board is read. */
    private static List<Column> fault(InputTable table, Optional<Field> board) {
        DataType type = board.map(Field::type).orElse(DataTypes.StringType);
        if (type instanceof NumericType || type.equals(DataTypes.BooleanType)) {
            return List.of(
                    lit(Reason.NO_BOARD.code()),
                    lit("the board is of type " + type.sql() + "; expected an array of rows or one string"));
        }
        if (!table.isResults()) {
            return List.of(noText(), noText());
        }
        // An earlier run left an invalid row's board null. If it has one now, it was mended.
        Column stillInvalid = board.map(Field::column).orElse(noText()).isNull();
        return List.of(when(stillInvalid, text(table, "reason")), when(stillInvalid, text(table, "message")));
    }

    private static Column text(InputTable table, @Nullable String field) {
        return Optional.ofNullable(field).flatMap(table::find).map(Field::text).orElse(noText());
    }

    private static Column noText() {
        return lit(null).cast(DataTypes.StringType);
    }

    private TableRecords(Iterator<InternalRow> rows, Selection selection) {
        ReadSettings reading = selection.reading();
        this.rows = rows;
        this.selection = selection;
        this.options = reading.options();
        this.standardSymbols = options.symbols().equals(Symbols.STANDARD);
        this.notes = new ReadNotes(reading.kept().size());
        this.keptValues = new KeptValues(reading, notes);
    }

    @Override
    public @Nullable InputRecord next() {
        if (!hasNextRow()) {
            return null;
        }
        row = rows.next();
        if (!row.getUTF8String(FILE).equals(uri)) {
            uri = row.getUTF8String(FILE).copy();
            origin = uri.numBytes() == 0 ? Origin.NONE : new Origin(Storage.display(uri.toString()), -1, -1, 0);
            noteFirstRecord();
        }
        if (options.whole()) {
            return InputRecord.whole(row.getUTF8String(BOARD).toString()).at(origin, List.of());
        }
        List<@Nullable String> fields = new ArrayList<>();
        for (int i = 0; i < options.puzzleFields().size(); i++) {
            fields.add(text(FIELDS + i));
        }
        return new InputRecord(text(ID), board(), fields, null, origin, keptValues.of(this::keptValue, origin.file()));
    }

    /** Spark's readers hold a whole row before we can see its size, so a huge one can't be skipped as too large. */
    private boolean hasNextRow() {
        try {
            return rows.hasNext();
        } catch (Exception | OutOfMemoryError e) { // Scala throws checked exceptions without declaring them.
            if (ExceptionUtils.indexOfType(e, OutOfMemoryError.class) < 0) {
                throw e;
            }
            String file = InputFileBlockHolder.getInputFilePath().toString();
            throw Failure.failed("out of memory while reading " + (file.isEmpty() ? selection.table() : file)
                    + "; take out any board that is far past the limit of " + Numbers.whole(Board.MAX_SIDE)
                    + " rows and columns, or give Spark more with --driver-memory or --executor-memory");
        }
    }

    private void noteFirstRecord() {
        Map<String, @Nullable String> fields = new LinkedHashMap<>();
        selection.columns().forEach(name -> fields.put(name, null));
        if (!row.isNullAt(GOAL_RULE)) {
            fields.put(ReadNotes.GOAL_RULE, text(GOAL_RULE));
        }
        notes.sawFirstRecord(selection.table(), fields);
    }

    private WrittenBoard board() {
        WrittenBoard rejected = rejected();
        if (rejected != null) {
            return rejected;
        }
        Optional<Board> exact = row.isNullAt(BOARD) || !standardSymbols ? Optional.empty() : exactBoard();
        if (exact.isPresent()) {
            return new WrittenBoard.Checked(exact.get());
        }
        if (!selection.hasRows() || row.isNullAt(BOARD)) {
            return WrittenBoard.ofText(text(BOARD));
        }
        // One row more than a board can have is enough to refuse it.
        return new WrittenBoard.Rows(InternalRows.strings(row.getArray(BOARD), Board.MAX_SIDE + 1));
    }

    /** The usual board goes from Spark's bytes to ours with no string between. */
    private Optional<Board> exactBoard() {
        if (!selection.hasRows()) {
            return Board.ofExact(row.getUTF8String(BOARD).getBytes());
        }
        ArrayData array = row.getArray(BOARD);
        int height = array.numElements();
        int width =
                height == 0 || array.isNullAt(0) ? 0 : array.getUTF8String(0).numBytes();
        if (height > Board.MAX_SIDE || width > Board.MAX_SIDE) {
            return Optional.empty();
        }
        if (cells.length < height * (width + 1)) {
            cells = new byte[height * (width + 1)];
        }
        for (int i = 0; i < height; i++) {
            UTF8String line = array.isNullAt(i) ? null : array.getUTF8String(i);
            if (line == null || line.numBytes() != width) {
                return Optional.empty();
            }
            line.writeToMemory(cells, Platform.BYTE_ARRAY_OFFSET + (long) i * (width + 1));
            cells[i * (width + 1) + width] = '\n';
        }
        return Board.ofExact(cells, height, width);
    }

    /** Null unless the row is known to be invalid without a look at its board. */
    private @Nullable WrittenBoard rejected() {
        String message = text(MESSAGE);
        Reason reason = message == null ? null : EnumUtils.getEnumIgnoreCase(Reason.class, text(REASON));
        return message != null && reason != null && reason.status() == Status.INVALID
                ? new WrittenBoard.Invalid(reason, message)
                : null;
    }

    private @Nullable String text(int column) {
        return row.isNullAt(column) ? null : row.getUTF8String(column).toString();
    }

    private @Nullable Object keptValue(int index) {
        int column = FIELDS + options.puzzleFields().size() + index;
        return selection.typed().get(index) && !row.isNullAt(column)
                ? row.get(column, selection.reading().kept().get(index).type())
                : text(column);
    }

    @Override
    public ReadNotes notes() {
        return notes;
    }

    @Override
    public void close() {}
}
