package ricochet.read.format;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import ricochet.read.decode.Limits;

/**
 * Steps over a JSON value and checks it strictly, its UTF-8 too. Like Python, it accepts NaN and Infinity.
 *
 * <p>The scanner uses it to skip fields. It also writes the messages for syntax errors, because Jackson's wording and
 * positions differ in each Spark release.
 */
final class JsonSyntax {
    static final int FAULT = -1;

    private static final List<String> WORDS = List.of("true", "false", "null", "NaN", "Infinity", "-Infinity");
    private static final String UTF8 = "UTF-8 text; save the file as UTF-8, or give --encoding";

    private final boolean multiline;
    private final CharsetDecoder utf8 = StandardCharsets.UTF_8.newDecoder();
    private final CharBuffer decoded = CharBuffer.allocate(256);
    private byte[] bytes = new byte[0];
    private int limit;
    private boolean escaped;
    private int faultAt;
    private String expected = "";

    private JsonSyntax(boolean multiline) {
        this.multiline = multiline;
    }

    static JsonSyntax withinLine() {
        return new JsonSyntax(false);
    }

    static JsonSyntax acrossLines() {
        return new JsonSyntax(true);
    }

    void setBytes(byte[] newBytes, int newLimit) {
        bytes = newBytes;
        limit = newLimit;
    }

    /** The byte at an index, or -1 past the limit. */
    int at(int index) {
        return index < limit ? bytes[index] & 0xFF : -1;
    }

    int skipSpace(int from) {
        int i = from;
        for (int c = at(i); c == ' ' || c == '\t' || (multiline && (c == '\n' || c == '\r')); c = at(i)) {
            i++;
        }
        return i;
    }

    /** The index after the value that starts at {@code from} inside {@code depth} others, or {@link #FAULT}. */
    int value(int from, int depth) {
        int first = at(from);
        if (first == '"') {
            return string(from);
        }
        if (first == '{' || first == '[') {
            return depth < Limits.DEPTH ? container(from, depth + 1) : fault(from, "less nesting");
        }
        if (isDigit(first) || (first == '-' && at(from + 1) != 'I')) {
            return number(from);
        }
        for (String word : WORDS) {
            if (spells(from, word)) {
                return from + word.length();
            }
        }
        return fault(from, "a value");
    }

    private int container(int from, int depth) {
        boolean isObject = at(from) == '{';
        char close = isObject ? '}' : ']';
        int i = skipSpace(from + 1);
        if (at(i) == close) {
            return i + 1;
        }
        while (true) {
            i = isObject ? name(i) : i;
            i = i == FAULT ? FAULT : value(i, depth);
            if (i == FAULT) {
                return FAULT;
            }
            i = skipSpace(i);
            if (at(i) == close) {
                return i + 1;
            }
            if (at(i) != ',') {
                return fault(i, isObject ? "',' or '}'" : "',' or ']'");
            }
            i = skipSpace(i + 1);
        }
    }

    private int name(int from) {
        int end = at(from) == '"' ? string(from) : fault(from, "a field name in double quotes");
        if (end == FAULT) {
            return FAULT;
        }
        int colon = skipSpace(end);
        return at(colon) == ':' ? skipSpace(colon + 1) : fault(colon, "':'");
    }

    private int string(int from) {
        escaped = false;
        int i = from + 1;
        while (i != FAULT) {
            int c = at(i);
            if (c == '"') {
                return i + 1;
            }
            if (c < ' ') {
                return fault(i, "the closing '\"' of a string");
            }
            if (c == '\\') {
                i = escape(i + 1);
            } else {
                i = c < 0x80 ? i + 1 : characters(i);
            }
        }
        return FAULT;
    }

    /** Whether the last string had an escape in it. */
    boolean wasEscaped() {
        return escaped;
    }

    private int escape(int from) {
        escaped = true;
        if (at(from) != 'u') {
            return "\"\\/bfnrt".indexOf(at(from)) >= 0 ? from + 1 : fault(from, "one of \"\\/bfnrtu after '\\'");
        }
        for (int i = from + 1; i <= from + 4; i++) {
            if (Character.digit(at(i), 16) < 0) {
                return fault(i, "four hex digits after '\\u'");
            }
        }
        return from + 5;
    }

    /** Steps over a run of bytes beyond ASCII. */
    private int characters(int from) {
        int end = from;
        while (at(end) >= 0x80 && end - from < decoded.capacity()) {
            end++;
        }
        ByteBuffer run = ByteBuffer.wrap(bytes, from, end - from);
        boolean malformed =
                utf8.reset().decode(run, decoded.clear(), at(end) < 0x80).isError();
        return malformed ? fault(run.position(), UTF8) : run.position();
    }

    private int number(int from) {
        int i = at(from) == '-' ? from + 1 : from;
        if (at(i) == '0' && isDigit(at(i + 1))) {
            return fault(i, "a number without leading zeros, or a string");
        }
        i = digits(i);
        if (i != FAULT && at(i) == '.') {
            i = digits(i + 1);
        }
        if (i != FAULT && (at(i) == 'e' || at(i) == 'E')) {
            i = digits(at(i + 1) == '+' || at(i + 1) == '-' ? i + 2 : i + 1);
        }
        return i;
    }

    private int digits(int from) {
        int i = from;
        while (isDigit(at(i))) {
            i++;
        }
        return i > from ? i : fault(i, "a digit");
    }

    private boolean spells(int from, String word) {
        for (int i = 0; i < word.length(); i++) {
            if (at(from + i) != word.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    int fault(int index, String wanted) {
        faultAt = Math.min(index, limit);
        expected = wanted;
        return FAULT;
    }

    int faultAt() {
        return faultAt;
    }

    /** What was found at the last fault, and what was expected. */
    String explain() {
        int c = at(faultAt);
        String found;
        if (c < 0) {
            found = "nothing more";
        } else if (c >= ' ' && c < 0x7F) {
            found = c == '\'' ? "a single quote" : "'" + (char) c + "'";
        } else {
            utf8.reset().decode(ByteBuffer.wrap(bytes, faultAt, Math.min(4, limit - faultAt)), decoded.clear(), true);
            found = decoded.flip().hasRemaining()
                    ? String.format(Locale.ROOT, "U+%04X", Character.codePointAt(decoded, 0))
                    : String.format(Locale.ROOT, "the byte 0x%02X", c);
        }
        return "found " + found + ", expected " + expected;
    }
}
