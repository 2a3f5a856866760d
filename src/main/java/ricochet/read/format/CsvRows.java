package ricochet.read.format;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.csv.QuoteMode;
import org.jspecify.annotations.Nullable;
import ricochet.read.decode.ByteWindow;
import ricochet.read.decode.CorruptFileException;
import ricochet.read.decode.Encoding;
import ricochet.read.decode.Limits;
import ricochet.support.Failure;

/**
 * The rows of CSV in one dialect, as Commons CSV cuts them. Spark's own parser can't serve: it takes one kind of line end,
 * drops control characters, and lets a quote that is never closed swallow the file.
 */
final class CsvRows {
    private static final int MAX_CELLS = 20_000;

    /**
     * @param backslashes whether a quote inside a cell is written {@code \"}, as by Spark, and not doubled
     * @param trims whether white space around a cell without quotes is dropped
     */
    record Dialect(char separator, boolean backslashes, boolean trims) {}

    /**
     * @param cells an empty one is null
     * @param blank whether it has only separators and white space
     */
    record Row(List<@Nullable String> cells, boolean blank, long offset, long line) {
        /** The number of cells up to the last that is not empty. */
        int filled() {
            int count = cells.size();
            while (count > 0 && cells.get(count - 1) == null) {
                count--;
            }
            return count;
        }

        /** The cells with commas between them, for people. */
        String text() {
            return cells.stream().map(cell -> Objects.toString(cell, "")).collect(Collectors.joining(","));
        }
    }

    private final ByteWindow window;
    private final Dialect dialect;
    private final CSVParser parser;
    private final long linesBefore;
    private long rowOffset;
    private long lastLineOffset;
    private long linesGiven;

    CsvRows(ByteWindow window, Dialect dialect) throws IOException {
        this.window = window;
        this.dialect = dialect;
        this.linesBefore = window.lineBreaks();
        this.parser = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(dialect.separator())
                .setIgnoreSurroundingSpaces(dialect.trims())
                .setIgnoreEmptyLines(false)
                .setQuoteMode(QuoteMode.ALL_NON_NULL) // Tells an empty cell from "".
                .build()
                .parse(new Lines());
    }

    /** The next row, or null after the last. After a fault, reading can't go on. */
    @Nullable
    Row next() throws IOException {
        window.skipByteOrderMark();
        long line = linesBefore + parser.getCurrentLineNumber() + 1;
        // After a CR, the parser has taken the next line to see whether an LF follows.
        rowOffset = linesGiven > parser.getCurrentLineNumber() ? lastLineOffset : window.offset();
        try {
            return parser.iterator().hasNext() ? row(parser.iterator().next(), line) : null;
        } catch (UncheckedIOException e) {
            throw e.getCause() instanceof CorruptFileException corrupt
                    ? corrupt
                    : new IOException("line " + line + ": " + explain(Failure.explain(e)));
        }
    }

    private Row row(CSVRecord record, long line) {
        List<@Nullable String> cells = new ArrayList<>(record.size());
        boolean blank = true;
        for (String cell : record) {
            blank &= cell == null || (!dialect.trims() && !cell.isEmpty() && cell.isBlank());
            cells.add(cell == null || cell.isEmpty() ? null : cell);
        }
        return new Row(cells, blank, rowOffset, line);
    }

    /** The parser calls a cell in quotes an encapsulated token. */
    private static String explain(String fault) {
        String remedy = "close it, and write every quote inside a value in one way, such as \"\"";
        return fault.contains("encapsulated token") ? "a quote is not closed at the end of its cell; " + remedy : fault;
    }

    /** Gives the parser one line at a time, so that the window knows where each row starts. */
    private final class Lines extends Reader {
        private CharBuffer line = CharBuffer.allocate(0);
        private boolean quoted;
        private int cells;

        @Override
        public int read(char[] target, int offset, int length) throws IOException {
            if (!line.hasRemaining()) {
                line = prepare(nextLine());
            }
            int count = Math.min(length, line.remaining());
            line.get(target, offset, count);
            return count == 0 ? -1 : count;
        }

        /** With its line break, which belongs to the cell if it is inside quotes. */
        private String nextLine() throws IOException {
            window.skipByteOrderMark();
            lastLineOffset = window.offset();
            linesGiven++;
            int length = window.lineLength(Limits.RECORD_BYTES);
            if (lastLineOffset + length - rowOffset > Limits.RECORD_BYTES) {
                throw new IOException(Limits.TOO_LONG + "; a quote may be left open");
            }
            int lineEnd = window.peek(length);
            int breakLength =
                    lineEnd == ByteWindow.END ? 0 : lineEnd == '\r' && window.peek(length + 1) == '\n' ? 2 : 1;
            try {
                String text = window.text(length + breakLength);
                window.consume(length);
                window.skipLineBreak();
                return text;
            } catch (CharacterCodingException e) {
                throw new IOException(Encoding.explainMismatch(StandardCharsets.UTF_8));
            }
        }

        /**
         * Turns Spark's escapes into doubled quotes, and counts the cells before the parser makes them all. The parser's own
         * escapes won't do: they also act outside quotes, and would find a line break in {@code C:\new}.
         */
        private CharBuffer prepare(String text) throws IOException {
            CharBuffer prepared = CharBuffer.allocate(text.length());
            cells = quoted ? cells : 1;
            for (int i = 0; i < text.length(); i++) {
                char c = text.charAt(i);
                boolean mayEscape = c == '\\' && quoted && dialect.backslashes();
                if (mayEscape && (text.startsWith("\"", i + 1) || text.startsWith("\\", i + 1))) {
                    prepared.put(text.charAt(++i) == '"' ? "\"\"" : "\\");
                    continue;
                }
                if (c == '"') {
                    // The quote in 5" disk opens nothing.
                    char before = i == 0 ? ' ' : text.charAt(i - 1);
                    quoted = !quoted && (before == dialect.separator() || " \t\"".indexOf(before) >= 0);
                } else if (c == dialect.separator() && !quoted && ++cells > MAX_CELLS) {
                    throw new IOException("the row has more than the limit of " + MAX_CELLS + " cells");
                }
                prepared.put(c);
            }
            return prepared.flip();
        }

        @Override
        public void close() {}
    }
}
