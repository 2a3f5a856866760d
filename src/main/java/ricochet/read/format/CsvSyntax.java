package ricochet.read.format;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import ricochet.read.decode.ByteWindow;
import ricochet.read.decode.Encoding;
import ricochet.read.decode.Limits;

/**
 * Cuts a row of CSV into cells, without consuming it. Spark's parser can't serve: it takes one kind of line end and one
 * way to escape a quote, and lets a quote that is never closed swallow the file.
 */
final class CsvSyntax {
    private static final int MAX_COLUMNS = 20_000;
    private static final Pattern BACKSLASHED = Pattern.compile("\\\\([\"\\\\])");
    private static final String QUOTING = "; close it, and double each quote that is part of a value";

    /**
     * @param cells an empty one is null
     * @param end the distance from the window's position to the row's line break
     * @param blank whether it has only separators and white space
     * @param fault why reading can't go on after this row
     */
    record Row(
            List<@Nullable String> cells,
            int end,
            boolean blank,
            @Nullable String fault) {
        /** The number of cells up to the last that is not empty. */
        int filled() {
            int count = cells.size();
            while (count > 0 && cells.get(count - 1) == null) {
                count--;
            }
            return count;
        }
    }

    private final ByteWindow window;
    private final int separator;
    private final boolean trims;

    /** Whether an inner quote is written {@code \"}, as by Spark. This flips when a row can be read only in the other way. */
    private boolean backslashes;

    CsvSyntax(ByteWindow window, char separator, boolean trims) {
        this.window = window;
        this.separator = separator;
        this.trims = trims;
    }

    /** Reads the row that starts at this distance from the window's position. It should have at most {@code columns} cells. */
    Row row(int from, int columns) throws IOException {
        RowScan usual = new RowScan(from, backslashes);
        Row row = usual.row();
        if (!usual.sawBackslashQuote || fits(row, columns)) {
            return row;
        }
        Row other = new RowScan(from, !backslashes).row();
        backslashes ^= fits(other, columns);
        return fits(other, columns) ? other : row;
    }

    private static boolean fits(Row row, int columns) {
        return row.fault() == null && row.filled() <= columns;
    }

    /** One pass over a row, under one way to escape quotes. */
    private final class RowScan {
        private final boolean escapes;
        private int at;
        private boolean blank = true;
        private boolean sawBackslashQuote;
        private @Nullable String fault;

        RowScan(int from, boolean escapes) {
            this.at = from;
            this.escapes = escapes;
        }

        Row row() throws IOException {
            List<@Nullable String> cells = new ArrayList<>();
            while (true) {
                String cell = cell();
                cells.add(cell.isEmpty() ? null : cell);
                if (cells.size() > MAX_COLUMNS) {
                    fault = "the row has more than the limit of " + MAX_COLUMNS + " cells";
                }
                if (fault != null || peek() != separator) {
                    return new Row(cells, at, blank && fault == null, fault);
                }
                at++;
            }
        }

        private String cell() throws IOException {
            int start = at;
            skipBlanks();
            if (peek() == '"') {
                blank = false;
                return quoted();
            }
            while (!endsCell(peek())) {
                at++;
            }
            String cell = text(start, at);
            blank &= cell.isBlank();
            return trims ? cell.trim() : cell;
        }

        private String quoted() throws IOException {
            int start = ++at;
            for (int c = peek(); c != '"' || (!escapes && window.peek(at + 1) == '"'); c = peek()) {
                if (c == ByteWindow.END) {
                    fault = "a quote is never closed" + (fault == null ? "" : " within 64 MiB") + QUOTING;
                    return "";
                }
                int next = c == '\\' ? window.peek(at + 1) : 0;
                sawBackslashQuote |= next == '"';
                at += c == '"' || (escapes && (next == '"' || next == '\\')) ? 2 : 1;
            }
            sawBackslashQuote |= escapes;
            String cell = text(start, at++);
            skipBlanks();
            if (!endsCell(peek())) {
                fault = "a quote is not closed at the end of its cell" + QUOTING;
            }
            return escapes ? BACKSLASHED.matcher(cell).replaceAll("$1") : cell.replace("\"\"", "\"");
        }

        private void skipBlanks() throws IOException {
            for (int c = peek(); c == ' ' || (c == '\t' && separator != '\t'); c = peek()) {
                at++;
            }
        }

        private boolean endsCell(int c) {
            return c == separator || ByteWindow.endsLine(c);
        }

        private int peek() throws IOException {
            if (at <= Limits.RECORD_BYTES) {
                return window.peek(at);
            }
            fault = Limits.TOO_LONG;
            return ByteWindow.END;
        }

        private String text(int from, int to) {
            try {
                return window.text(from, to);
            } catch (CharacterCodingException e) {
                fault = Encoding.explainMismatch(StandardCharsets.UTF_8);
                return "";
            }
        }
    }
}
