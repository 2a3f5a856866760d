package ricochet.render.board;

import java.util.List;

/**
 * Shapes in the order in which they are painted: all that {@link Svg} and {@link Png} know of a drawing.
 *
 * @param title for readers who can't see it
 */
public record Figure(String title, double width, double height, List<Shape> shapes) {
    /** How wide a character of a label is, as a share of its size. */
    static final double CHARACTER_WIDTH = 0.6;

    /** Each shape starts at a point. Colours are opaque, as 0xRRGGBB. */
    sealed interface Shape {
        double x();

        double y();
    }

    record Box(double x, double y, double width, double height, int color) implements Shape {}

    /** A line with round ends. One of no length is a disc. */
    record Line(double x, double y, double x2, double y2, double width, int color) implements Shape {}

    /** One line of text, centred on a point. */
    record Label(double x, double y, double size, String text, int color) implements Shape {}

    /** Another figure, scaled, with its top left corner at a point. */
    record Inset(double x, double y, double scale, Figure figure) implements Shape {}
}
