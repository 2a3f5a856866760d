package ricochet.render.board;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import ricochet.core.Cell;
import ricochet.core.Symbols;
import ricochet.render.AlignedTable;
import ricochet.render.board.Picture.Slide;
import ricochet.robots.Side;
import ricochet.support.Text;

/**
 * Draws a board for the terminal: its path as arrows and numbered stops, or else everywhere the robot can get to. The
 * full game has lines between the rows, for its walls.
 */
public final class TextDrawing {
    private static final char CROSSING = '+';
    private static final char STOP = 'o';

    /** Where walls meet, by their sides: 1 above, 2 below, 4 left, 8 right. */
    private static final String JOINTS = " ╵╷│╴┘┐┤╶└┌├─┴┬┼";

    /** The ANSI codes of the robots, in the order of {@link ricochet.robots.Colour}. */
    private static final List<String> ROBOT_COLORS =
            List.of("1;31", "1;32", "1;34", "1;33", "1;35", "1;38;5;208", "1;36", "1;38;5;213");

    private record Mark(String text, String color) {}

    private final Picture picture;
    private final Scene scene;
    private final List<String> symbols;
    private final boolean inColor;

    /** What a slide left in each cell, or 0. */
    private final char[][] traces;

    /** Robots, the goal and numbered stops, which hide the traces. */
    private final Map<Cell, List<Mark>> marks = new HashMap<>();

    private final int[] widths;

    public TextDrawing(Picture picture, Symbols symbols, boolean inColor) {
        this.picture = picture;
        this.scene = picture.scene();
        this.symbols = symbols.asList().stream().map(Text::printable).toList();
        this.inColor = inColor;
        this.traces = new char[scene.height()][scene.width()];
        this.widths = new int[scene.width()];
        List<Slide> slides = picture.slides();
        int digits = Integer.toString(Math.max(0, slides.size() - 1)).length();
        int least = Math.max(scene.fullGame() ? 2 : 1, digits);
        if (picture.hasAxes()) {
            least = Math.max(least, Integer.toString(scene.width() - 1).length());
        }
        Arrays.fill(widths, this.symbols.stream().mapToInt(AlignedTable::width).reduce(least, Math::max));
        for (int robot = 0; robot < scene.robots().size(); robot++) {
            String name = this.symbols.get(2) + (scene.fullGame() ? robot : "");
            mark(scene.robots().get(robot), name, ROBOT_COLORS.get(robot));
        }
        mark(scene.goal(), this.symbols.get(3), scene.fullGame() ? "1;4" : "1;32");
        // With symbols such as 01RG, a move's bare number would look like a cell.
        boolean bracketsMoves = this.symbols.stream().anyMatch(symbol -> symbol.matches("[1-9]"));
        for (int move = 1; move < slides.size(); move++) {
            Slide slide = slides.get(move - 1);
            String color = scene.fullGame() ? ROBOT_COLORS.get(slide.robot()) : "1;33";
            mark(slide.to(), bracketsMoves ? "(" + move + ")" : Integer.toString(move), color);
        }
        slides.forEach(slide -> trace(slide, "←→↑↓"));
        picture.forEachLink(link -> trace(link, "--||"));
        picture.stops().forEach(stop -> traces[stop.row()][stop.column()] = STOP);
    }

    private void mark(Cell cell, String text, String color) {
        marks.computeIfAbsent(cell, unused -> new ArrayList<>()).add(new Mark(text, color));
        widths[cell.column()] = Math.max(widths[cell.column()], width(marksAt(cell.row(), cell.column())));
    }

    /** Marks the cells between a slide's ends, with the sign for left, right, up or down. */
    private void trace(Slide slide, String signs) {
        Cell from = slide.from();
        int down = Integer.signum(slide.to().row() - from.row());
        int across = Integer.signum(slide.to().column() - from.column());
        char sign = signs.charAt(down == 0 ? (across + 1) / 2 : 2 + (down + 1) / 2);
        int length = Math.abs(slide.to().row() - from.row() + slide.to().column() - from.column());
        for (int i = 1; i < length; i++) {
            char[] row = traces[from.row() + i * down];
            int column = from.column() + i * across;
            row[column] = row[column] == 0 ? sign : CROSSING;
        }
    }

