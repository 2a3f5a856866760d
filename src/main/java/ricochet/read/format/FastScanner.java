package ricochet.read.format;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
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
final class FastScanner {
    private static final int UNSURE = -1;
    private static final int MAX_NAME = 256;
    private static final List<String> WORDS = List.of("true", "false", "null", "NaN", "Infinity", "-Infinity");
    private static final int SHORT_ROW = 3 * Long.BYTES;
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());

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
    private boolean escaped;
    private boolean ranOut;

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
        bytes = source;
        limit = (int) Math.min(to, (long) from + Limits.RECORD_BYTES);
        ranOut = false;
        board = null;
        textsSeen = 0;
        Arrays.fill(texts, null);
        end = hasPlainNames && at(from) == '{' ? object(from) : rows(from);
        if (end == UNSURE) {
            return null;
        }
        String field = options.boardField();
        WrittenBoard found = board != null ? new WrittenBoard.Checked(board) : MissingBoard.of(bytes, from, end, field);
        return InputRecord.withTexts(texts, found);
    }

    /** The index after the last record that was scanned. */
    int end() {
        return end;
    }

    /** Whether the last scan met the end of its bytes, so that it may succeed with more. */
    boolean ranOut() {
        return ranOut;
    }

    private int object(int from) {
        int i = from;
        do {
            i = field(skipSpace(i + 1));
            if (i == UNSURE) {
                return UNSURE;
            }
            i = skipSpace(i);
        } while (at(i) == ',');
        return at(i) == '}' ? i + 1 : UNSURE;
    }

    private int field(int from) {
        if (at(from) != '"') {
            return UNSURE;
        }
        int name = from + 1;
        int nameEnd = plainEnd(name, MAX_NAME);
        int value = nameEnd == UNSURE ? UNSURE : afterColon(nameEnd + 1);
        if (value == UNSURE) {
            return UNSURE;
        }
        if (matches(boardName, name, nameEnd)) {
            return board == null ? rows(value) : UNSURE;
        }
        int valueEnd = skipValue(value, 1);
        for (int slot = 0; slot < textNames.length && valueEnd != UNSURE; slot++) {
            if (matches(textNames[slot], name, nameEnd) && !capture(slot, value, valueEnd)) {
                return UNSURE;
            }
        }
        return valueEnd;
    }

    private boolean capture(int slot, int from, int to) {
        int quote = bytes[from] == '"' ? 1 : 0;
        if ((textsSeen & (1L << slot)) != 0 || (quote == 1 && escaped)) {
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
        int i = skipSpace(from + 1);
        int firstEnd = at(from) == '[' && at(i) == '"' ? plainEnd(i + 1, Board.MAX_SIDE) : UNSURE;
        if (firstEnd == UNSURE) {
            return UNSURE;
        }
        int width = firstEnd - i - 1;
        int height = 0;
        int length = 0;
        while (true) {
            if (at(i + width + 1) != '"' || bytes[i] != '"' || height == Board.MAX_SIDE) {
                return UNSURE;
            }
            copyRow(i + 1, width, length);
            length += width + 1;
            rows[length - 1] = '\n';
            height++;
            i = skipSpace(i + width + 2);
            if (at(i) != ',') {
                break;
            }
            i = skipSpace(i + 1);
        }
        if (cells != null) {
            for (int cell = 0; cell < length; cell++) {
                rows[cell] = cells[rows[cell] & 0xFF];
            }
        }
        board = Board.ofExact(rows, height, width).orElse(null);
        return board != null && at(i) == ']' ? i + 1 : UNSURE;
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
        int i = from;
        int stop = Math.min(limit, from + maxLength);
        while (i < stop && bytes[i] >= ' ' && bytes[i] != '\\' && bytes[i] != '"') {
            i++;
        }
        return at(i) == '"' ? i : UNSURE;
    }

    /** The index after the value that starts at {@code from}, inside {@code depth} others. */
    private int skipValue(int from, int depth) {
        int first = at(from);
        if (first == '"') {
            return skipString(from);
        }
        if (first == '{' || first == '[') {
            return depth < Limits.DEPTH ? skipContainer(from, depth + 1) : UNSURE;
        }
        return isDigit(first) || (first == '-' && at(from + 1) != 'I') ? skipNumber(from) : skipWord(from);
    }

    private int skipContainer(int from, int depth) {
        char close = at(from) == '{' ? '}' : ']';
        int i = skipSpace(from + 1);
        if (at(i) == close) {
            return i + 1;
        }
        while (true) {
            if (close == '}') {
                i = at(i) == '"' ? skipString(i) : UNSURE;
                i = i == UNSURE ? UNSURE : afterColon(i);
            }
            i = i == UNSURE ? UNSURE : skipValue(i, depth);
            if (i == UNSURE) {
                return UNSURE;
            }
            i = skipSpace(i);
            if (at(i) != ',') {
                return at(i) == close ? i + 1 : UNSURE;
            }
            i = skipSpace(i + 1);
        }
    }

    private int skipString(int from) {
        escaped = false;
        for (int i = from + 1; i != UNSURE; ) {
            int c = at(i);
            if (c == '"') {
                return i + 1;
            }
            if (c == '\\') {
                i = skipEscape(i + 1);
            } else {
                i = c >= ' ' && c < 0x80 ? i + 1 : skipWideCharacter(i);
            }
        }
        return UNSURE;
    }

    private int skipEscape(int from) {
        escaped = true;
        if (at(from) != 'u') {
            return "\"\\/bfnrt".indexOf(at(from)) >= 0 ? from + 1 : UNSURE;
        }
        for (int i = from + 1; i <= from + 4; i++) {
            if (!HexFormat.isHexDigit(at(i))) {
                return UNSURE;
            }
        }
        return from + 5;
    }

    /** The index after one character that takes two to four bytes of UTF-8, and could not take fewer. */
    private int skipWideCharacter(int from) {
        int first = at(from);
        int length = first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
        int character = first & (0x7F >> length);
        for (int i = from + 1; i < from + length; i++) {
            if ((at(i) & 0xC0) != 0x80) {
                return UNSURE;
            }
            character = (character << 6) | (at(i) & 0x3F);
        }
        boolean fits = length == 4
                ? Character.isSupplementaryCodePoint(character)
                : length == 2 || (character >= 0x800 && !Character.isSurrogate((char) character));
        return first >= 0xC2 && first <= 0xF4 && fits ? from + length : UNSURE;
    }

    /** A digit after a leading zero is left over, and makes the caller unsure. */
    private int skipNumber(int from) {
        int i = at(from) == '-' ? from + 1 : from;
        i = at(i) == '0' ? i + 1 : skipDigits(i);
        if (i != UNSURE && at(i) == '.') {
            i = skipDigits(i + 1);
        }
        if (i != UNSURE && (at(i) == 'e' || at(i) == 'E')) {
            i = skipDigits(at(i + 1) == '+' || at(i + 1) == '-' ? i + 2 : i + 1);
        }
        return i;
    }

    private int skipDigits(int from) {
        int i = from;
        while (isDigit(at(i))) {
            i++;
        }
        return i > from ? i : UNSURE;
    }

    private int skipWord(int from) {
        for (String word : WORDS) {
            int length = 0;
            while (length < word.length() && at(from + length) == word.charAt(length)) {
                length++;
            }
            if (length == word.length()) {
                return from + length;
            }
        }
        return UNSURE;
    }

    /** The start of the value, given the end of its name. */
    private int afterColon(int from) {
        int colon = skipSpace(from);
        return at(colon) == ':' ? skipSpace(colon + 1) : UNSURE;
    }

    private int skipSpace(int from) {
        int i = from;
        for (int c = at(i); c == ' ' || c == '\t'; c = at(i)) {
            i++;
        }
        return i;
    }

    /** The byte at an index, or -1 past the limit. */
    private int at(int index) {
        if (index < limit) {
            return bytes[index] & 0xFF;
        }
        ranOut = true;
        return -1;
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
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
