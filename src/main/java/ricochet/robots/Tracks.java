package ricochet.robots;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * A layout cut into tracks: stretches of a row or a column from one wall, obstacle or edge to the next. Every cell is
 * on two tracks, and every move stays on one.
 */
final class Tracks {
    final int cells;

    /** For each cell, the number of its track along the row. */
    final int[] rowTrack;

    /** For each cell, the number of its track along the column. */
    final int[] columnTrack;

    /** For each track, its cells from the left or from the top. */
    final int[][] cellsOf;

    /**
     * For each cell, one bit for each of its two tracks. Several tracks may have the same bit, but two cells with no
     * bit in common share no track.
     */
    final long[] trackBits;

    Tracks(Layout layout) {
        cells = layout.cells();
        rowTrack = new int[cells];
        columnTrack = new int[cells];
        List<int[]> tracks = new ArrayList<>();
        for (int row = 0; row < layout.height; row++) {
            cutIntoTracks(layout, row * layout.width, layout.width, Side.RIGHT, tracks);
        }
        for (int column = 0; column < layout.width; column++) {
            cutIntoTracks(layout, column, layout.height, Side.DOWN, tracks);
        }
        cellsOf = tracks.toArray(int[][]::new);
        trackBits = new long[cells];
        for (int cell = 0; cell < cells; cell++) {
            trackBits[cell] = (1L << (rowTrack[cell] % 32)) | (1L << (32 + columnTrack[cell] % 32));
        }
    }

    /** Cuts one row or column into tracks. It has {@code length} cells, and runs from {@code start} towards a side. */
    private void cutIntoTracks(Layout layout, int start, int length, Side side, List<int[]> tracks) {
        int step = side.step(layout.width);
        int[] trackOf = side == Side.RIGHT ? rowTrack : columnTrack;
        int[] line = new int[length];
        for (int place = 0, first = 0; place < length; place++) {
            line[place] = start + place * step;
            trackOf[line[place]] = tracks.size();
            if (place == length - 1 || layout.separates(line[place], side)) {
                tracks.add(Arrays.copyOfRange(line, first, place + 1));
                first = place + 1;
            }
        }
    }

    /** The track that crosses another at one of its cells. */
    int crossing(int track, int cell) {
        return rowTrack[cell] ^ columnTrack[cell] ^ track;
    }

    /** Gives a test for the cells that can be reached from this one by single steps. */
    IntPredicate region(int cell) {
        boolean[] reached = new boolean[cellsOf.length];
        int[] queue = new int[cellsOf.length];
        queue[0] = rowTrack[cell];
        reached[queue[0]] = true;
        for (int next = 0, size = 1; next < size; next++) {
            for (int onTrack : cellsOf[queue[next]]) {
                int track = crossing(queue[next], onTrack);
                if (!reached[track]) {
                    reached[track] = true;
                    queue[size++] = track;
                }
            }
        }
        return other -> reached[rowTrack[other]];
    }
}
