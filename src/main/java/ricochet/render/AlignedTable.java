package ricochet.render;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import ricochet.support.Text;

/** Lines up cells in columns: numbers to the right, the rest to the left. The cells must be printable. */
public final class AlignedTable {
    /** A longer cell is printed whole, but its column is not padded to it. */
    private static final int MAX_WIDTH = 500;

    private final List<String> names;
    private final IntPredicate numeric;
    private final int[] widths;

    /** {@code cellWidths} is the greatest {@link #width} in each column. */
    public AlignedTable(List<String> names, IntPredicate numeric, int[] cellWidths) {
        this.names = names.stream().map(Text::printable).toList();
        this.numeric = numeric;
        this.widths = wider(widths(this.names), cellWidths);
    }

    /** A whole table whose first column is text, and whose others are numbers. */
    public static List<String> lines(List<String> names, List<List<String>> rows) {
        int[] widths = rows.stream().map(AlignedTable::widths).reduce(new int[names.size()], AlignedTable::wider);
        AlignedTable table = new AlignedTable(names, column -> column > 0, widths);
        List<String> lines = new ArrayList<>(table.header());
        rows.forEach(row -> lines.add(table.row(row)));
        return lines;
    }

    public List<String> header() {
        return List.of(
                row(names), row(IntStream.of(widths).mapToObj("-"::repeat).toList()));
    }

    public static int[] widths(List<String> cells) {
        return cells.stream().mapToInt(AlignedTable::width).toArray();
    }

    /** The greater width in each column. */
    public static int[] wider(int[] one, int[] other) {
        return IntStream.range(0, one.length)
                .map(i -> Math.max(one[i], other[i]))
                .toArray();
    }

    public String row(List<String> cells) {
        List<String> padded = new ArrayList<>();
        for (int i = 0; i < widths.length; i++) {
            String cell = cells.get(i);
            String padding = " ".repeat(widths[i] - width(cell));
            padded.add(numeric.test(i) ? padding + cell : cell + (i + 1 < widths.length ? padding : ""));
        }
        return String.join("  ", padded);
    }

    /** The columns that a text takes in a terminal, up to the widest that is padded to. */
    public static int width(String text) {
        int width = 0;
        for (int i = 0; i < text.length() && width < MAX_WIDTH; i = text.offsetByCodePoints(i, 1)) {
            width += width(text.codePointAt(i));
        }
        return Math.min(width, MAX_WIDTH);
    }

    private static int width(int c) {
        if (c < 0x300) {
            return 1;
        }
        if (Character.getType(c) == Character.NON_SPACING_MARK || Character.getType(c) == Character.FORMAT) {
            return 0;
        }
        boolean eastAsian = (c >= 0x2E80 && c <= 0xA4CF) || (c >= 0xAC00 && c <= 0xD7A3) || Character.isIdeographic(c);
        boolean fullWidthOrEmoji = (c >= 0xFF01 && c <= 0xFF60) || (c >= 0x1F300 && c <= 0x1FAFF);
        return eastAsian || fullWidthOrEmoji ? 2 : 1;
    }
}
