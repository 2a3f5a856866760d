package ricochet.render.board;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ricochet.core.Cell;
import ricochet.render.board.Figure.Box;
import ricochet.render.board.Figure.Label;
import ricochet.render.board.Figure.Line;
import ricochet.render.board.Figure.Shape;
import ricochet.render.board.Picture.Slide;
import ricochet.robots.Side;

/**
 * Lays a board out as shapes, ten units to a cell. A board with a side past the given limit becomes an overview of
 * bounded size instead: blocks of cells, shaded by their obstacles.
 */
public final class Drawing {
    static final int CELL = 10;

    private static final int OVERVIEW_BLOCKS = 40;
    private static final int OVERVIEW_MOVES = 2000;
    private static final int SHADES = 16;
    private static final int MAX_NUMBERED = 999;

    private final Scene scene;
    private final boolean detailed;
    private final List<Shape> shapes = new ArrayList<>();

    /** The size of marks and lines: 1 in detail, and larger in an overview, so that they stay visible. */
    private final int zoom;

    private final int margin;

    private Drawing(Scene scene, int maxDetailedSide) {
        this.scene = scene;
        this.detailed = scene.longerSide() <= maxDetailedSide;
        this.zoom = detailed ? 1 : (scene.longerSide() + OVERVIEW_BLOCKS - 1) / OVERVIEW_BLOCKS;
        this.margin = detailed ? 1 : zoom * CELL;
        floor();
    }

    static Figure of(Scene scene, int maxDetailedSide) {
        Drawing drawing = new Drawing(scene, maxDetailedSide);
        drawing.pieces();
        return drawing.figure(scene.size() + " board");
    }

    public static Figure of(Picture picture, int maxDetailedSide) {
        Drawing drawing = new Drawing(picture.scene(), maxDetailedSide);
        drawing.reach(picture);
        drawing.path(picture.slides());
        drawing.pieces();
        drawing.numbers(picture.slides());
        Figure board = drawing.figure(picture.headline());
        return picture.hasAxes() ? Axes.around(board, picture.scene(), drawing.margin) : board;
    }

    private Figure figure(String title) {
        return new Figure(title, scene.width() * CELL + 2 * margin, scene.height() * CELL + 2 * margin, shapes);
    }

    private void floor() {
        int width = scene.width() * CELL;
        int height = scene.height() * CELL;
        double edge = detailed ? 1 : zoom;
        box(-edge, -edge, width + 2 * edge, height + 2 * edge, Palette.WALL);
        box(0, 0, width, height, Palette.FLOOR);
        if (!detailed) {
            shades();
            return;
        }
        for (int row = 1; row < scene.height(); row++) {
            box(0, row * CELL - 0.2, width, 0.4, Palette.GRID);
        }
        for (int column = 1; column < scene.width(); column++) {
            box(column * CELL - 0.2, 0, 0.4, height, Palette.GRID);
        }
        obstacles();
        goalCell();
        for (Scene.Wall wall : scene.walls()) {
            int right = (wall.cell().column() + 1) * CELL;
            int bottom = (wall.cell().row() + 1) * CELL;
            int across = wall.side() == Side.DOWN ? CELL : 0;
            int down = CELL - across;
            box(right - across - 0.8, bottom - down - 0.8, across + 1.6, down + 1.6, Palette.WALL);
        }
    }

    private void obstacles() {
        for (int row = 0; row < scene.height(); row++) {
            for (int column = 0, start = 0; column <= scene.width(); column++) {
                if (column == scene.width() || !scene.isObstacle(row, column)) {
                    if (column > start) {
                        box(start * CELL, row * CELL, (column - start) * CELL, CELL, Palette.WALL);
                    }
                    start = column + 1;
                }
            }
        }
    }

    private void shades() {
        for (int top = 0; top < scene.height(); top += zoom) {
            for (int left = 0; left < scene.width(); left += zoom) {
                int rows = Math.min(zoom, scene.height() - top);
                int columns = Math.min(zoom, scene.width() - left);
                int blocked = 0;
                for (int i = 0; i < rows * columns; i++) {
                    blocked += scene.isObstacle(top + i / columns, left + i % columns) ? 1 : 0;
                }
                double shade = Math.rint(0.7 * SHADES * blocked / (rows * columns)) / SHADES;
                int color = Palette.mix(Palette.FLOOR, Palette.WALL, shade);
                box(left * CELL, top * CELL, columns * CELL, rows * CELL, color);
            }
        }
    }

    /** The goal fills its cell, so that it shows around a robot that stands on it. */
    private void goalCell() {
        int left = scene.goal().column() * CELL;
        int top = scene.goal().row() * CELL;
        box(left, top, CELL, CELL, goalColor());
        box(left + 1.2, top + 1.2, CELL - 2.4, CELL - 2.4, goalTint());
    }

    private int goalTint() {
        return Palette.mix(Palette.PAPER, goalColor(), 0.2);
    }

