package ricochet.robots;

import java.io.Serializable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import ricochet.core.Cell;

/** What never moves: the size, the walls and the obstacles. Cells are numbered in reading order. Immutable. */
final class Layout implements Serializable {
    /** The flag of an obstacle. The four lower bits flag the walls of a cell, as {@link Side#bit()} numbers them. */
    static final int OBSTACLE = 16;

    private static final long serialVersionUID = 1L;

    final int height;
    final int width;

    /** A wall is flagged in both of its cells. The edge is not flagged. */
    private final byte[] flags;

    Layout(int height, int width, byte[] flags) {
        this.height = height;
        this.width = width;
        this.flags = flags;
    }

    int cells() {
        return flags.length;
    }

    int number(Cell cell) {
        return cell.row() * width + cell.column();
    }

    Cell cell(int number) {
        return new Cell(number / width, number % width);
    }

    boolean contains(Cell cell) {
        return cell.row() >= 0 && cell.row() < height && cell.column() >= 0 && cell.column() < width;
    }

    boolean hasWall(int cell, Side side) {
        return (flags[cell] & side.bit()) != 0;
    }

    boolean isObstacle(int cell) {
        return (flags[cell] & OBSTACLE) != 0;
    }

    /** Whether a wall or an obstacle bars the step between a cell and its neighbour, which must be on the board. */
    boolean separates(int cell, Side side) {
        return hasWall(cell, side) || isObstacle(cell) || isObstacle(cell + side.step(width));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Layout layout && width == layout.width && Arrays.equals(flags, layout.flags);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(flags) + width;
    }
}
