package ricochet.read.format;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.Symbols;
import ricochet.read.decode.Limits;
import ricochet.read.record.InputRecord;
import ricochet.read.record.MissingBoard;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.WrittenBoard;

/**
 * Reads the usual record straight from the bytes: one line, with a valid board as an array of plain rows, or with no
 * board field. It accepts any spacing, field order and extra fields. It never reports a fault. Whatever it is not sure
 * of, it leaves to {@link RecordDecoder}, which gives the same record for all that the scanner does accept.
 */
public final class FastScanner {
    private static final int UNSURE = JsonSyntax.FAULT;
    private static final int MAX_NAME = 256;
    private static final int SHORT_ROW = 3 * Long.BYTES;
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());

    private final JsonSyntax syntax = JsonSyntax.withinLine();
    private final byte[] boardName;
    private final byte[][] textNames;
    private final ReadOptions options;

    /** Whether all wanted fields are at the top level and have ASCII names, and so can be found by their bytes. */
    private final boolean hasPlainNames;

    /** The cell for each byte, where the symbols are not the standard ones. */
    private final byte @Nullable [] cells;

    private byte[] bytes = new byte[0];
    private int limit;
    private byte[] rows = new byte[1024];
    private @Nullable Board board;
    private final @Nullable String[] texts;
    private long textsSeen;
    private int end;

    FastScanner(ReadOptions options) {
        List<String> names = options.idAndFields();
        boardName = lowerCase(options.boardField());
        textNames = names.stream().map(FastScanner::lowerCase).toArray(byte[][]::new);
        texts = new String[names.size()];
        this.options = options;
        hasPlainNames = names.size() <= Long.SIZE
                && isPlain(options.boardField())
                && names.stream().allMatch(name -> isPlain(name) && !name.equalsIgnoreCase(options.boardField()));
        cells = options.symbols().equals(Symbols.STANDARD) ? null : cellTable(options.symbols());
    }

    /** The record that starts at {@code from} and ends before {@code to}, or null if unsure. */
    @Nullable
    InputRecord scan(byte[] source, int from, int to) {
        if (options.wantsWholeRecords()) {
            return null;
        }
        bytes = source;
        limit = (int) Math.min(to, (long) from + Limits.RECORD_BYTES);
        syntax.setBytes(bytes, limit);
        board = null;
        textsSeen = 0;
        Arrays.fill(texts, null);
        end = hasPlainNames && syntax.at(from) == '{' ? object(from) : rows(from);
        if (end == UNSURE) {
            return null;
        }
        return InputRecord.withTexts(
                texts,
                board != null
                        ? new WrittenBoard.Checked(board)
                        : MissingBoard.of(bytes, from, end, options.boardField()));
    }

    /** The index after the last record that was scanned. */
    int end() {
        return end;
    }

    private int object(int from) {
        int i = from;
        do {
            i = field(syntax.skipSpace(i + 1));
            if (i == UNSURE) {
                return UNSURE;
            }
            i = syntax.skipSpace(i);
        } while (syntax.at(i) == ',');
        return syntax.at(i) == '}' ? i + 1 : UNSURE;
    }

    private int field(int from) {
        if (syntax.at(from) != '"') {
            return UNSURE;
        }
        int name = from + 1;
        int nameEnd = plainEnd(name, MAX_NAME);
        int colon = nameEnd == UNSURE ? limit : syntax.skipSpace(nameEnd + 1);
        if (syntax.at(colon) != ':') {
            return UNSURE;
        }
        int value = syntax.skipSpace(colon + 1);
        if (matches(boardName, name, nameEnd)) {
            return board == null ? rows(value) : UNSURE;
        }
        int valueEnd = syntax.value(value, 1);
        for (int slot = 0; slot < textNames.length && valueEnd != UNSURE; slot++) {
            if (matches(textNames[slot], name, nameEnd) && !capture(slot, value, valueEnd)) {
                return UNSURE;
            }
        }
        return valueEnd;
    }

    private boolean capture(int slot, int from, int to) {
        int quote = bytes[from] == '"' ? 1 : 0;
        if ((textsSeen & (1L << slot)) != 0 || (quote == 1 && syntax.wasEscaped())) {
            return false;
        }
        textsSeen |= 1L << slot;
        if (bytes[from] != 'n') {
            texts[slot] = new String(bytes, from + quote, to - from - 2 * quote, StandardCharsets.UTF_8);
        }
        return true;
    }

    /** Copies the rows, which must be as wide as the first. It does not look at their cells, since the board checks them all. */
    private int rows(int from) {
        int i = syntax.at(from) == '[' ? syntax.skipSpace(from + 1) : limit;
        int firstEnd = syntax.at(i) == '"' ? plainEnd(i + 1, Board.MAX_SIDE) : UNSURE;
        if (firstEnd == UNSURE) {
            return UNSURE;
        }
        int width = firstEnd - i - 1;
        int height = 0;
        int length = 0;
        while (true) {
            if (i + width + 2 >= limit || bytes[i] != '"' || bytes[i + width + 1] != '"' || height == Board.MAX_SIDE) {
                return UNSURE;
            }
            copyRow(i + 1, width, length);
            length += width + 1;
            rows[length - 1] = '\n';
            height++;
            i = syntax.skipSpace(i + width + 2);
            if (syntax.at(i) != ',') {
                break;
            }
            i = syntax.skipSpace(i + 1);
        }
        if (cells != null) {
            for (int cell = 0; cell < length; cell++) {
                rows[cell] = cells[rows[cell] & 0xFF];
            }
        }
        board = Board.ofExact(rows, height, width).orElse(null);
        return board != null && syntax.at(i) == ']' ? i + 1 : UNSURE;
    }

    /** A short row is copied as three words, whatever its width: that costs less than a call or a loop. */
    private void copyRow(int from, int width, int to) {
        if (to + width + SHORT_ROW > rows.length) {
            rows = Arrays.copyOf(rows, (to + width + SHORT_ROW) * 2);
        }
        if (width > SHORT_ROW || from + SHORT_ROW > bytes.length) {
            System.arraycopy(bytes, from, rows, to, width);
            return;
        }
        for (int i = 0; i < SHORT_ROW; i += Long.BYTES) {
            LONGS.set(rows, to + i, (long) LONGS.get(bytes, from + i));
        }
    }

    /** The closing quote of a short string of unescaped ASCII. */
    private int plainEnd(int from, int maxLength) {
        int stop = Math.min(limit, from + maxLength + 1);
        for (int i = from; i < stop && bytes[i] >= ' ' && bytes[i] != '\\'; i++) {
            if (bytes[i] == '"') {
                return i;
            }
        }
        return UNSURE;
    }

    private boolean matches(byte[] name, int from, int to) {
        if (name.length != to - from) {
            return false;
        }
        for (int i = 0; i < name.length; i++) {
            if (name[i] != lowerCase(bytes[from + i])) {
                return false;
            }
        }
        return true;
    }

    private static byte lowerCase(byte c) {
        return c >= 'A' && c <= 'Z' ? (byte) (c | 0x20) : c;
    }

    private static byte[] lowerCase(String name) {
        return name.toLowerCase(Locale.ROOT).getBytes(StandardCharsets.UTF_8);
    }

    private static boolean isPlain(String name) {
        return name.chars().allMatch(c -> c < 0x80 && c != '.');
    }

    /** For each byte of ASCII, its cell as one of {@code .DRG}, or else 0. A line feed stays one. */
    private static byte[] cellTable(Symbols symbols) {
        byte[] table = new byte[256];
        for (int c = ' '; c < 0x80; c++) {
            table[c] = c == '"' || c == '\\' ? 0 : (byte) symbols.cell(c);
        }
        table['\n'] = '\n';
        return table;
    }
}
