package ricochet.robots;

import java.util.Locale;
import java.util.Optional;
import ricochet.core.Cell;

/** A side of a cell: where a wall stands, or which way a robot moves. The first row is the top. */
public enum Side {
    DOWN(1, 0),
    LEFT(0, -1),
    RIGHT(0, 1),
    UP(-1, 0);

    private final int rowStep;
    private final int columnStep;

    Side(int rowStep, int columnStep) {
        this.rowStep = rowStep;
        this.columnStep = columnStep;
    }

    /**
     * The side that a letter or a word names, in any letter case. The bottom side is {@code D}, {@code down}, {@code S}
     * or {@code south}.
     */
    public static Optional<Side> named(String name) {
        return Optional.ofNullable(
                switch (name.toUpperCase(Locale.ROOT)) {
                    case "D", "DOWN", "S", "SOUTH" -> DOWN;
                    case "L", "LEFT", "W", "WEST" -> LEFT;
                    case "R", "RIGHT", "E", "EAST" -> RIGHT;
                    case "U", "UP", "N", "NORTH" -> UP;
                    default -> null;
                });
    }

    /** One of {@code DLRU}. */
    public char letter() {
        return name().charAt(0);
    }

    public Side opposite() {
        return switch (this) {
            case DOWN -> UP;
            case LEFT -> RIGHT;
            case RIGHT -> LEFT;
            case UP -> DOWN;
        };
    }

    /** The neighbour on this side of a cell, which may be off the board. */
    public Cell of(Cell cell) {
        return new Cell(cell.row() + rowStep, cell.column() + columnStep);
    }

    /**
     * What to add to the number of a cell to get that of its neighbour on this side. Cells are numbered in reading
     * order.
     */
    int step(int width) {
        return rowStep * width + columnStep;
    }

    int bit() {
        return 1 << ordinal();
    }
}
