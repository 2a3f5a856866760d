package ricochet.robots;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import ricochet.core.Cell;

/** Writes a position as compact JSON. Fields that have their default value are left out. */
final class PositionJson {
    private PositionJson() {}

    static String of(Position position) {
        Layout layout = position.layout;
        List<String> walls = new ArrayList<>();
        for (int cell = 0; cell < layout.cells(); cell++) {
            for (Side side : List.of(Side.DOWN, Side.RIGHT)) {
                if (layout.hasWall(cell, side)) {
                    walls.add(of(layout.cell(cell), side));
                }
            }
        }
        Stream<String> robots = position.robots().stream().map(PositionJson::of);
        Stream<String> obstacles = position.obstacles().stream().map(PositionJson::of);
        return "{\"height\":" + layout.height + ",\"width\":" + layout.width + list("robots", robots.toList())
                + ",\"goal\":" + of(position.goal()) + list("walls", walls) + list("obstacles", obstacles.toList())
                + (position.anyRobot() ? ",\"any_robot\":true" : "")
                + (position.target() != 0 ? ",\"target\":" + position.target() : "")
                + (position.mustTurn() ? ",\"must_turn\":true}" : "}");
    }

    static String of(Cell cell) {
        return "[" + cell.row() + "," + cell.column() + "]";
    }

    static String of(Cell cell, Side side) {
        return "[" + cell.row() + "," + cell.column() + ",\"" + side.letter() + "\"]";
    }

    private static String list(String name, List<String> items) {
        return items.isEmpty() ? "" : ",\"" + name + "\":[" + String.join(",", items) + "]";
    }
}
