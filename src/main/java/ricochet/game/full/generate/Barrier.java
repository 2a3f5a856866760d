package ricochet.game.full.generate;

import java.util.List;
import ricochet.core.Cell;
import ricochet.game.generate.SeededRandom;
import ricochet.robots.Side;

/** One obstacle of the full game: a corner of two walls on a cell, or a stub of one wall between two cells of the edge. */
record Barrier(Cell cell, List<Side> walls) {
    /** A corner on any cell that is not on the edge. */
    static Barrier corner(int height, int width, SeededRandom random) {
        return new Barrier(
                new Cell(1 + random.below(height - 2), 1 + random.below(width - 2)),
                List.of(random.below(2) == 0 ? Side.UP : Side.DOWN, random.below(2) == 0 ? Side.LEFT : Side.RIGHT));
    }

    /** A stub on one edge of the board, but not on one of its corner cells. The edge must be 4 cells long. */
    static Barrier stub(int height, int width, Side edge, SeededRandom random) {
        if (edge == Side.UP || edge == Side.DOWN) {
            Cell cell = new Cell(edge == Side.UP ? 0 : height - 1, 1 + random.below(width - 3));
            return new Barrier(cell, List.of(Side.RIGHT));
        }
        Cell cell = new Cell(1 + random.below(height - 3), edge == Side.LEFT ? 0 : width - 1);
        return new Barrier(cell, List.of(Side.DOWN));
    }

    boolean isCorner() {
        return walls.size() == 2;
    }

    /** Whether there is a wall on this side of a cell. */
    boolean stops(Cell at, Side direction) {
        return (at.equals(cell) && walls.contains(direction))
                || (direction.of(at).equals(cell) && walls.contains(direction.opposite()));
    }

    /**
     * Whether at least one cell lies between two barriers. Their walls then never touch, so a player can tell them
     * apart.
     */
    boolean isApartFrom(Barrier other) {
        return other.cell.row() > lastCell().row() + 1
                || cell.row() > other.lastCell().row() + 1
                || other.cell.column() > lastCell().column() + 1
                || cell.column() > other.lastCell().column() + 1;
    }

    /** The lower right cell that the barrier takes up. A stub takes up the cells on both its sides. */
    private Cell lastCell() {
        return isCorner() ? cell : walls.get(0).of(cell);
    }
}
