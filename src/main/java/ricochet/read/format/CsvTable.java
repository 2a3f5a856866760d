package ricochet.read.format;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import ricochet.read.decode.ByteWindow;
import ricochet.read.decode.Encoding;
import ricochet.read.format.CsvRows.Row;
import ricochet.read.record.RecordMessages;

/** The header and the rows of a CSV or TSV file. Every cell is text or null. */
final class CsvTable {
    private static final int MAX_PREAMBLE_LINE = 64 << 10;
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=([ !#-~\t])\"?[ ,;\t]*");

    private final CsvRows rows;
    private final List<@Nullable String> header;
    private final long headerLine;
    private final List<String> columns = new ArrayList<>();
    private final Map<String, Integer> timesNamed = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** {@code trims} tells whether white space around a cell without quotes is dropped. */
    CsvTable(ByteWindow window, boolean trims) throws IOException {
        CsvHeader found = CsvHeader.find(window, readPreamble(window), trims);
        this.rows = new CsvRows(window, found.dialect());
        for (int i = 0; i < found.rowsAbove(); i++) {
            rows.next();
        }
        Row row = nextRow();
        this.header = row == null ? List.of() : row.cells();
        this.headerLine = row == null ? 0 : row.line();
        nameColumns();
        if (row != null && row.text().indexOf(0) >= 0) {
            throw new IOException("the header on line " + headerLine + " has a NUL in it" + Encoding.IF_WIDE);
        }
        if (found.mayBeTitle()) {
            throw new IOException(
                    "line " + headerLine
                            + " has more cells than the rows below it; if it is a title, remove it, so that the header comes first");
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

    /** Whether the header has this name more than once, in any letter case. */
    boolean isRepeated(String name) {
        return timesNamed.getOrDefault(name, 0) > 1;
    }

    /** Empty for an empty file. */
    List<String> columns() {
        return columns;
    }

    long headerLine() {
        return headerLine;
    }

    /** The next row, or null after the last. It may have fewer cells than there are columns, or by mistake more. */
    @Nullable
    Row next() throws IOException {
        Row row;
        do {
            row = nextRow();
            // Files that were joined with cat repeat their header.
        } while (row != null && header.size() > 1 && row.cells().equals(header));
        return row;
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

    /** What is wrong with a row that has more cells than there are columns; null for any other. */
    @Nullable
    String explainExtraCells(Row row) {
        return row.filled() <= columns.size()
                ? null
                : "the row " + RecordMessages.quote(row.text()) + " has " + row.filled()
                        + " cells, but the header on line " + headerLine + " has "
                        + columns.size()
                        + "; put a value with a separator in quotes, or remove any title above the header";
    }
}
