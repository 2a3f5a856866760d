package ricochet.read.format;

import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ricochet.read.decode.ByteWindow;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.RecordMessages;
import ricochet.read.record.WrittenBoard;
import ricochet.support.Failure;
import ricochet.support.Json;

/** Reads a record from each row of a CSV file. A header that does not fit the options is a usage failure. */
final class CsvReader extends RecordReader {
    private final ReadOptions options;
    private final CsvTable table;
    private final int boardColumn;
    private final int[] textColumns;
    private Map<String, @Nullable String> firstRecord = Map.of();

    CsvReader(ByteWindow window, String file, ReadOptions options) throws IOException {
        super(window);
        this.options = options;
        this.table = new CsvTable(window, options.symbols().isSpace(' '));
        this.boardColumn = find(options.boardField());
        this.textColumns = options.idAndFields().stream().mapToInt(this::find).toArray();
        if (!table.columns().isEmpty() && !options.whole()) {
            checkHeader(file);
        }
    }

    private void checkHeader(String file) {
        for (String name : Stream.concat(Stream.of(options.boardField()), options.idAndFields().stream())
                .toList()) {
            if (table.isRepeated(name)) {
                throw Failure.usage(file + " has the column " + RecordMessages.quote(name)
                        + " more than once in its header, on line " + table.headerLine()
                        + "; rename or remove all but one");
            }
        }
        options.requiredColumns(name -> find(name) >= 0).forEach((name, option) -> {
            if (find(name) < 0) {
                throw Failure.usage(file + " has no column " + RecordMessages.quote(name) + "; its header, on line "
                        + table.headerLine()
                        + ", has " + RecordMessages.list(table.columns()) + "; name the right one with " + option
                        + ", or if that line is a title or a row, put the header first");
            }
        });
    }

    private int find(String name) {
        return IntStream.range(0, table.columns().size())
                .filter(column -> table.columns().get(column).equalsIgnoreCase(name))
                .findFirst()
                .orElse(-1);
    }

    @Override
    public @Nullable InputRecord next() throws IOException {
        CsvRows.Row row = table.next();
        if (row == null) {
            return null;
        }
        markStart(row.offset(), row.line());
        List<@Nullable String> cells = row.cells();
        if (firstRecord.isEmpty()) {
            firstRecord = byName(cells);
        }
        String surplus = table.explainExtraCells(row);
        if (options.whole()) {
            return surplus == null
                    ? InputRecord.whole(Json.write(byName(cells)))
                    : new InputRecord(null, WrittenBoard.Invalid.unreadable(surplus), List.of(), row.text());
        }
        @Nullable String[] texts = new String[textColumns.length];
        Arrays.setAll(texts, slot -> cell(cells, textColumns[slot]));
        return InputRecord.withTexts(
                texts,
                surplus == null
                        ? WrittenBoard.ofText(cell(cells, boardColumn))
                        : WrittenBoard.Invalid.unreadable(surplus));
    }

    @Override
    public Map<String, @Nullable String> firstRecord() {
        return firstRecord;
    }

    @Override
    public List<String> columns() {
        return table.columns();
    }

    private Map<String, @Nullable String> byName(List<@Nullable String> cells) {
        Map<String, @Nullable String> fields = new LinkedHashMap<>();
        for (int column = 0; column < table.columns().size(); column++) {
            fields.put(table.columns().get(column), cell(cells, column));
        }
        return fields;
    }

    private static @Nullable String cell(List<@Nullable String> cells, int column) {
        return column >= 0 && column < cells.size() ? cells.get(column) : null;
    }
}
