package ricochet.support;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Keeps a user's text plain text wherever it is shown. */
public final class Text {
    /**
     * The start of a URI up to its user, and then the password. A secret key may hold a slash, so only digits and a
     * slash after the colon are taken for a port.
     */
    private static final Pattern PASSWORD = Pattern.compile("(://[^/:@\\[\\s]*):(?:[^/\\s]*|(?!\\d*/)[^@\\s]*)@");

    private Text() {}

    /** The text with no password in any of its URIs. A user or container before the {@code @} stays. */
    public static String withoutPasswords(String text) {
        return PASSWORD.matcher(text).replaceAll("$1@");
    }

    /** Spells out the characters that would move the cursor, start an escape code or reorder the line. */
    public static String printable(String text) {
        if (text.codePoints().noneMatch(Text::isControl)) {
            return text;
        }
        StringBuilder out = new StringBuilder();
        text.codePoints().forEach(c -> out.append(isControl(c) ? escape(c) : Character.toString(c)));
        return out.toString();
    }

    /** Whether a character acts on a terminal, or can't stand in XML. */
    static boolean isControl(int c) {
        boolean lineOrDirection = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
        boolean noCharacter = c == 0xFFFE || c == 0xFFFF || Character.getType(c) == Character.SURROGATE;
        return Character.isISOControl(c) || lineOrDirection || noCharacter;
    }

    /** As in JSON. */
    static String escape(int c) {
        return switch (c) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default -> String.format(Locale.ROOT, "\\u%04x", c);
        };
    }

    /** Printable, and cut to about so many characters. */
    public static String brief(String text, int length) {
        boolean fits = text.codePointCount(0, text.length()) <= length;
        return printable(fits ? text : text.substring(0, text.offsetByCodePoints(0, length)) + "…");
    }

    public static String xml(String text) {
        return printable(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** One word of a bash command, on one line. */
    public static String shellWord(String text) {
        if (text.matches("[\\w./:=,@%+-]+")) {
            return text;
        }
        if (printable(text).equals(text)) {
            return "'" + text.replace("'", "'\\''") + "'";
        }
        return "$'" + printable(text.replace("\\", "\\\\").replace("'", "\\'")) + "'";
    }

    /** The text of bytes that are valid UTF-8. */
    public static Optional<String> ofUtf8(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        return Arrays.equals(text.getBytes(StandardCharsets.UTF_8), bytes) ? Optional.of(text) : Optional.empty();
    }
}
