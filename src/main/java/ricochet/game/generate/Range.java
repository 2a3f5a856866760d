package ricochet.game.generate;

import java.io.Serializable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Whole numbers from {@code min} to {@code max}, inclusive. */
public record Range(int min, int max) implements Serializable {
    private static final Pattern FORM = Pattern.compile("(\\d{1,9})(?:-(\\d{1,9}))?");

    /** Reads {@code 5} or {@code 5-20}. */
    public static Range parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException("expected a number or a range such as 5-20, not '" + text + "'");
        }
        int min = Integer.parseInt(parts.group(1));
        int max = parts.group(2) == null ? min : Integer.parseInt(parts.group(2));
        if (min > max) {
            throw new IllegalArgumentException("the range " + text + " runs backwards; write " + max + "-" + min);
        }

        return new Range(min, max);
    }

    public boolean isWithin(int least, int limit) {
        return min >= least && max <= limit;
    }

    public int draw(SeededRandom random) {
        return min + random.below(max - min + 1);
    }

    public int clamp(int value) {
        return Math.max(min, Math.min(max, value));
    }

    @Override
    public String toString() {
        return min == max ? Integer.toString(min) : min + "-" + max;
    }
}
