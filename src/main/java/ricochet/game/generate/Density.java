package ricochet.game.generate;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The share of a board's cells that are obstacles, from {@code min} to {@code max}. */
public record Density(double min, double max) implements Serializable {
    private static final Pattern FORM = Pattern.compile("(\\d*\\.?\\d+)(?:-(\\d*\\.?\\d+))?");

    /** Absorbs the rounding of doubles, so that a share of the cells that is a whole number counts as one. */
    private static final double ROUNDING_SLACK = 1e-7;

    /** Reads {@code 0.2} or {@code 0.05-0.3}. */
    public static Density parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException("expected a share or a range such as 0.05-0.3, not '" + text + "'");
        }
        double min = Double.parseDouble(parts.group(1));
        double max = parts.group(2) == null ? min : Double.parseDouble(parts.group(2));
        if (min > max) {
            throw new IllegalArgumentException("the range " + text + " runs backwards");
        }
        if (max > 1) {
            throw new IllegalArgumentException(text + " is more than 1; write 20% as 0.2");
        }
        return new Density(min, max);
    }

    /** Whether a board of this many cells has room for the obstacles, the robot and the goal. */
    public boolean leavesRoom(int cells) {
        return countsWithin(cells).min() <= cells - 2;
    }

    /** The obstacle counts within this density that leave room for the robot and the goal. */
    public Range obstacles(int cells) {
        Range counts = countsWithin(cells);
        return new Range(Math.min(counts.min(), cells - 2), Math.min(counts.max(), cells - 2));
    }

    /** The obstacle counts within this density. If there is none, the nearest count stands in. */
    private Range countsWithin(int cells) {
        int fewest = (int) Math.ceil(min * cells - ROUNDING_SLACK);
        int most = (int) Math.floor(max * cells + ROUNDING_SLACK);
        int nearest = (int) Math.round((min + max) / 2 * cells);
        return fewest <= most ? new Range(fewest, most) : new Range(nearest, nearest);
    }

    @Override
    public String toString() {
        return min == max ? plain(min) : plain(min) + "-" + plain(max);
    }

    private static String plain(double share) {
        return BigDecimal.valueOf(share).stripTrailingZeros().toPlainString();
    }
}
