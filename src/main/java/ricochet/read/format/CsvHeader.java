package ricochet.read.format;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import ricochet.read.decode.ByteWindow;
import ricochet.read.format.CsvRows.Dialect;
import ricochet.read.format.CsvRows.Row;

/**
 * Where a CSV file's header is, if the file is in a given dialect.
 *
 * @param rowsAbove the rows of a title, and blank ones
 * @param agreeing how many of the first rows have as many cells as the header; 0 if the header has only one
 * @param fitting how many rows of the whole sample can be read, and have no more cells than the header
 * @param mayBeTitle whether it may be a title with separators in it
 */
record CsvHeader(Dialect dialect, int rowsAbove, int cells, long agreeing, long fitting, boolean mayBeTitle) {
    private static final int SAMPLE_ROWS = 30;
    private static final int SAMPLE_BYTES = 1 << 20;

    /** A line that is one such word is more likely the header of a single column than a title. */
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_.]+");

    /** Takes the dialect that fits the first megabyte best. If both ways to escape a quote do, quotes are doubled. */
    static CsvHeader find(ByteWindow window, String separators, boolean trims) throws IOException {
        String sample = window.lookAhead(SAMPLE_BYTES);
        boolean mayHaveBackslashes = sample.contains("\\\"");
        List<CsvHeader> candidates = new ArrayList<>();
        for (int i = 0; i < separators.length(); i++) {
            for (boolean backslashes : mayHaveBackslashes ? List.of(false, true) : List.of(false)) {
                Dialect dialect = new Dialect(separators.charAt(i), backslashes, trims);
                candidates.add(
                        of(dialect, rows(sample, dialect, mayHaveBackslashes ? Integer.MAX_VALUE : SAMPLE_ROWS)));
            }
        }
        return Collections.max(
                candidates,
                Comparator.comparingLong(CsvHeader::agreeing)
                        .thenComparingInt(CsvHeader::cells)
                        .thenComparingLong(CsvHeader::fitting));
    }

    /** The rows before any fault. */
    private static List<Row> rows(String sample, Dialect dialect, int most) throws IOException {
        CsvRows reader = new CsvRows(
                new ByteWindow(new ByteArrayInputStream(sample.getBytes(StandardCharsets.ISO_8859_1))), dialect);
        List<Row> rows = new ArrayList<>();
        try {
            for (Row row = reader.next(); row != null && rows.size() < most; row = reader.next()) {
                rows.add(row);
            }
        } catch (IOException fault) {
            // The dialect is wrong, the sample ends inside a row, or reading the file will report it.
        }
        return rows;
    }

    private static CsvHeader of(Dialect dialect, List<Row> sample) {
        if (sample.isEmpty()) {
            return new CsvHeader(dialect, 0, 0, 0, 0, false);
        }
        List<Row> rows = sample.subList(0, Math.min(sample.size(), SAMPLE_ROWS));
        int index = headerIndex(rows);
        Row header = rows.get(index);
        int cells = header.cells().size();
        List<Row> below =
                rows.stream().skip(index + 1L).filter(row -> !row.blank()).toList();
        long agreeing =
                1 + below.stream().filter(row -> row.cells().size() == cells).count();
        long fitting = sample.stream().filter(row -> row.filled() <= cells).count();
        boolean mayBeTitle = below.size() > 1
                && below.stream().allMatch(row -> row.cells().size() < header.filled())
                && header.cells().stream()
                        .anyMatch(cell -> cell != null && !NAME.matcher(cell).matches());
        return new CsvHeader(dialect, index, cells, cells > 1 ? agreeing : 0, fitting, mayBeTitle);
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
        if (wide == first || wide == rows.size()) {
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
