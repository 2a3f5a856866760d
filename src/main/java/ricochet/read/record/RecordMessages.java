package ricochet.read.record;

import com.fasterxml.jackson.core.JsonToken;
import java.util.List;
import java.util.stream.Collectors;
import ricochet.core.InvalidBoardException;
import ricochet.core.Reason;
import ricochet.core.Symbols;
import ricochet.read.decode.Encoding;
import ricochet.support.Text;

/** Builds the messages about invalid records: what was found, and what was expected. */
public final class RecordMessages {
    static final int MAX_NAMES = 20;

    private static final int MAX_QUOTED = 40;

    private RecordMessages() {}

    public static String quote(String text) {
        return "'" + shorten(text) + "'";
    }

    public static String shorten(String text) {
        return Text.brief(text, MAX_QUOTED);
    }

    public static String kind(JsonToken token) {
        return switch (token) {
            case START_OBJECT -> "an object";
            case START_ARRAY -> "an array";
            case VALUE_STRING -> "a string";
            case VALUE_NULL -> "null";
            case VALUE_TRUE, VALUE_FALSE -> "a boolean";
            default -> "a number";
        };
    }

    static String explain(InvalidBoardException fault) {
        if (fault.getMessage().contains("U+0000")) {
            return fault.getMessage() + Encoding.IF_WIDE;
        }
        String hint = "; if the board is drawn in other characters, name them with --symbols";
        return fault.getMessage() + (fault.reason() == Reason.BAD_SYMBOL ? hint : "");
    }

    /** Explains a fault in a board that is one string, where other symbols would not help. */
    static String explain(InvalidBoardException fault, String text, Symbols symbols) {
        if (fault.reason() != Reason.BAD_SYMBOL && fault.reason() != Reason.RAGGED_ROWS) {
            return explain(fault);
        }
        if (isAllSymbols(text, symbols)) {
            return fault.getMessage() + "; in one string, each row ends in / or a line break";
        }
        String notWhole = " starts like a list, but is not a whole list of rows such as [\"R..\", \".DG\"]";
        return ListText.startsLikeOne(text) ? "the board " + quote(text) + notWhole : explain(fault);
    }

    /** Whether a text has only symbols, white space and row ends. */
    static boolean isAllSymbols(String text, Symbols symbols) {
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int c = text.codePointAt(i);
            if (symbols.cell(c) == 0 && c != '/' && !symbols.isSpace(c)) {
                return false;
            }
        }
        return true;
    }

    /** The first few names, in quotes. */
    public static String list(List<String> names) {
        String first =
                names.stream().limit(MAX_NAMES).map(RecordMessages::quote).collect(Collectors.joining(", "));
        return names.size() > MAX_NAMES ? first + ", ..." : first;
    }
}