    private int goalColor() {
        Integer target = scene.target();
        if (!scene.fullGame()) {
            return Palette.GOAL;
        }
        return target == null ? Palette.FAINT : Palette.robot(target);
    }

    /** An overview has no links, and only the first stop in each block. */
    private void reach(Picture picture) {
        if (detailed) {
            int faded = Palette.mix(Palette.FLOOR, Palette.REACH, 0.55);
            picture.forEachLink(link -> line(link.from(), link.to(), 0.9, faded));
        }
        Set<Cell> blocks = new HashSet<>();
        for (Cell stop : picture.stops()) {
            if (blocks.add(new Cell(stop.row() / zoom, stop.column() / zoom))) {
                line(stop, stop, zoom * 3.2, Palette.REACH);
            }
        }
    }

    private void path(List<Slide> slides) {
        if (isNumbered(slides)) {
            slides.forEach(this::arrow);
            return;
        }
        int step = detailed ? 1 : slides.size() / OVERVIEW_MOVES + 1;
        for (int first = 0; first < slides.size(); first += step) {
            Slide last = slides.get(Math.min(first + step, slides.size()) - 1);
            line(slides.get(first).from(), last.to(), detailed ? 1 : 2 * zoom, color(last));
        }
    }

    private boolean isNumbered(List<Slide> slides) {
        return detailed && slides.size() <= MAX_NUMBERED;
    }

    private void arrow(Slide slide) {
        int across = Integer.signum(slide.to().column() - slide.from().column());
        int down = Integer.signum(slide.to().row() - slide.from().row());
        // Each robot keeps a track of its own within a lane: 0, 1, -1, 2, -2, ...
        int track = slide.robot() % 2 == 0 ? -slide.robot() / 2 : (slide.robot() + 1) / 2;
        double aside = track * (scene.robots().size() > 5 ? 0.7 : 1.2);
        double startX = x(slide.from()) + aside;
        double startY = y(slide.from()) + aside;
        double tipX = x(slide.to()) + (across == 0 ? aside : -3.9 * across);
        double tipY = y(slide.to()) + (down == 0 ? aside : -3.9 * down);
        shapes.add(new Line(startX, startY, tipX, tipY, 0.9, color(slide)));
        for (int wing = -1; wing <= 1; wing += 2) {
            double wingX = tipX - 1.8 * across + 1.5 * wing * down;
            double wingY = tipY - 1.8 * down + 1.5 * wing * across;
            shapes.add(new Line(wingX, wingY, tipX, tipY, 0.9, color(slide)));
        }
    }

    private void pieces() {
        Cell goal = scene.goal();
        double size = detailed ? 7.8 : zoom * 17;
        if (detailed) {
            line(goal, goal, 6, goalTint());
            shapes.add(new Label(x(goal), y(goal), 6, "G", Palette.textOn(goalTint())));
        } else {
            mark(x(goal), y(goal), size, "G", goalColor());
        }
        for (int robot = 0; robot < scene.robots().size(); robot++) {
            Cell cell = scene.robots().get(robot);
            mark(x(cell), y(cell), size, scene.fullGame() ? Integer.toString(robot) : "R", Palette.robot(robot));
        }
    }

    /** Each stop before the last is a hollow ring with its move's number, in a corner if the cell's middle is taken. */
    private void numbers(List<Slide> slides) {
        Map<Cell, Integer> marks = new HashMap<>(Map.of(scene.goal(), 1));
        scene.robots().forEach(cell -> marks.put(cell, 1));
        for (int move = 1; move < slides.size() && isNumbered(slides); move++) {
            Slide slide = slides.get(move - 1);
            int corner = marks.merge(slide.to(), 1, Integer::sum) - 2;
            double x = x(slide.to()) + (corner < 0 ? 0 : corner % 2 == 0 ? 3.2 : -3.2);
            double y = y(slide.to()) + (corner < 0 ? 0 : corner % 4 < 2 ? -3.2 : 3.2);
            double size = corner < 0 ? 6.8 : 5.6;
            shapes.add(new Line(x, y, x, y, size, color(slide)));
            mark(x, y, size - 1.2, Integer.toString(move), Palette.PAPER);
        }
    }

    private void mark(double x, double y, double size, String label, int color) {
        shapes.add(new Line(x, y, x, y, size, color));
        shapes.add(new Label(x, y, size * Math.min(0.75, 1.4 / label.length()), label, Palette.textOn(color)));
    }

    private int color(Slide slide) {
        return scene.fullGame() ? Palette.robot(slide.robot()) : Palette.PATH;
    }

    private void line(Cell from, Cell to, double width, int color) {
        shapes.add(new Line(x(from), y(from), x(to), y(to), width, color));
    }

    private void box(double x, double y, double width, double height, int color) {
        shapes.add(new Box(margin + x, margin + y, width, height, color));
    }

    private double x(Cell cell) {
        return margin + (cell.column() + 0.5) * CELL;
    }

    private double y(Cell cell) {
        return margin + (cell.row() + 0.5) * CELL;
    }
}
