package ricochet.render.board;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import ricochet.core.Board;
import ricochet.core.Cell;
import ricochet.robots.Position;
import ricochet.robots.Side;

/**
 * A board of either game before any move.
 *
 * @param obstacles whether a cell is one; a list would not do for the largest boards
 * @param walls each wall once, as the lower or the right side of a cell
 */
public record Scene(
        int height, int width, Predicate<Cell> obstacles, Set<Wall> walls, List<Cell> robots, Cell goal, Kind kind) {
    /** The game, and whose goal it is. */
    public enum Kind {
        SOLO,
        FIRST_ROBOT,
        ANY_ROBOT
    }

    /** A wall between two cells. */
    public record Wall(Cell cell, Side side) {}

    public static Scene of(Board board) {
        Predicate<Cell> obstacles = cell -> board.isBlocked(cell.row(), cell.column());
        return new Scene(
                board.height(), board.width(), obstacles, Set.of(), List.of(board.robot()), board.goal(), Kind.SOLO);
    }

    public static Scene of(Position position) {
        Set<Wall> walls = new LinkedHashSet<>();
        for (int i = 0; i < position.height() * position.width(); i++) {
            Cell cell = new Cell(i / position.width(), i % position.width());
            for (Side side : List.of(Side.DOWN, Side.RIGHT)) {
                if (position.hasWall(cell, side)) {
                    walls.add(new Wall(cell, side));
                }
            }
        }
        return new Scene(
                position.height(),
                position.width(),
                position::isObstacle,
                walls,
                position.robots(),
                position.goal(),
                position.anyRobot() ? Kind.ANY_ROBOT : Kind.FIRST_ROBOT);
    }

    public boolean isObstacle(int row, int column) {
        return obstacles.test(new Cell(row, column));
    }

    public boolean isSolo() {
        return kind == Kind.SOLO;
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
