package ricochet.render.board;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import ricochet.render.board.Figure.Inset;
import ricochet.render.board.Figure.Label;
import ricochet.render.board.Figure.Shape;

/** Numbers the columns of a drawn board along its top, and the rows along its left side. */
final class Axes {
    /** On a board with a longer side, the cells are too small for a number each. */
    private static final int MAX_FULLY_NUMBERED = 64;

    private static final int MAX_NUMBERS_ON_LARGE_BOARD = 20;
    private static final double FONT = 4.5;

    private Axes() {}

    /** {@code margin} is the space between the edge of the figure and its first cell. */
    static Figure around(Figure board, Scene scene, int margin) {
        int side = scene.longerSide();
        int step = side <= MAX_FULLY_NUMBERED ? 1 : roundStep(side);
        // A large board is scaled down, so its numbers grow with it.
        double font = step == 1 ? FONT : side / 8.0;
        double left = Math.ceil(font
                * Figure.CHARACTER_WIDTH
                * (Integer.toString(scene.height() - 1).length() + 1));
        double top = Math.ceil(1.5 * font);
        List<Shape> shapes = new ArrayList<>(List.of(new Inset(left, top, 1, board)));
        for (int column = 0; column < scene.width(); column += step) {
            double x = left + margin + (column + 0.5) * Drawing.CELL;
            shapes.add(new Label(x, top / 2, font, Integer.toString(column), Palette.FAINT));
        }
        for (int row = 0; row < scene.height(); row += step) {
            double y = top + margin + (row + 0.5) * Drawing.CELL;
            shapes.add(new Label(left / 2, y, font, Integer.toString(row), Palette.FAINT));
        }
        // The last numbers of a large board can reach past its last cell.
        double overhang = step == 1 ? 0 : top;
        return new Figure(board.title(), left + board.width() + overhang, top + board.height() + overhang, shapes);
    }

    private static int roundStep(int side) {
        return IntStream.of(5, 10, 20, 50, 100, 200, 500)
                .filter(step -> side <= step * MAX_NUMBERS_ON_LARGE_BOARD)
                .findFirst()
                .orElseThrow();
    }
}
