package ricochet.core;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import ricochet.core.Passage.Kind;

/**
 * Finds the final answer in a model's whole reply, in linear time and without looking at the board.
 *
 * <ol>
 *   <li>Reasoning is dropped, up to the last {@code </think>} or the like. Reasoning that never ends gives null.
 *   <li>A <i>mark</i> is {@code <answer>...</answer>} or {@code \boxed{...}}. A <i>label</i> is {@code Answer:} or the
 *       like, or a JSON field such as {@code answer}. The last mark or label counts, but only a later mark or
 *       {@code Final answer:} displaces a mark that holds an answer. With neither, the whole reply is read.
 *   <li>Markup, step numbers, counts, joining words and moves that are spelled again in brackets are ignored. Anything else,
 *       such as "or" or "not", gives null.
 * </ol>
 *
 * <p>{@code ricochet_task.py} follows the same rules, from the same {@code grammar.txt}.
 */
public final class Reply {
    private static final Pattern MARKUP = Grammar.pattern("markup");

    private Reply() {}

    /**
     * Letters such as {@code DLUR}, {@code -1} for no solution, a count such as {@code 7}, or null. Moves that clearly
     * name their robots come as in {@link #robotsAnswer}.
     */
    public static @Nullable String answer(@Nullable String reply) {
        return reply == null ? null : finalAnswer(reply, false);
    }

    /** For the full game: any digit before a move names a robot, as a colour does. Moves come as {@code 1L 0D 0R}. */
    public static @Nullable String robotsAnswer(@Nullable String reply) {
        return reply == null ? null : finalAnswer(reply, true);
    }

    /** Whether a text has markup whose letters would pass for moves, as in {@code <u>DR</u>}. It is then no bare answer. */
    public static boolean hasMarkup(String text) {
        return MARKUP.matcher(text).find();
    }

    private static @Nullable String finalAnswer(String reply, boolean fullGame) {
        List<Passage> passages = Passage.lastToFirst(reply);
        Optional<Passage> lastMark =
                passages.stream().filter(passage -> passage.kind() == Kind.MARK).findFirst();
        if (lastMark.map(mark -> PassageReader.read(mark.text(), fullGame)).isPresent()) {
            passages.removeIf(passage -> passage.kind() != Kind.MARK && passage.kind() != Kind.POSSIBLE_MARK);
        }
        // A passage of this kind has the last word even if it holds no answer.
        Kind decisive = lastMark.isPresent() ? Kind.MARK : Kind.LABEL;
        for (Passage passage : passages) {
            String answer = PassageReader.read(passage.text(), fullGame);
            if (answer != null || passage.kind() == decisive) {
                return answer;
            }
        }
        return null;
    }
}
