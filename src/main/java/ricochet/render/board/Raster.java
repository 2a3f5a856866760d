package ricochet.render.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ricochet.render.board.Figure.Box;
import ricochet.render.board.Figure.Inset;
import ricochet.render.board.Figure.Label;
import ricochet.render.board.Figure.Line;
import ricochet.render.board.Figure.Shape;

/**
 * Paints a figure into pixels of at most 256 colours. Java 2D would want a display or a setting for the whole JVM, and
 * fonts, which an executor need not have.
 */
final class Raster {
    /** Smooth edges take colours up to this many; the rest are kept for the shapes' own. */
    private static final int MAX_BLENDS = 200;

    private static final int EDGE_STEPS = 4;

    final int width;
    final int height;

    /** Row by row, each an index into {@link #colors}. */
    final byte[] pixels;

    final List<Integer> colors = new ArrayList<>();
    private final Map<Integer, Byte> indexes = new HashMap<>();

    Raster(Figure figure, double scale) {
        width = (int) Math.ceil(figure.width() * scale);
        height = (int) Math.ceil(figure.height() * scale);
        pixels = new byte[width * height];
        index(Palette.PAPER);
        paint(figure.shapes(), 0, 0, scale);
    }

    private void paint(List<? extends Shape> shapes, double left, double top, double scale) {
        for (Shape shape : shapes) {
            double x = left + shape.x() * scale;
            double y = top + shape.y() * scale;
            if (shape instanceof Box box) {
                fill(x, y, box.width() * scale, box.height() * scale, box.color());
            } else if (shape instanceof Line line) {
                stroke(new Line(
                        x, y, left + line.x2() * scale, top + line.y2() * scale, line.width() * scale, line.color()));
            } else if (shape instanceof Label label) {
                paint(Glyphs.of(label), left, top, scale);
            } else if (shape instanceof Inset inset) {
                paint(inset.figure().shapes(), x, y, scale * inset.scale());
            }
        }
    }

    /** A box takes whole pixels, and at least one, so that its edges are sharp. */
    private void fill(double x, double y, double across, double down, int color) {
        int left = within(x + 0.5, width - 1);
        int right = Math.max(left + 1, within(x + across + 0.5, width));
        int top = within(y + 0.5, height - 1);
        int bottom = Math.max(top + 1, within(y + down + 0.5, height));
        byte index = index(color);
        for (int row = top; row < bottom; row++) {
            Arrays.fill(pixels, row * width + left, row * width + right, index);
        }
    }

    /** Covers each pixel by how far its middle is from the line. */
    private void stroke(Line line) {
        double reach = line.width() / 2 + 0.5;
        double across = line.x2() - line.x();
        double down = line.y2() - line.y();
        double squaredLength = Math.max(across * across + down * down, Double.MIN_NORMAL);
        int left = within(Math.min(line.x(), line.x2()) - reach, width);
        int right = within(Math.max(line.x(), line.x2()) + reach + 1, width);
        int bottom = within(Math.max(line.y(), line.y2()) + reach + 1, height);
        byte index = index(line.color());
        for (int row = within(Math.min(line.y(), line.y2()) - reach, height); row < bottom; row++) {
            for (int column = left; column < right; column++) {
                double x = column + 0.5 - line.x();
                double y = row + 0.5 - line.y();
                double along = Math.max(0, Math.min(1, (x * across + y * down) / squaredLength));
                x -= along * across;
                y -= along * down;
                cover(row * width + column, index, reach - Math.sqrt(x * x + y * y));
            }
        }
    }

    private void cover(int pixel, byte index, double share) {
        long steps = Math.round(share * EDGE_STEPS);
        if (steps >= EDGE_STEPS) {
            pixels[pixel] = index;
        } else if (steps > 0) {
            int blend = Palette.mix(
                    colors.get(pixels[pixel] & 0xff), colors.get(index & 0xff), (double) steps / EDGE_STEPS);
            // Blends of blends are many and alike, so each is rounded to one of 4,096 colours.
            blend = (blend & 0xf0f0f0) | 0x080808;
            if (colors.size() < MAX_BLENDS || indexes.containsKey(blend)) {
                pixels[pixel] = index(blend);
            } else if (2 * steps >= EDGE_STEPS) {
                pixels[pixel] = index;
            }
        }
    }

    private byte index(int color) {
        return indexes.computeIfAbsent(color, added -> {
            colors.add(added);
            return (byte) (colors.size() - 1);
        });
    }

    private static int within(double value, int most) {
        return Math.max(0, Math.min(most, (int) value));
    }
}
