package ricochet.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ricochet.core.Grammar.Landmark;

/** A part of a reply that may hold its final answer. */
record Passage(Kind kind, String text) {
    enum Kind {
        /** What stands in {@code <answer>...</answer>} or {@code \boxed{...}}. */
        MARK,
        /** Text that counts as a mark if it holds an answer: what follows {@code final answer:} or an unclosed tag. */
        POSSIBLE_MARK,
        /** What follows {@code answer:}, {@code answer is}, or a JSON field such as {@code answer}. */
        LABEL,
        /** Text that counts only if it holds an answer, such as what follows {@code ####}, which may be a heading. */
        POSSIBLE_LABEL
    }

    private static final Pattern LINE_END = Grammar.pattern("line_end");
    private static final Pattern FIELD_VALUE = Grammar.pattern("field_value");
    private static final Pattern FENCE = Grammar.pattern("fence");
    private static final Pattern VISIBLE = Grammar.pattern("visible");
    private static final Pattern BLOCK_END = Grammar.pattern("block_end");

    /**
     * The passages after the reasoning, from the last to the first, and then all the text after the reasoning. There
     * are none if the reasoning never ends. An empty mark is left out.
     *
     * <p>A box is followed only as far as the next box, a tag as far as the next tag, and a label as far as the next
     * landmark that is no box. So no character is read more than a few times.
     */
    static List<Passage> lastToFirst(String reply) {
        List<Landmark> landmarks = Grammar.landmarks(reply);
        List<Passage> passages = new ArrayList<>();
        int boxLimit = reply.length();
        int labelLimit = reply.length();
        int closingTag = -1;
        int reasoningEnd = 0;
        for (int i = landmarks.size() - 1; i >= 0 && reasoningEnd == 0; i--) {
            Landmark landmark = landmarks.get(i);
            boolean isBox = landmark.kind() == Landmark.Kind.BOX;
            String after = reply.substring(landmark.end(), isBox ? boxLimit : labelLimit);
            switch (landmark.kind()) {
                case REASONING_START -> {
                    return List.of();
                }
                case REASONING_END -> reasoningEnd = landmark.end();
                case TAG_END -> closingTag = landmark.start();
                case TAG_START -> {
                    if (closingTag >= 0) {
                        passages.add(new Passage(Kind.MARK, reply.substring(landmark.end(), closingTag)));
                    } else {
                        // A stop string takes the closing tag away, and then the answer may fill several lines.
                        passages.add(new Passage(Kind.POSSIBLE_MARK, after));
                        passages.add(new Passage(Kind.POSSIBLE_MARK, lineOrBlock(after)));
                    }
                    closingTag = -1;
                }
                case BOX -> enclosed(after, '{', '}').ifPresent(inside -> passages.add(new Passage(Kind.MARK, inside)));
                case FINAL_LABEL -> {
                    passages.add(new Passage(Kind.POSSIBLE_MARK, lineOrBlock(after)));
                    passages.add(new Passage(Kind.LABEL, lineOrBlock(after)));
                }
                case LABEL -> passages.add(new Passage(Kind.LABEL, lineOrBlock(after)));
                case POSSIBLE_LABEL -> passages.add(new Passage(Kind.POSSIBLE_LABEL, lineOrBlock(after)));
                case FIELD -> passages.add(new Passage(Kind.LABEL, jsonValue(after)));
                case SOLUTION_FIELD -> passages.add(new Passage(Kind.POSSIBLE_LABEL, jsonValue(after)));
            }
            if (isBox) {
                boxLimit = landmark.start();
            } else {
                labelLimit = landmark.start();
            }
        }
        passages.add(new Passage(Kind.POSSIBLE_LABEL, reply.substring(reasoningEnd)));
        passages.removeIf(passage ->
                passage.kind == Kind.MARK && Grammar.codes(passage.text).isEmpty());
        return passages;
    }

    /** The first line of a text. If that says nothing, what a code fence holds, or else the next paragraph or list. */
    private static String lineOrBlock(String text) {
        String line = text.substring(0, indexOf(LINE_END, text, 0));
        if (!Grammar.codes(line).stream().allMatch(PassageReader::isBracket)) {
            return line;
        }
        int start = indexOf(VISIBLE, text, line.length());
        int fence = indexOf(FENCE, text, 0);
        return fence <= start && fence < text.length()
                ? text.substring(fence, indexOf(FENCE, text, fence + "```".length()))
                : text.substring(start, indexOf(BLOCK_END, text, start));
    }

    /** The list, string or number that a text starts with. */
    private static String jsonValue(String text) {
        if (text.startsWith("[")) {
            return enclosed(text.substring(1), '[', ']').orElse("");
        }
        Matcher value = FIELD_VALUE.matcher(text);
        return value.lookingAt() ? value.group() : "";
    }

    /** The text up to the bracket that closes one opened just before it. */
    private static Optional<String> enclosed(String text, char open, char close) {
        int depth = 1;
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) == open) {
                depth++;
            } else if (text.charAt(at) == close && --depth == 0) {
                return Optional.of(text.substring(0, at));
            }
        }
        return Optional.empty();
    }

    /** Where the next match starts, or the text's length if there is none. */
    private static int indexOf(Pattern pattern, String text, int from) {
        Matcher matcher = pattern.matcher(text);
        return matcher.find(from) ? matcher.start() : text.length();
    }
}
