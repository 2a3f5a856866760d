package ricochet.core;

/** The four moves, named by the letters of a path. */
enum Direction {
    D(1, 0),
    L(0, -1),
    R(0, 1),
    U(-1, 0);

    private final int rowStep;
    private final int columnStep;

    Direction(int rowStep, int columnStep) {
        this.rowStep = rowStep;
        this.columnStep = columnStep;
    }

    static Direction of(char letter) {
        if ("DLRU".indexOf(letter) < 0) {
            throw new IllegalArgumentException("a move must be D, L, R or U, not '" + letter + "'");
        }
        return valueOf(String.valueOf(letter));
    }

    /** The letter of a move along a row (axis 0) or a column (axis 1). A negative step goes left or up. */
    static byte letter(int axis, int step) {
        return (byte) "RLDU".charAt(2 * axis + (step >>> 31));
    }

    /** The slide rule for one robot, a cell at a time. The searches use {@link Lanes}, which is faster. */
    Cell slide(Board board, Cell from, GoalRule rule) {
        int row = from.row();
        int column = from.column();
        Cell goal = board.goal();
        while (!board.isBlocked(row + rowStep, column + columnStep)) {
            row += rowStep;
            column += columnStep;
            if (rule == GoalRule.PASS && row == goal.row() && column == goal.column()) {
                break;
            }
        }
        return new Cell(row, column);
    }
}
