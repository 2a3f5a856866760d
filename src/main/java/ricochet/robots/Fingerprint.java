package ricochet.robots;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.IntStream;
import ricochet.core.Cell;

/** Hashes a layout and the pieces on it, so that all eight rotations and reflections get the same id. */
final class Fingerprint {
    // What can be on a cell. Ids are stored in users' tables, so these bits never change.
    static final byte ROBOT = 1;
    static final byte TARGET = 2;
    static final byte GOAL = 4;
    static final byte GOAL_AFTER_TURN = 64;
    private static final byte OBSTACLE = 8;
    private static final byte WALL_ACROSS = 16;
    private static final byte WALL_DOWN = 32;

    private static final int ID_BYTES = 16;

    private Fingerprint() {}

    /** {@code pieces} has, for each cell, the bits of the robot and the goal that are on it. */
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
        int stepAcross = across.step(layout.width);
        int stepDown = down.step(layout.width);
        for (int at = 1, rowStart = origin; at < text.length; rowStart += stepDown) {
            for (int column = 0; column < width; column++) {
                int cell = rowStart + column * stepAcross;
                text[at++] = (byte) (pieces[cell]
                        | (layout.isObstacle(cell) ? OBSTACLE : 0)
                        | (layout.hasWall(cell, across) ? WALL_ACROSS : 0)
                        | (layout.hasWall(cell, down) ? WALL_DOWN : 0));
            }
        }
        return text;
    }
}
