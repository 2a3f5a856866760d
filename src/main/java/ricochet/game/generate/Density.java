package ricochet.game.generate;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The share of a board's cells that are obstacles, from {@code min} to {@code max}. */
public record Density(double min, double max) implements Serializable {
    private static final Pattern FORM = Pattern.compile("(\\d*\\.?\\d+)(?:-(\\d*\\.?\\d+))?");

    /** Keeps 0.3 of 100 cells at 30, though the product of the doubles is a little less. */
    private static final double SLACK = 1e-7;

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

    public boolean leavesRoom(int cells) {
        return wanted(cells).min() <= cells - 2;
    }

    /** The obstacle counts within this density that leave room for the robot and the goal. */
    public Range obstacles(int cells) {
        Range wanted = wanted(cells);
        return new Range(Math.min(wanted.min(), cells - 2), Math.min(wanted.max(), cells - 2));
    }

    /** Where no whole count lies within the density, the nearest one stands in. */
    private Range wanted(int cells) {
        int fewest = (int) Math.ceil(min * cells - SLACK);
        int most = (int) Math.floor(max * cells + SLACK);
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
