package ricochet.render;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cells of RFC 4180 CSV that a spreadsheet will not run. */
public final class Csv {
    private static final Pattern FORMULA = Pattern.compile("[\\t\\r]|[\\s\\p{Z}]*[=+\\-@＝＋－＠]");
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?");

    /** Spreadsheets in some countries split at ';' or a tab, which would start a new cell inside an unquoted one. */
    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;\\t\\r\\n]");

    private Csv() {}

    /** Null is an empty cell, and the empty string a quoted one. A would-be formula gets a leading apostrophe. */
    public static String cell(@Nullable String value) {
        if (value == null) {
            return "";
        }
        boolean runs =
                FORMULA.matcher(value).lookingAt() && !NUMBER.matcher(value).matches();
        String text = runs ? "'" + value : value;
        return text.isEmpty() || NEEDS_QUOTES.matcher(text).find() ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }
}
