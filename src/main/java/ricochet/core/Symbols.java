package ricochet.core;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The four characters that a board is drawn in. Immutable. */
public final class Symbols implements Serializable {
    private static final long serialVersionUID = 1L;
    private static final String CELLS = ".DRG";
    private static final Pattern FOUR_ON_ONE_LINE = Pattern.compile("[^\\r\\n]{4}");

    /** {@code .DRG}, in either letter case. */
    public static final Symbols STANDARD = new Symbols(CELLS + ".drg");

    /** One or more spellings of the four cells, the preferred one first. */
    private final int[] codePoints;

    private Symbols(String spellings) {
        this.codePoints = spellings.codePoints().toArray();
    }

    /**
     * Takes four characters in the order empty, obstacle, robot, goal, such as {@code .0SF}. They are case-sensitive,
     * and are never taken for white space or the end of a row.
     *
     * @throws IllegalArgumentException unless they are four, all different, and none is a line break
     */
    public static Symbols of(String symbols) {
        if (!FOUR_ON_ONE_LINE.matcher(symbols).matches()
                || symbols.codePoints().distinct().count() != 4) {
            throw new IllegalArgumentException("symbols must be four different characters on one line, in the order"
                    + " empty, obstacle, robot, goal, not '" + symbols + "'");
        }
        return new Symbols(symbols);
    }

    /** The cell that a character stands for, as one of {@code .DRG}; 0 if it is no symbol. */
    public char cell(int codePoint) {
        for (int i = 0; i < codePoints.length; i++) {
            if (codePoints[i] == codePoint) {
                return CELLS.charAt(i % CELLS.length());
            }
        }
        return 0;
    }

    /** Whether a character is white space that a row may hold around or between its cells. */
    public boolean isSpace(int codePoint) {
        return (Character.isWhitespace(codePoint) || Character.isSpaceChar(codePoint)) && cell(codePoint) == 0;
    }

    String spell(int cell) {
        return Character.toString(codePoints[CELLS.indexOf(cell)]);
    }

    /** The characters for empty, obstacle, robot and goal. */
    public List<String> asList() {
        return CELLS.chars().mapToObj(this::spell).toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Symbols symbols && Arrays.equals(codePoints, symbols.codePoints);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(codePoints);
    }

    /** The four characters. */
    @Override
    public String toString() {
        return new String(codePoints, 0, CELLS.length());
    }
}
