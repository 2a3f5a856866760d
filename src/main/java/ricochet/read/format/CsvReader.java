package ricochet.read.format;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ricochet.read.decode.ByteWindow;
import ricochet.read.decode.Encoding;
import ricochet.read.format.CsvRows.Row;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.RecordMessages;
import ricochet.read.record.WrittenBoard;
import ricochet.support.Failure;
import ricochet.support.Json;
import ricochet.support.Text;

/** Reads a record from each row of a CSV or TSV file. A header that does not fit the options is a usage failure. */
final class CsvReader extends RecordReader {
    private static final int MAX_PREAMBLE_LINE = 64 << 10;
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=([ !#-~\t])\"?[ ,;\t]*");

    private final ReadOptions options;
    private final CsvRows rows;
    private final List<@Nullable String> header;
    private final long headerLine;
    private final Map<String, Integer> timesNamed = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final int boardColumn;
    private final int[] textColumns;

    CsvReader(ByteWindow window, String file, ReadOptions options) throws IOException {
        super(window);
        CsvHeader found =
                CsvHeader.find(window, readPreamble(window), options.symbols().isSpace(' '));
        this.options = options;
        this.rows = new CsvRows(window, found.dialect());
        for (int i = 0; i < found.rowsAbove(); i++) {
            rows.next();
        }
        Row row = nextRow();
        this.header = row == null ? List.of() : row.cells();
        this.headerLine = row == null ? 0 : row.line();
        nameColumns();
        this.boardColumn = find(options.boardField());
        this.textColumns = options.idAndFields().stream().mapToInt(this::find).toArray();
        if (row != null && row.text().indexOf(0) >= 0) {
            throw new IOException("the header on line " + headerLine + " has a NUL in it" + Encoding.IF_WIDE);
        }
        if (found.mayBeTitle()) {
            throw new IOException("line " + headerLine + " has more cells than the rows below it; if it is a title,"
                    + " remove it, so that the header comes first");
        }
        if (row != null && !options.whole()) {
            checkHeader(file);
        }
    }

    /** Consumes Excel's {@code sep=}, PowerShell's {@code #TYPE} and a code fence, and gives the separators that may be in use. */
    private static String readPreamble(ByteWindow window) throws IOException {
        String separators = ",;\t";
        while (true) {
            window.skipByteOrderMark();
            int end = window.lineLength(MAX_PREAMBLE_LINE);
            String text = new String(window.bytes(), window.position(), end, StandardCharsets.UTF_8);
            Matcher named = SEPARATOR_LINE.matcher(text);
            if (named.matches()) {
                separators = named.group(1);
            } else if (!text.isBlank() && !text.startsWith("#TYPE ") && !isFence(text)) {
                return separators;
            }
            window.advance(end);
            if (!window.skipLineBreak()) {
                return separators;
            }
        }
    }

    /** As in Spark, a column with no name is {@code _c} and its index, and a repeated name gets its index too. */
    private void nameColumns() {
        List<String> names =
                header.stream().map(name -> name == null ? "" : name.strip()).toList();
        names.forEach(name -> timesNamed.merge(name, 1, Integer::sum));
        for (String name : names) {
            columns.add(name.isEmpty() ? "_c" + columns.size() : isRepeated(name) ? name + columns.size() : name);
        }
    }

    private boolean isRepeated(String name) {
        return timesNamed.getOrDefault(name, 0) > 1;
    }

    private void checkHeader(String file) {
        for (String name : Stream.concat(Stream.of(options.boardField()), options.idAndFields().stream())
                .toList()) {
            if (isRepeated(name)) {
                throw Failure.usage(file + " has the column " + RecordMessages.quote(name)
                        + " more than once in its header, on line " + headerLine
                        + "; rename or remove all but one");
            }
        }
        options.requiredColumns(name -> find(name) >= 0).forEach((name, option) -> {
            if (find(name) < 0) {
                throw Failure.usage(file + " has no column " + RecordMessages.quote(name) + "; its header, on line "
                        + headerLine
                        + ", has " + RecordMessages.list(columns) + "; name the right one with " + option
                        + ", or if that line is a title or a row, put the header first");
            }
        });
    }

    private int find(String name) {
        return Text.indexOf(columns, name);
    }

    @Override
    public @Nullable InputRecord next() throws IOException {
        Row row;
        do {
            row = nextRow();
            // Files that were joined with cat repeat their header.
        } while (row != null && header.size() > 1 && row.cells().equals(header));
        if (row == null) {
            return null;
        }
        markStart(row.offset(), row.line());
        List<@Nullable String> cells = row.cells();
        if (firstRecord.isEmpty()) {
            firstRecord = byName(cells);
        }
        boolean fits = row.filled() <= columns.size();
        if (options.whole()) {
            return fits
                    ? InputRecord.whole(Json.write(byName(cells)))
                    : new InputRecord(null, tooManyCells(row), List.of(), row.text());
        }
        @Nullable String[] texts = new String[textColumns.length];
        Arrays.setAll(texts, slot -> cell(cells, textColumns[slot]));
        return InputRecord.withTexts(texts, fits ? WrittenBoard.ofText(cell(cells, boardColumn)) : tooManyCells(row));
    }

    private @Nullable Row nextRow() throws IOException {
        Row row;
        do {
            row = rows.next();
        } while (row != null
                && (row.blank()
                        || (row.cells().size() == 1 && isFence(row.cells().get(0)))));
        return row;
    }

    private static boolean isFence(@Nullable String line) {
        return line != null && line.startsWith("```") && line.matches("```\\w*\\s*");
    }

    private WrittenBoard tooManyCells(Row row) {
        return WrittenBoard.Invalid.unreadable("the row " + RecordMessages.quote(row.text()) + " has " + row.filled()
                + " cells, but the header on line " + headerLine + " has " + columns.size()
                + "; put a value with a separator in quotes, or remove any title above the header");
    }

    private Map<String, @Nullable String> byName(List<@Nullable String> cells) {
        Map<String, @Nullable String> fields = new LinkedHashMap<>();
        for (int column = 0; column < columns.size(); column++) {
            fields.put(columns.get(column), cell(cells, column));
        }
        return fields;
    }

    private static @Nullable String cell(List<@Nullable String> cells, int column) {
        return column >= 0 && column < cells.size() ? cells.get(column) : null;
    }
}
