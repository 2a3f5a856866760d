package ricochet.render.board;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import ricochet.render.AlignedTable;
import ricochet.render.board.Figure.Box;
import ricochet.render.board.Figure.Inset;
import ricochet.render.board.Figure.Label;
import ricochet.render.board.Figure.Shape;
import ricochet.support.Numbers;
import ricochet.support.Text;

/** Boards with captions, in rows that make a page about as wide as it is tall. A unit is a pixel. */
public final class Sheet {
    /** A board with a longer side is drawn as an overview. */
    public static final int MAX_DETAILED_SIDE = 400;

    private static final int OVERVIEW_PIXELS = 800;
    private static final int GAP = 20;
    private static final int LINE = 18;
    private static final int FONT = 13;
    private static final int MIN_COLUMNS = 32;
    private static final int MAX_CAPTION = 80;

    private final List<Figure> tiles = new ArrayList<>();

    /** The board is drawn now, and need not be kept. */
    public void add(Picture picture) {
        tiles.add(captioned(picture));
    }

    public String svg() {
        return Svg.document(page());
    }

    public byte[] png() {
        return Png.of(page());
    }

    /** Gives a cell a whole number of pixels, and fewer on a larger board. */
    static Figure inPixels(Figure board, Scene scene) {
        int side = scene.longerSide();
        int cell = side <= 64 ? Math.max(24, Math.min(44, 400 / side)) : Math.max(10, 24 * 64 / side);
        double scale = (side > MAX_DETAILED_SIDE ? (double) OVERVIEW_PIXELS / side : cell) / Drawing.CELL;
        List<Shape> scaled = List.of(new Inset(0, 0, scale, board));
        return new Figure(board.title(), Math.round(board.width() * scale), Math.round(board.height() * scale), scaled);
    }

    private Figure page() {
        double area = tiles.stream()
                .mapToDouble(figure -> (figure.width() + GAP) * (figure.height() + GAP))
                .sum();
        List<Shape> shapes = new ArrayList<>();
        double x = GAP;
        double y = GAP;
        double width = 0;
        double height = 0;
        for (Figure figure : tiles) {
            if (x > Math.sqrt(area) && x > GAP) {
                x = GAP;
                y = height;
            }
            shapes.add(new Inset(x, y, 1, figure));
            x += figure.width() + GAP;
            width = Math.max(width, x);
            height = Math.max(height, y + figure.height() + GAP);
        }
        shapes.add(0, new Box(0, 0, width, height, Palette.PAPER));
        return new Figure(Numbers.count(tiles.size(), "board"), width, height, shapes);
    }

    private static Figure captioned(Picture picture) {
        Figure board = inPixels(Drawing.of(picture, MAX_DETAILED_SIDE), picture.scene());
        String name = picture.id() == null ? "" : Text.brief(picture.id(), MAX_CAPTION);
        String note = picture.trail() == null ? "" : Text.brief(picture.trail().text(), 2 * MAX_CAPTION);
        List<String> lines = new ArrayList<>(List.of(picture.headline()));
        double character = FONT * Figure.CHARACTER_WIDTH;
        int columns = Math.max(
                MIN_COLUMNS, Math.max(AlignedTable.width(name), lines.get(0).length()));
        double width = Math.ceil(Math.max(board.width(), (columns + 1) * character));
        lines.addAll(name.lines().toList());
        lines.addAll(wrapped(note, (int) (width / character) - 1));
        List<Shape> shapes = new ArrayList<>(List.of(new Inset(Math.floor((width - board.width()) / 2), 0, 1, board)));
        double y = board.height() - 4;
        for (int line = 0; line < lines.size(); line++) {
            y += LINE;
            shapes.add(new Label(width / 2, y, FONT, lines.get(line), line == 0 ? Palette.WALL : Palette.FAINT));
        }
        return new Figure(board.title(), width, y + LINE / 2, shapes);
    }

    /** Breaks lines at spaces where there are any. */
    private static List<String> wrapped(String text, int columns) {
        Pattern line = Pattern.compile("\\S.{0," + (columns - 1) + "}(?= |$)|\\S{" + columns + "}");
        return line.matcher(text).results().map(MatchResult::group).toList();
    }
}
