package ricochet.robots;

/** Writes a position as compact JSON. This is done for every row of a job, so all goes into one buffer. */
final class PositionJson {
    private final StringBuilder json = new StringBuilder(1024);
    private final Layout layout;

    private PositionJson(Layout layout) {
        this.layout = layout;
    }

    /** Fields that have their default value are left out. */
    static String of(Position position) {
        return new PositionJson(position.layout).write(position);
    }

    private String write(Position position) {
        json.append("{\"height\":").append(layout.height).append(",\"width\":").append(layout.width);
        json.append(",\"robots\":[");
        for (int robot : position.robots) {
            openCell(robot).append("],");
        }
        closeList();
        json.append(",\"goal\":");
        openCell(position.goal).append(']');
        writeWalls();
        writeObstacles();
        if (position.anyRobot()) {
            json.append(",\"any_robot\":true");
        }
        if (position.target() != 0) {
            json.append(",\"target\":").append(position.target());
        }
        if (position.mustTurn()) {
            json.append(",\"must_turn\":true");
        }
        return json.append('}').toString();
    }

    private void writeWalls() {
        json.append(",\"walls\":[");
        for (int cell = 0; cell < layout.cells(); cell++) {
            if (layout.hasWall(cell, Side.DOWN)) {
                openCell(cell).append(",\"D\"],");
            }
            if (layout.hasWall(cell, Side.RIGHT)) {
                openCell(cell).append(",\"R\"],");
            }
        }
        closeList();
    }

    private void writeObstacles() {
        json.append(",\"obstacles\":[");
        for (int cell = 0; cell < layout.cells(); cell++) {
            if (layout.isObstacle(cell)) {
                openCell(cell).append("],");
            }
        }
        closeList();
    }

    /** Writes a cell without its closing bracket, since a wall adds its side there. */
    private StringBuilder openCell(int cell) {
        return json.append('[').append(cell / layout.width).append(',').append(cell % layout.width);
    }

    /** Turns the comma after the last item into a bracket. If the list has no item, its whole field is taken back. */
    private void closeList() {
        int last = json.length() - 1;
        if (json.charAt(last) == ',') {
            json.setCharAt(last, ']');
        } else {
            json.setLength(json.lastIndexOf(","));
        }
    }
}
