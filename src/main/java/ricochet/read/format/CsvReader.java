package ricochet.read.format;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;
import ricochet.read.decode.Window;
import ricochet.read.record.Hints;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.RecordMaker;
import ricochet.support.Failure;

/** Reads a record from each row of a CSV file. A file without a column that the options name is a usage failure. */
final class CsvReader extends WindowReader {
    private final ReadOptions options;
    private final RecordMaker maker;
    private final CsvTable table;
    private final int boardColumn;
    private final int[] textColumns;

    CsvReader(Window window, String file, ReadOptions options) throws IOException {
        super(window);
        this.options = options;
        this.maker = new RecordMaker(options);
        this.table = new CsvTable(window, options.symbols().isSpace(' '));
        this.boardColumn = find(options.boardField());
        this.textColumns = options.textFields().stream().mapToInt(this::find).toArray();
        if (Arrays.stream(textColumns, 1, 1 + options.puzzleFields()).allMatch(column -> column < 0)) {
            require(file, "--board-field", options.boardField());
        }
        if (!options.idField().equals(ReadOptions.DEFAULT.idField())) {
            require(file, "--id-field", options.idField());
        }
        require(file, "--robot-field", options.robotField());
        require(file, "--goal-field", options.goalField());
        noteFields(table.columns());
    }

    private void require(String file, String option, @Nullable String name) {
        if (name != null && find(name) < 0 && !table.columns().isEmpty()) {
            throw Failure.usage(file + " has no column " + Hints.quote(name) + "; its header, on line " + table.line()
                    + ", has " + Hints.list(table.columns()) + "; name the right one with " + option
                    + ", or if that line is a title or a row, put the header first");
        }
    }

    private int find(String name) {
        return IntStream.range(0, table.columns().size())
                .filter(column -> table.columns().get(column).equalsIgnoreCase(name))
                .findFirst()
                .orElse(-1);
    }

    @Override
    public @Nullable InputRecord next() throws IOException {
        List<@Nullable String> cells = table.next();
        if (cells == null) {
            return null;
        }
        markStart(table.offset(), table.line());
        @Nullable String[] texts = new String[textColumns.length];
        Arrays.setAll(texts, slot -> cell(cells, textColumns[slot]));
        String surplus = table.surplus(cells);
        return surplus == null
                ? maker.ofText(cell(cells, boardColumn), options.fields(texts))
                : InputRecord.invalid(options.fields(texts), Reason.BAD_JSON, surplus, null);
    }

    private static @Nullable String cell(List<@Nullable String> cells, int column) {
        return column >= 0 && column < cells.size() ? cells.get(column) : null;
    }
}
