package ricochet.render;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import ricochet.core.Board;
import ricochet.core.Cell;

/**
 * Draws a board as SVG elements, ten units to a cell. A board with a side past the given limit is drawn as an overview
 * of bounded size instead: blocks of cells, shaded by their obstacles.
 */
final class Svg {
    private static final int CELL = 10;

    private static final int OVERVIEW_BLOCKS = 40;
    private static final int OVERVIEW_STOPS = 2000;
    private static final int MAX_NUMBERED = 999;
    private static final String FLOOR = "#f3f6f9";
    private static final String WALL = "#334155";
    private static final String ROBOT = "#dc2626";
    private static final String GOAL = "#15803d";
    private static final String PATH = "#2563eb";
    private static final String REACH = "#d97706";

    private final Picture picture;
    private final Board board;
    private final boolean detailed;
    private final StringBuilder out = new StringBuilder();

    /** The size of marks and lines: 1 in detail, and larger in an overview, so that they stay visible. */
    private final int zoom;

    private Svg(Picture picture, int maxDetailedSide) {
        this.picture = picture;
        this.board = picture.board();
        int side = Math.max(board.height(), board.width());
        this.detailed = side <= maxDetailedSide;
        this.zoom = detailed ? 1 : (side + OVERVIEW_BLOCKS - 1) / OVERVIEW_BLOCKS;
    }

    /** An {@code <svg>} element with the given attributes, which must be escaped already. */
    static String of(Picture picture, int maxDetailedSide, String attributes) {
        return new Svg(picture, maxDetailedSide).draw(attributes);
    }

    private String draw(String attributes) {
        int width = board.width() * CELL;
        int height = board.height() * CELL;
        int margin = detailed ? 1 : zoom * CELL;
        out.append("<svg ")
                .append(attributes)
                .append(" role=\"img\" font-family=\"sans-serif\" text-anchor=\"middle\"");
        add(" viewBox=\"%d %d %d %d\">", -margin, -margin, width + 2 * margin, height + 2 * margin);
        add("<title>%s board, %s</title>", picture.size(), picture.verdict());
        add("<rect width=\"%d\" height=\"%d\" fill=\"%s\"/>", width, height, FLOOR);
        if (detailed) {
            grid();
            obstacles();
        } else {
            shades();
        }
        add(
                "<path d=\"M0 0H%dV%dH0z\" fill=\"none\" stroke=\"%s\" stroke-width=\"%.1f\"/>",
                width, height, WALL, zoom * 0.6);
        if (picture.isSolved()) {
            path();
        } else {
            reach();
        }
        mark(board.robot(), "R", ROBOT, 4.2);
        mark(board.goal(), "G", GOAL, 4.2);
        return out.append("</svg>").toString();
    }

    private void grid() {
        out.append("<path stroke=\"#d5dce5\" stroke-width=\".3\" d=\"");
        for (int row = 1; row < board.height(); row++) {
            add("M0 %dh%d", row * CELL, board.width() * CELL);
        }
        for (int column = 1; column < board.width(); column++) {
            add("M%d 0v%d", column * CELL, board.height() * CELL);
        }
        out.append("\"/>");
    }

    private void obstacles() {
        add("<path fill=\"%s\" d=\"", WALL);
        for (int row = 0; row < board.height(); row++) {
            for (int column = 0, start = 0; column <= board.width(); column++) {
                if (column == board.width() || !board.isBlocked(row, column)) {
                    if (column > start) {
                        add("M%d %dH%dv%dH%dz", start * CELL, row * CELL, column * CELL, CELL, start * CELL);
                    }
                    start = column + 1;
                }
            }
        }
        out.append("\"/>");
    }

    private void shades() {
        add("<g fill=\"%s\" shape-rendering=\"crispEdges\" transform=\"scale(%d)\">", WALL, CELL);
        for (int top = 0; top < board.height(); top += zoom) {
            for (int left = 0; left < board.width(); left += zoom) {
                int rows = Math.min(zoom, board.height() - top);
                int columns = Math.min(zoom, board.width() - left);
                int blocked = 0;
                for (int i = 0; i < rows * columns; i++) {
                    blocked += board.isBlocked(top + i / columns, left + i % columns) ? 1 : 0;
                }
                double shade = 0.7 * blocked / (rows * columns);
                add("<path d=\"M%d %dh%dv%dh-%dz\" opacity=\"%.2f\"/>", left, top, columns, rows, columns, shade);
            }
        }
        out.append("</g>");
    }

    private void path() {
        List<Cell> stops = picture.stops();
        int moves = stops.size() - 1;
        int step = detailed ? 1 : moves / OVERVIEW_STOPS + 1;
        add(
                "<polyline fill=\"none\" stroke=\"%s\" stroke-width=\"%d\" stroke-linejoin=\"round\" points=\"",
                PATH, zoom * (detailed ? 1 : 2));
        for (int i = 0; i < moves; i += step) {
            add("%d,%d ", x(stops.get(i)), y(stops.get(i)));
        }
        add("%d,%d\"/>", x(board.goal()), y(board.goal()));
        if (!detailed || moves > MAX_NUMBERED) {
            return;
        }
        for (int move = 1; move <= moves; move++) {
            arrowhead(stops.get(move - 1), stops.get(move));
        }
        for (int move = 1; move < moves; move++) {
            mark(stops.get(move), Integer.toString(move), PATH, 3.2);
        }
    }

    private void arrowhead(Cell from, Cell to) {
        long degrees = Math.round(Math.toDegrees(Math.atan2(y(to) - y(from), x(to) - x(from))));
        add(
                "<path d=\"M-3.6 0l-3-1.9v3.8z\" fill=\"%s\" transform=\"translate(%d %d) rotate(%d)\"/>",
                PATH, x(to), y(to), degrees);
    }

    /** An overview has no slides, and only the first stop in each block. */
    private void reach() {
        add("<path stroke=\"%s\" stroke-width=\".9\" opacity=\".55\" d=\"", REACH);
        for (Picture.Run run : detailed ? picture.slides() : List.<Picture.Run>of()) {
            add("M%d %dL%d %d", x(run.first()), y(run.first()), x(run.last()), y(run.last()));
        }
        add("\"/><path stroke=\"%s\" stroke-width=\"%.1f\" stroke-linecap=\"round\" d=\"", REACH, zoom * 3.2);
        Set<Cell> blocks = new HashSet<>();
        for (Cell stop : picture.stops()) {
            if (blocks.add(new Cell(stop.row() / zoom, stop.column() / zoom))) {
                add("M%d %dh0", x(stop), y(stop));
            }
        }
        out.append("\"/>");
    }

    private void mark(Cell cell, String label, String color, double radius) {
        double size = zoom * radius * (detailed ? 1 : 2);
        double font = size * (label.length() < 3 ? 1.25 : 0.9);
        add("<circle cx=\"%d\" cy=\"%d\" r=\"%.1f\" fill=\"%s\"/>", x(cell), y(cell), size, color);
        add(
                "<text x=\"%d\" y=\"%.1f\" font-size=\"%.1f\" font-weight=\"bold\" fill=\"#fff\">%s</text>",
                x(cell), y(cell) + font * 0.36, font, label);
    }

    private static int x(Cell cell) {
        return cell.column() * CELL + CELL / 2;
    }

    private static int y(Cell cell) {
        return cell.row() * CELL + CELL / 2;
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not a dependency of this project.
    private void add(String format, Object... values) {
        out.append(String.format(Locale.ROOT, format, values));
    }
}
