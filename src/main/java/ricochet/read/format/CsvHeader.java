package ricochet.read.format;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import ricochet.read.decode.ByteWindow;
import ricochet.read.format.CsvSyntax.Row;

/**
 * Where a CSV file's header is, if its cells have a given separator.
 *
 * @param start the distance to it from the window's position, past any title
 * @param agreeing how many of the first rows have as many cells as the header; 0 if the header has only one
 * @param mayBeTitle whether it may be a title with separators in it
 */
record CsvHeader(CsvSyntax syntax, int start, int cells, int agreeing, boolean mayBeTitle) {
    private static final int SAMPLE_ROWS = 30;
    private static final int SAMPLE_BYTES = 1 << 20;

    /** A line that is one such word is more likely the header of a single column than a title. */
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_.]+");

    /** Takes the separator that the most rows agree on. */
    static CsvHeader find(ByteWindow window, String separators, boolean trims) throws IOException {
        List<CsvHeader> candidates = new ArrayList<>();
        for (int i = 0; i < separators.length(); i++) {
            candidates.add(sample(window, new CsvSyntax(window, separators.charAt(i), trims)));
        }
        return Collections.max(
                candidates, Comparator.comparingInt(CsvHeader::agreeing).thenComparingInt(CsvHeader::cells));
    }

    private static CsvHeader sample(ByteWindow window, CsvSyntax syntax) throws IOException {
        List<Row> rows = new ArrayList<>();
        List<Integer> starts = new ArrayList<>();
        for (int at = 0; rows.size() < SAMPLE_ROWS && at < SAMPLE_BYTES && window.peek(at) != ByteWindow.END; ) {
            Row row = syntax.row(at, Integer.MAX_VALUE);
            rows.add(row);
            starts.add(at);
            if (row.fault() != null) {
                break;
            }
            at = row.end() + (window.peek(row.end()) == '\r' && window.peek(row.end() + 1) == '\n' ? 2 : 1);
        }
        if (rows.isEmpty()) {
            return new CsvHeader(syntax, 0, 0, 0, false);
        }
        int header = headerIndex(rows);
        int cells = rows.get(header).cells().size();
        long agreeing = rows.stream()
                .skip(header)
                .filter(row -> !row.blank() && row.cells().size() == cells)
                .count();
        List<Row> below =
                rows.stream().skip(header + 1L).filter(row -> !row.blank()).toList();
        boolean mayBeTitle = below.size() > 1
                && below.stream()
                        .allMatch(row -> row.fault() == null
                                && row.cells().size() < rows.get(header).filled())
                && rows.get(header).cells().stream()
                        .anyMatch(cell -> cell != null && !NAME.matcher(cell).matches());
        return new CsvHeader(syntax, starts.get(header), cells, cells > 1 ? (int) agreeing : 0, mayBeTitle);
    }

    /** The first row with a second cell, if the lines above it look like a title; else the first that is not blank. */
    private static int headerIndex(List<Row> rows) {
        int first = 0;
        while (first < rows.size() - 1 && rows.get(first).blank()) {
            first++;
        }
        int wide = first;
        while (wide < rows.size() && rows.get(wide).filled() < 2) {
            wide++;
        }
        if (wide == first || wide == rows.size() || rows.get(wide).fault() != null) {
            return first;
        }
        Row top = rows.get(first);
        boolean title = top.cells().size() > 1
                || rows.get(wide - 1).blank()
                || !NAME.matcher(String.valueOf(top.cells().get(0))).matches();
        int columns = rows.get(wide).cells().size();
        boolean table = rows.stream()
                .skip(wide)
                .limit(2)
                .allMatch(row -> row.blank() || row.cells().size() == columns);
        return title && table ? wide : first;
    }
}
