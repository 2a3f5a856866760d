package ricochet.game.generate;

import java.io.Serializable;
import ricochet.core.Board;
import ricochet.support.Numbers;

/** The heights and widths that boards may have. */
public record Size(Range heights, Range widths) implements Serializable {
    /** Reads {@code 16x16} or {@code 5-20x5-20}. */
    public static Size parse(String text) {
        String[] sides = text.split("[xX×]", -1);
        if (sides.length != 2) {
            throw new IllegalArgumentException("expected HEIGHTxWIDTH, such as 16x16 or 5-20x5-20, not '" + text + "'");
        }
        Size size = new Size(Range.parse(sides[0]), Range.parse(sides[1]));
        if (!size.hasSidesWithin(1, Board.MAX_SIDE)) {
            throw new IllegalArgumentException(text + " has a side that is not within 1-" + Board.MAX_SIDE);
        }
        if (size.mostCells() < 2) {
            throw new IllegalArgumentException("a 1x1 board has no room for both the robot and the goal");
        }
        return size;
    }

    public boolean hasSidesWithin(int least, int limit) {
        return heights.isWithin(least, limit) && widths.isWithin(least, limit);
    }

    public int mostCells() {
        return heights.max() * widths.max();
    }

    /** A message that no board of this size takes more than {@code mostMoves}. */
    public String tooSmall(long mostMoves) {
        return "the longest solution on " + heights.max() + "x" + widths.max() + " has at most "
                + Numbers.count(mostMoves, "move") + "; try a larger --size or fewer --moves";
    }

    public int fewestCells() {
        return Math.max(2, heights.min() * widths.min());
    }

    @Override
    public String toString() {
        return heights + "x" + widths;
    }
}
