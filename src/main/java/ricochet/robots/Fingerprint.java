package ricochet.robots;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.IntStream;
import ricochet.core.Cell;

/** Hashes a layout and the pieces on it, so that all eight rotations and reflections get the same id. */
final class Fingerprint {
    private static final int ID_BYTES = 16;

    private Fingerprint() {}

    /** {@code pieces} has a number below 8 for each cell, which stands for what is on it. */
    static String of(Layout layout, byte[] pieces) {
        byte[] smallest = IntStream.range(0, 8)
                .mapToObj(symmetry -> describe(layout, pieces, symmetry))
                .min(Arrays::compare)
                .orElseThrow();
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(smallest), 0, ID_BYTES);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }

    /**
     * One of the eight images as bytes: its width, and then a byte for each cell. Bit 0 of {@code symmetry} mirrors the
     * columns, bit 1 mirrors the rows, and bit 2 swaps rows with columns.
     */
    private static byte[] describe(Layout layout, byte[] pieces, int symmetry) {
        Side horizontal = (symmetry & 1) == 0 ? Side.RIGHT : Side.LEFT;
        Side vertical = (symmetry & 2) == 0 ? Side.DOWN : Side.UP;
        int origin = layout.number(
                new Cell(vertical == Side.UP ? layout.height - 1 : 0, horizontal == Side.LEFT ? layout.width - 1 : 0));
        boolean swapped = (symmetry & 4) != 0;
        Side across = swapped ? vertical : horizontal;
        Side down = swapped ? horizontal : vertical;
        int width = swapped ? layout.height : layout.width;

        byte[] text = new byte[1 + layout.cells()];
        text[0] = (byte) width;
        for (int i = 0; i < layout.cells(); i++) {
            int cell = origin + i / width * down.step(layout.width) + i % width * across.step(layout.width);
            text[1 + i] = (byte) (pieces[cell]
                    | (layout.isObstacle(cell) ? 8 : 0)
                    | (layout.hasWall(cell, across) ? 16 : 0)
                    | (layout.hasWall(cell, down) ? 32 : 0));
        }
        return text;
    }
}
