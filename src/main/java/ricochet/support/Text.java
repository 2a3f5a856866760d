package ricochet.support;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps a user's text plain text wherever it is shown. */
public final class Text {
    /**
     * The start of a URI up to its user, and then the password. A secret key may hold a slash, so only digits and a
     * slash after the colon are taken for a port.
     */
    private static final Pattern PASSWORD = Pattern.compile("(://[^/:@\\[\\s]*):(?:[^/\\s]*|(?!\\d*/)[^@\\s]*)@");

    private static final int NAME_LENGTH = 60;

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

    /** As {@link #brief}, at the length for an id or a name in a message. */
    public static String brief(String name) {
        return brief(name, NAME_LENGTH);
    }

    /** A constant as options and tables spell it. */
    public static String code(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** The first few items with commas between them, and how many more there are. */
    public static String firstFew(int most, Collection<String> items) {
        String named = items.stream().limit(most).collect(Collectors.joining(", "));
        return named + (items.size() > most ? " and " + Numbers.whole(items.size() - most) + " more" : "");
    }

    /** Where a name is among others: as it is spelled, or else in any letter case; -1 if it is not. */
    public static int indexOf(List<String> names, String name) {
        int exact = names.indexOf(name);
        for (int i = 0; exact < 0 && i < names.size(); i++) {
            if (names.get(i).equalsIgnoreCase(name)) {
                return i;
            }
        }
        return exact;
    }

    /** A set of names that match in any letter case. */
    public static Set<String> inAnyCase(String... names) {
        return Stream.of(names).collect(Collectors.toCollection(() -> new TreeSet<>(String.CASE_INSENSITIVE_ORDER)));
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
