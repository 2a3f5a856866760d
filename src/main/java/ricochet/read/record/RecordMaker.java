package ricochet.read.record;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.Symbols;
import ricochet.read.format.FastScanner;

/**
 * Makes records of a table's cells, with the reasons and messages that JSON would give. It reuses a buffer, so each
 * thread needs its own.
 */
public final class RecordMaker {
    private final ReadOptions options;
    private final boolean standard;
    private final boolean plainSymbols;
    private final byte[] cells;
    private byte[] buffer = new byte[1024];

    public RecordMaker(ReadOptions options) {
        this.options = options;
        this.standard = options.symbols().equals(Symbols.STANDARD);
        this.plainSymbols = "/['".chars().allMatch(c -> options.symbols().cell(c) == 0);
        this.cells = FastScanner.cellTable(options.symbols());
    }

    /** The board is rows ended by line breaks or {@code /}, or a list of rows as a programming language writes it. */
    public InputRecord ofText(@Nullable String text, Fields fields) {
        Board clean = text == null ? null : clean(asLines(text).getBytes(StandardCharsets.UTF_8));
        return clean != null
                ? valid(clean, fields)
                : BoardValue.ofText(text, options).toRecord(fields);
    }

    /** As {@link #ofText}, without making a string of a clean board. The array is neither changed nor kept. */
    public InputRecord ofUtf8(byte[] text, Fields fields) {
        Board clean = clean(text);
        return clean != null
                ? valid(clean, fields)
                : BoardValue.ofText(new String(text, StandardCharsets.UTF_8), options)
                        .toRecord(fields);
    }

    public InputRecord ofRows(@Nullable List<? extends @Nullable String> rows, Fields fields) {
        if (rows == null) {
            return ofText(null, fields);
        }
        Board clean = clean(rows);
        return clean != null
                ? valid(clean, fields)
                : BoardValue.ofRows(rows, options).toRecord(fields);
    }

    /** As {@link #ofRows}, without making strings of a clean board. */
    public InputRecord ofUtf8Rows(Utf8Rows rows, Fields fields) {
        Board clean = standard && options.isDrawnWhole() ? rows.exact() : null;
        return clean != null ? valid(clean, fields) : ofRows(rows.toList(), fields);
    }

    /** A shortcut for the two usual ways to put a board on one line: with slashes, and as pandas writes a list. */
    private String asLines(String text) {
        if (!plainSymbols || text.indexOf('\n') >= 0) {
            return text;
        }
        boolean list = text.length() > 4 && text.startsWith("['") && text.endsWith("']");
        return list ? text.substring(2, text.length() - 2).replace("', '", "\n") : text.replace('/', '\n');
    }

    private static InputRecord valid(Board board, Fields fields) {
        return InputRecord.valid(fields.id(), board, fields.kept());
    }

    /** The board, if the text is nothing but its cells with {@code \n} between the rows. */
    private @Nullable Board clean(byte[] text) {
        byte[] translated = standard ? text : new byte[text.length];
        for (int i = 0; !standard && i < text.length; i++) {
            translated[i] = cells[text[i] & 0xFF];
        }
        return options.isDrawnWhole() ? Board.ofExact(translated).orElse(null) : null;
    }

    private @Nullable Board clean(List<? extends @Nullable String> rows) {
        String first = rows.isEmpty() ? null : rows.get(0);
        if (!options.isDrawnWhole() || first == null || Math.max(rows.size(), first.length()) > Board.MAX_SIDE) {
            return null;
        }
        int width = first.length();
        if (buffer.length < rows.size() * (width + 1)) {
            buffer = new byte[rows.size() * (width + 1)];
        }
        int at = 0;
        for (String row : rows) {
            if (row == null || row.length() != width) {
                return null;
            }
            for (int i = 0; i < width; i++) {
                buffer[at++] = cells[Math.min(row.charAt(i), 0xFF)];
            }
            buffer[at++] = '\n';
        }
        return Board.ofExact(buffer, rows.size(), width).orElse(null);
    }
}
