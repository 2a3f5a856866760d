package ricochet.render.board;

import java.util.List;

/** The colours of drawings, as 0xRRGGBB. */
final class Palette {
    static final int PAPER = 0xffffff;
    static final int FLOOR = 0xf3f6f9;
    static final int GRID = 0xcbd5e1;
    static final int WALL = 0x334155;
    static final int FAINT = 0x5b6879;
    static final int GOAL = 0x15803d;
    static final int PATH = 0x2563eb;
    static final int REACH = 0xd97706;

    /** In the order of {@link ricochet.robots.Colour}. */
    private static final List<Integer> ROBOTS =
            List.of(0xdc2626, 0x15803d, 0x2563eb, 0xeab308, 0x7e22ce, 0xf97316, 0x06b6d4, 0xf472b6);

    private Palette() {}

    static int robot(int number) {
        return ROBOTS.get(number);
    }

    /** A colour for text that can be read on the given one. */
    static int textOn(int color) {
        boolean light = 3 * (color >> 16) + 6 * (color >> 8 & 0xff) + (color & 0xff) > 1250;
        return light ? 0x0f172a : PAPER;
    }

    /** The colour that lies a share of the way from one to another. */
    static int mix(int from, int to, double share) {
        int mixed = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            mixed |= (int) Math.round((from >> shift & 0xff) * (1 - share) + (to >> shift & 0xff) * share) << shift;
        }
        return mixed;
    }
}
