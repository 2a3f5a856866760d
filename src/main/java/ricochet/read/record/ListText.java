package ricochet.read.record;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns a list of rows, or of lists of cells, into JSON from the way that Python, NumPy, Java or C++ writes it. */
public final class ListText {
    /** What may stand before the list, such as {@code String[] board = new String[]}. */
    private static final Pattern START = Pattern.compile("\\s*+(?:[\\w:<>\\[\\] ]{1,80}=\\s*+)?"
            + "(?:new \\w++(?: ?\\[])++\\s*+|List\\.of|Arrays\\.asList)?(?=[\\[{(]|(?:np\\.)?array\\()");

    private static final Pattern TOKEN = Pattern.compile("(?<gap>[\\s\\u00A0,;]++|dtype=[^)]*+)"
            + "|(?<call>(?:array|np\\.\\w++)\\()|(?<open>[\\[{(])|(?<close>[]})])"
            + "|(?<quoted>\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+')"
            + "|[“‘](?<curly>[^”’\"\\\\]*+)[”’]");

    /** Java prints rows without quotes, and a row may have spaces in it; NumPy puts only spaces between cells. */
    private static final Pattern BARE_ROW = Pattern.compile("[^\\[\\]{}(),\"'\\\\]++");

    private static final Pattern BARE_CELL = Pattern.compile("[^\\[\\]{}(),\"'\\\\\\s]++");
    private static final int MAX_BRACKETS = 8;

    private final StringBuilder json = new StringBuilder();

    /** For each open bracket, whether it is a list's, and not that of a call around one. */
    private final Deque<Boolean> brackets = new ArrayDeque<>();

    private int depth;
    private boolean quoted;
    private boolean bare;

    private ListText() {}

    public static boolean startsLikeOne(String text) {
        return START.matcher(text).lookingAt();
    }

    /** The list with strings in single or double quotes; null unless the text is one whole list. */
    static @Nullable String toJson(String text) {
        Matcher token = START.matcher(text);
        if (!token.lookingAt()) {
            return null;
        }
        ListText list = new ListText();
        for (int at = token.end(); at < text.length(); at = token.end()) {
            if (!list.take(token.region(at, text.length()))) {
                return null;
            }
        }
        // A bare word among quoted ones is not a row. NumPy prints ... in place of the rows that it leaves out.
        return list.brackets.isEmpty() && !list.json.isEmpty() && !(list.quoted && list.bare)
                ? list.json.toString()
                : null;
    }

    private boolean take(Matcher token) {
        if (!token.usePattern(TOKEN).lookingAt()) {
            bare = true;
            return token.usePattern(depth == 1 ? BARE_ROW : BARE_CELL).lookingAt()
                    && add('"' + token.group().strip() + '"');
        }
        if (token.start("gap") >= 0) {
            return true;
        }
        if (token.start("close") >= 0) {
            return close();
        }
        if (token.start("call") >= 0 || token.start("open") >= 0) {
            return open(token.start("open") >= 0);
        }
        quoted = true;
        return add(token.start("quoted") >= 0 ? token.group() : '"' + token.group("curly") + '"');
    }

    private boolean open(boolean isList) {
        boolean second = depth == 0 && !json.isEmpty();
        brackets.push(isList);
        if (isList) {
            depth++;
            add("[");
        }
        return !second && brackets.size() <= MAX_BRACKETS;
    }

    private boolean close() {
        Boolean isList = brackets.poll();
        if (Boolean.TRUE.equals(isList)) {
            depth--;
            json.append(']');
        }
        return isList != null;
    }

    private boolean add(String value) {
        if (!json.isEmpty() && json.charAt(json.length() - 1) != '[') {
            json.append(',');
        }
        json.append(value);
        return depth > 0;
    }
}
