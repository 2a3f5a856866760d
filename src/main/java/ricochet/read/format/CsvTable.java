package ricochet.read.format;

import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import ricochet.read.decode.ByteWindow;
import ricochet.read.format.CsvSyntax.Row;
import ricochet.read.record.RecordMessages;

/** The header and the rows of a CSV or TSV file, for {@code solve} and for views alike. Every cell is text or null. */
public final class CsvTable implements Closeable {
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=([ -~\t])\"?[ ,;\t]*");

    private final ByteWindow window;
    private final CsvSyntax syntax;
    private final List<@Nullable String> header;
    private final long headerLine;
    private final List<String> columns = new ArrayList<>();
    private final Map<String, Integer> timesNamed = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private long offset;
    private long line;

    /** {@code trims} tells whether white space around a cell without quotes is dropped. */
    CsvTable(ByteWindow window, boolean trims) throws IOException {
        this.window = window;
        CsvHeader found = CsvHeader.find(window, readPreamble(window), trims);
        this.syntax = found.syntax();
        window.advance(found.start());
        Row row = nextRow(Integer.MAX_VALUE);
        this.header = row == null ? List.of() : row.cells();
        this.headerLine = line;
        nameColumns();
        if (found.mayBeTitle()) {
            throw new IOException(
                    "line " + line
                            + " has more cells than the rows below it; if it is a title, remove it, so that the header comes first");
        }
    }

    /** Consumes Excel's {@code sep=}, PowerShell's {@code #TYPE} and a code fence, and gives the separators that may be in use. */
    private static String readPreamble(ByteWindow window) throws IOException {
        String separators = ",;\t";
        while (true) {
            window.skipByteOrderMark();
            int end = JsonLookahead.lineEnd(window, 0);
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
    public List<String> columns() {
        return columns;
    }

    /** The next row's cells, or null after the last row. There may be fewer than columns, or by mistake more. */
    public @Nullable List<@Nullable String> next() throws IOException {
        Row row;
        do {
            row = nextRow(columns.size());
            // Files that were joined with cat repeat their header.
        } while (row != null && header.size() > 1 && row.cells().equals(header));
        return row == null ? null : row.cells().subList(0, row.filled());
    }

    private @Nullable Row nextRow(int mostCells) throws IOException {
        while (true) {
            window.skipByteOrderMark();
            if (window.peek(0) == ByteWindow.END) {
                return null;
            }
            offset = window.offset();
            line = window.lineBreaks() + 1;
            Row row = syntax.row(0, mostCells);
            if (row.fault() != null) {
                throw new IOException("line " + line + ": " + row.fault());
            }
            window.advance(row.end());
            window.skipLineBreak();
            if (!row.blank() && !(row.cells().size() == 1 && isFence(row.cells().get(0)))) {
                return row;
            }
        }
    }

    private static boolean isFence(@Nullable String line) {
        return line != null && line.startsWith("```") && line.matches("```\\w*\\s*");
    }

    /** What is wrong with a row that has more cells than there are columns; null for any other. */
    public @Nullable String explainExtraCells(List<@Nullable String> cells) {
        return cells.size() <= columns.size()
                ? null
                : "the row "
                        + RecordMessages.quote(cells.stream()
                                .map(cell -> Objects.toString(cell, ""))
                                .collect(Collectors.joining(",")))
                        + " has " + cells.size() + " cells, but the header on line " + headerLine + " has "
                        + columns.size()
                        + "; put a value with a separator in quotes, or remove any title above the header";
    }

    /** The line where the last row starts, from 1. */
    public long line() {
        return line;
    }

    long offset() {
        return offset;
    }

    @Override
    public void close() throws IOException {
        window.close();
    }
}
