package ricochet.robots;

import java.util.StringJoiner;
import ricochet.core.Cell;

/** Writes a position as compact JSON. Fields that have their default value are left out. */
final class PositionJson {
    private PositionJson() {}

    /** Every row of results pays for this, so the cells are visited only once. */
    static String of(Position position) {
        Layout layout = position.layout;
        StringJoiner robots = list("robots");
        StringJoiner walls = list("walls");
        StringJoiner obstacles = list("obstacles");
        position.robots().forEach(robot -> robots.add(of(robot)));
        for (int cell = 0; cell < layout.cells(); cell++) {
            if (layout.hasWall(cell, Side.DOWN)) {
                walls.add(of(layout.cell(cell), Side.DOWN));
            }
            if (layout.hasWall(cell, Side.RIGHT)) {
                walls.add(of(layout.cell(cell), Side.RIGHT));
            }
            if (layout.isObstacle(cell)) {
                obstacles.add(of(layout.cell(cell)));
            }
        }
        return "{\"height\":" + layout.height + ",\"width\":" + layout.width + robots + ",\"goal\":"
                + of(position.goal()) + walls + obstacles + (position.anyRobot() ? ",\"any_robot\":true" : "")
                + (position.target() != 0 ? ",\"target\":" + position.target() : "")
                + (position.mustTurn() ? ",\"must_turn\":true}" : "}");
    }

    static String of(Cell cell) {
        return "[" + cell.row() + "," + cell.column() + "]";
    }

    static String of(Cell cell, Side side) {
        return "[" + cell.row() + "," + cell.column() + ",\"" + side.letter() + "\"]";
    }

    /** A field that is left out unless it gets an item. */
    private static StringJoiner list(String name) {
        return new StringJoiner(",", ",\"" + name + "\":[", "]").setEmptyValue("");
    }
}
