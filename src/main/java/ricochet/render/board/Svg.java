package ricochet.render.board;

import java.math.BigDecimal;
import java.util.HexFormat;
import ricochet.render.board.Figure.Box;
import ricochet.render.board.Figure.Inset;
import ricochet.render.board.Figure.Label;
import ricochet.render.board.Figure.Line;
import ricochet.render.board.Figure.Shape;
import ricochet.support.Text;

/** Writes a figure as SVG. Shapes of one style that follow each other share a path. */
public final class Svg {
    private final StringBuilder out = new StringBuilder();
    private String openStyle = "";

    private Svg() {}

    /** A file, with a pixel to a unit. */
    static String document(Figure figure) {
        return element(figure, "xmlns=\"http://www.w3.org/2000/svg\" " + size(figure, 1)) + "\n";
    }

    /** An {@code <svg>} element with the given attributes, which must be escaped already. */
    public static String element(Figure figure, String attributes) {
        Svg svg = new Svg();
        svg.add(
                figure,
                attributes + " font-family=\"ui-monospace,Menlo,Consolas,monospace\" font-weight=\"bold\""
                        + " text-anchor=\"middle\" stroke-linecap=\"round\"");
        return svg.out.toString();
    }

    private void add(Figure figure, String attributes) {
        tag("<svg " + attributes + " role=\"img\" viewBox=\"0 0 " + pair(figure.width(), figure.height()) + "\">");
        tag("<title>" + Text.xml(figure.title()) + "</title>");
        figure.shapes().forEach(this::add);
        tag("</svg>");
    }

    private void add(Shape shape) {
        if (shape instanceof Box box) {
            String width = number(box.width());
            String outline = "h" + width + "v" + number(box.height()) + "h-" + width + "z";
            path("fill=" + color(box.color()), pair(box.x(), box.y()) + outline);
        } else if (shape instanceof Line line) {
            String style = "stroke=" + color(line.color()) + " stroke-width=\"" + number(line.width()) + "\"";
            path(style, pair(line.x(), line.y()) + "l" + pair(line.x2() - line.x(), line.y2() - line.y()));
        } else if (shape instanceof Label label) {
            tag("<text " + place(label.x(), label.y() + label.size() * 0.36) + " font-size=\"" + number(label.size())
                    + "\" fill=" + color(label.color()) + ">" + Text.xml(label.text()) + "</text>");
        } else if (shape instanceof Inset inset) {
            tag("\n");
            add(inset.figure(), place(inset.x(), inset.y()) + " " + size(inset.figure(), inset.scale()));
        }
    }

    private void path(String style, String steps) {
        if (!style.equals(openStyle)) {
            tag("<path " + style + " d=\"");
            openStyle = style;
        }
        out.append('M').append(steps);
    }

    private void tag(String text) {
        out.append(openStyle.isEmpty() ? "" : "\"/>").append(text);
        openStyle = "";
    }

    private static String place(double x, double y) {
        return "x=\"" + number(x) + "\" y=\"" + number(y) + "\"";
    }

    private static String size(Figure figure, double scale) {
        return "width=\"" + number(figure.width() * scale) + "\" height=\"" + number(figure.height() * scale) + "\"";
    }

    private static String color(int color) {
        return "\"#" + HexFormat.of().toHexDigits(color, 6) + "\"";
    }

    private static String pair(double x, double y) {
        return number(x) + " " + number(y);
    }

    private static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 10), 1)
                .stripTrailingZeros()
                .toPlainString();
    }
}