    public void writeTo(Appendable out) throws IOException {
        String name = picture.id() == null ? "" : Text.printable(picture.id()) + ": ";
        out.append(paint(new Mark(name + picture.headline(), "1"))).append("\n\n");
        for (int row = 0; row <= scene.height(); row++) {
            out.append(lines(row));
        }
        out.append('\n');
        if (!picture.stops().isEmpty()) {
            out.append("The robot can stop on each o, and slide along - and |.\n");
        }
        if (picture.trail() != null) {
            out.append(
                    (picture.moves() == null ? "" : "path: ") + picture.trail().text() + "\n");
        }
        for (Map.Entry<String, Object> fact : picture.facts().entrySet()) {
            out.append(fact.getKey() + ": " + fact.getValue() + "\n");
        }
    }

    /** Only the board, with no heading, path or metrics. */
    public String grid() {
        return IntStream.rangeClosed(0, scene.height()).mapToObj(this::lines).collect(Collectors.joining());
    }

    /** A row with the walls above it. After the last row there is only the edge. */
    private String lines(int row) {
        return (row == 0 && picture.hasAxes() ? columnNumbers() : "")
                + wallsAbove(row)
                + (row < scene.height() ? cells(row) : "");
    }

    private String columnNumbers() {
        StringBuilder line = new StringBuilder(leftMargin(""));
        for (int column = 0; column < scene.width(); column++) {
            line.append(StringUtils.leftPad(Integer.toString(column), 1 + widths[column]));
            line.append(scene.fullGame() ? " " : "");
        }
        return line.toString().stripTrailing() + "\n";
    }

    /** What a line starts with. With axes, that has room for the number of a row. */
    private String leftMargin(String rowNumber) {
        int digits = Integer.toString(scene.height() - 1).length();
        return picture.hasAxes() ? StringUtils.leftPad(rowNumber, digits) + " " : " ";
    }

    private String cells(int row) {
        StringBuilder line = new StringBuilder(leftMargin(Integer.toString(row)));
        for (int column = 0; column < scene.width(); column++) {
            List<Mark> cell = marksAt(row, column);
            line.append(isWallLeftOf(row, column) ? '│' : ' ').append(" ".repeat(widths[column] - width(cell)));
            for (int i = 0; i < cell.size(); i++) {
                line.append(i == 0 ? "" : "/").append(paint(cell.get(i)));
            }
            line.append(scene.fullGame() ? " " : "");
        }
        return line.append(scene.fullGame() ? "│\n" : "\n").toString();
    }

    private String wallsAbove(int row) {
        if (!scene.fullGame()) {
            return "";
        }
        StringBuilder line = new StringBuilder(leftMargin(""));
        for (int column = 0; column <= scene.width(); column++) {
            line.append(JOINTS.charAt((isWallLeftOf(row - 1, column) ? 1 : 0)
                    + (isWallLeftOf(row, column) ? 2 : 0)
                    + (isWallAbove(row, column - 1) ? 4 : 0)
                    + (isWallAbove(row, column) ? 8 : 0)));
            if (column < scene.width()) {
                line.append((isWallAbove(row, column) ? "─" : " ").repeat(widths[column] + 1));
            }
        }
        return line.append('\n').toString();
    }

    private boolean isWallLeftOf(int row, int column) {
        boolean edge = (column == 0 || column == scene.width()) && row >= 0 && row < scene.height();
        return scene.fullGame() && (edge || scene.hasWall(row, column - 1, Side.RIGHT));
    }

    private boolean isWallAbove(int row, int column) {
        boolean edge = (row == 0 || row == scene.height()) && column >= 0 && column < scene.width();
        return edge || scene.hasWall(row - 1, column, Side.DOWN);
    }

    private List<Mark> marksAt(int row, int column) {
        List<Mark> marked = marks.get(new Cell(row, column));
        char trace = traces[row][column];
        if (marked != null) {
            return marked;
        } else if (trace != 0) {
            return List.of(new Mark(String.valueOf(trace), trace == STOP ? "1;33" : "36"));
        }
        return List.of(scene.isObstacle(row, column) ? new Mark(symbols.get(1), "7") : new Mark(symbols.get(0), "2"));
    }

    private static int width(List<Mark> cell) {
        int width = cell.size() - 1;
        for (Mark mark : cell) {
            width += AlignedTable.width(mark.text());
        }
        return width;
    }

    private String paint(Mark mark) {
        return inColor ? "\u001b[" + mark.color() + "m" + mark.text() + "\u001b[0m" : mark.text();
    }
}
