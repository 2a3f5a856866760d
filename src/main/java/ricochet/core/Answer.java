package ricochet.core;

import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a bare answer, strictly. {@code ricochet_task.py} mirrors these rules. */
record Answer(String text) {
    /** White space, punctuation, and the arrows that are drawn between moves. */
    private static final String FILLER = "[\\s\\p{Z}\\p{Punct}\\p{P}\u2192\u21D2]";

    private static final Pattern SEPARATOR = Pattern.compile(FILLER);
    private static final Pattern NO_SOLUTION = Pattern.compile(FILLER + "*(-1|unreachable)" + FILLER + "*");
    private static final Pattern WORD = Pattern.compile("down|left|right|up");
    private static final Pattern LETTERS = Pattern.compile("[dlru]+");

    boolean claimsUnreachable() {
        return NO_SOLUTION.matcher(text.toLowerCase(Locale.ROOT)).matches();
    }

    /** The moves as letters; null if there are none, or if markup or anything else stands among them. */
    @Nullable
    String moves() {
        String shortened = WORD.matcher(text.toLowerCase(Locale.ROOT))
                .replaceAll(word -> word.group().substring(0, 1));
        String letters = SEPARATOR.matcher(shortened).replaceAll("");
        return LETTERS.matcher(letters).matches() && !Reply.hasMarkup(text) ? letters.toUpperCase(Locale.ROOT) : null;
    }
}
