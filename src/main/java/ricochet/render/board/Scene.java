package ricochet.render.board;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ricochet.core.Cell;
import ricochet.robots.Side;

/**
 * A puzzle before any move, as it is to be drawn.
 *
 * @param obstacles whether a cell is one; a list would not do for the largest boards
 * @param walls each wall once, as the lower or the right side of a cell
 * @param target the robot that must reach the goal; null if any may
 * @param mustTurn whether that robot must move both along a row and along a column
 * @param fullGame whether each robot has a number and a colour of its own, and a text drawing has lines for walls
 */
public record Scene(
        int height,
        int width,
        Predicate<Cell> obstacles,
        Set<Wall> walls,
        List<Cell> robots,
        Cell goal,
        @Nullable Integer target,
        boolean mustTurn,
        boolean fullGame) {
    /** A wall between two cells. */
    public record Wall(Cell cell, Side side) {}

    public boolean isObstacle(int row, int column) {
        return obstacles.test(new Cell(row, column));
    }

    /** Whether any robot may take the goal. */
    public boolean anyRobot() {
        return target == null;
    }

    public int longerSide() {
        return Math.max(height, width);
    }

    /** Such as {@code 5×7}. */
    public String size() {
        return height + "×" + width;
    }

    boolean hasWall(int row, int column, Side side) {
        return !walls.isEmpty() && walls.contains(new Wall(new Cell(row, column), side));
    }
}
