package ricochet.job.census;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import ricochet.core.Board;
import ricochet.support.Numbers;

/**
 * A rectangle of up to 64 cells, so that any set of its cells is one {@code long}. The cells are numbered row by row
 * from the top left, and bit n stands for cell n.
 */
public final class Grid implements Serializable {
    static final int MAX_CELLS = Long.SIZE;

    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})[xX×](\\d{1,9})");

    private final int height;
    private final int width;
    private final long all;
    private final long leftColumn;
    private final long rightColumn;
    private final long topRow;
    private final long bottomRow;

    private Grid(int height, int width) {
        this.height = height;
        this.width = width;
        all = cellsUpTo(height * width - 1);
        topRow = cellsUpTo(width - 1);
        bottomRow = topRow << (width * (height - 1));
        long column = 0;
        for (int row = 0; row < height; row++) {
            column |= 1L << (row * width);
        }
        leftColumn = column;
        rightColumn = column << (width - 1);
    }

    /** Reads a size such as {@code 5x6}. */
    public static Grid parse(String text) {
        Matcher sides = SIZE.matcher(text);
        if (!sides.matches()) {
            throw new IllegalArgumentException("expected one HEIGHTxWIDTH, such as 5x6, not '" + text + "'");
        }
        int height = Integer.parseInt(sides.group(1));
        int width = Integer.parseInt(sides.group(2));
        long cells = (long) height * width;
        if (cells < 2 || cells > MAX_CELLS) {
            throw new IllegalArgumentException(
                    text + " has " + Numbers.count(cells, "cell") + ", and a census takes 2 to " + MAX_CELLS);
        }
        return new Grid(height, width);
    }

    /** A cell and all those with lower numbers. */
    static long cellsUpTo(int cell) {
        return (2L << cell) - 1;
    }

    /** A cell and all those with higher numbers. */
    static long cellsFrom(int cell) {
        return -1L << cell;
    }

    int height() {
        return height;
    }

    int width() {
        return width;
    }

    int cells() {
        return height * width;
    }

    /** The robot and the goal need a free cell each. */
    public int mostObstacles() {
        return cells() - 2;
    }

    long freeCells(long layout) {
        return all & ~layout;
    }

    /** A cell and the cells below it. The column may run on past the grid's last row. */
    long columnFrom(int cell) {
        return leftColumn << cell;
    }

    /** The cells one step to the left of the given ones. */
    long leftOf(long cells) {
        return (cells & ~leftColumn) >>> 1;
    }

    long rightOf(long cells) {
        return (cells & ~rightColumn) << 1;
    }

    long above(long cells) {
        return (cells & ~topRow) >>> width;
    }

    long below(long cells) {
        return (cells & ~bottomRow) << width;
    }

    /** The free cells to which single steps lead from the given ones. */
    long region(long from, long free) {
        long region = 0;
        long grown = from;
        while (grown != region) {
            region = grown;
            grown |= (leftOf(region) | rightOf(region) | above(region) | below(region)) & free;
        }
        return region;
    }

    /** The boards of a layout: the robot on each free cell, with the goal on each other one. */
    List<Board> boards(long layout) {
        int[] free = IntStream.range(0, cells())
                .filter(cell -> (layout >>> cell & 1) == 0)
                .toArray();
        List<Board> boards = new ArrayList<>();
        for (int robot : free) {
            for (int goal : free) {
                if (robot != goal) {
                    boards.add(board(layout, robot, goal));
                }
            }
        }
        return boards;
    }

    private Board board(long layout, int robot, int goal) {
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < cells(); cell++) {
            if (cell > 0 && cell % width == 0) {
                text.append('\n');
            }
            char ground = (layout >>> cell & 1) == 0 ? '.' : 'D';
            text.append(cell == robot ? 'R' : cell == goal ? 'G' : ground);
        }
        return Board.parse(text.toString());
    }

    @Override
    public String toString() {
        return height + "x" + width;
    }
}
