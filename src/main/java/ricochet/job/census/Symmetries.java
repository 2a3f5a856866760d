package ricochet.job.census;

/**
 * The rotations and reflections that keep a grid's shape: eight for a square, and otherwise four. They turn a layout
 * into its images, whose boards have the same answers, so a census solves only the smallest image.
 *
 * <p>From one layout to the next it is mostly the first few cells that change. So the images of those cells come from a
 * table, and the images of the others are kept from the call before. This class is therefore not thread-safe.
 */
final class Symmetries {
    private static final int MIRROR_COLUMNS = 1;
    private static final int MIRROR_ROWS = 2;
    private static final int TRANSPOSE = 4;

    /** A grid that is not square has each of its four twice, which changes no weight and keeps every loop's length. */
    private static final int COUNT = 8;

    private static final int FIRST_CELLS = (1 << 10) - 1;

    /** Both tables hold the images of one entry side by side. */
    private final long[] imagesOfCell = new long[Grid.MAX_CELLS * COUNT];

    private final long[] imagesOfFirstCells = new long[(FIRST_CELLS + 1) * COUNT];

    private long laterCells;
    private final long[] imagesOfLaterCells = new long[COUNT];

    Symmetries(Grid grid) {
        for (int cell = 0; cell < grid.cells(); cell++) {
            for (int symmetry = 0; symmetry < COUNT; symmetry++) {
                imagesOfCell[cell * COUNT + symmetry] = 1L << image(grid, symmetry, cell);
            }
        }
        for (int cells = 0; cells <= FIRST_CELLS; cells++) {
            toggle(cells, imagesOfFirstCells, cells * COUNT);
        }
    }

    private static int image(Grid grid, int symmetry, int cell) {
        int row = cell / grid.width();
        int column = cell % grid.width();
        row = (symmetry & MIRROR_ROWS) == 0 ? row : grid.height() - 1 - row;
        column = (symmetry & MIRROR_COLUMNS) == 0 ? column : grid.width() - 1 - column;
        boolean transpose = (symmetry & TRANSPOSE) != 0 && grid.height() == grid.width();
        return transpose ? column * grid.width() + row : row * grid.width() + column;
    }

    /**
     * How many layouts this one stands for: none if it has a smaller image, and otherwise all its different images. A
     * layout that is its own mirror image, for example, has half as many as there are symmetries.
     */
    int weight(long layout) {
        int firstCells = (int) (layout & FIRST_CELLS);
        toggle(laterCells ^ (layout - firstCells), imagesOfLaterCells, 0);
        laterCells = layout - firstCells;

        int unchanged = 1; // Symmetry 0 moves nothing.
        for (int symmetry = 1; symmetry < COUNT; symmetry++) {
            long image = imagesOfFirstCells[firstCells * COUNT + symmetry] | imagesOfLaterCells[symmetry];
            if (image < layout) {
                return 0;
            }
            unchanged += image == layout ? 1 : 0;
        }
        return COUNT / unchanged;
    }

    /** Adds or removes obstacles on some cells, in each of the images that start at {@code images[start]}. */
    private void toggle(long cells, long[] images, int start) {
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            int cell = Long.numberOfTrailingZeros(rest);
            for (int symmetry = 0; symmetry < COUNT; symmetry++) {
                images[start + symmetry] ^= imagesOfCell[cell * COUNT + symmetry];
            }
        }
    }
}
