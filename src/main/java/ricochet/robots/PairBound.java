package ricochet.robots;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A lower bound on the moves of two robots: a seeker, which is a robot that may take the goal, and one partner.
 *
 * <p>There are two cases. If no robot ever stops the seeker, it needs its moves by walls alone. Otherwise, let the
 * partner be the last robot to stop it. Both must first get to that place, which takes each of them at least the moves
 * of a chess rook, since a rook may stop anywhere. From there the seeker goes on by walls alone.
 *
 * <p>The table has a row for each cell of the seeker. Most searches need few rows, so each is made on first use.
 */
final class PairBound {
    /** The highest bound in the table. It also stands for any higher one. */
    static final int MAX = 63;

    private final Tracks tracks;
    private final byte[] movesByWalls;

    /** For each track, the least {@link #movesByWalls} of the cells between its ends, where only a robot stops a slide. */
    private final byte[] bestInnerStop;

    private final byte[] @Nullable [] rows;
    private final RookDistances seekerRook;
    private final RookDistances partnerRook;
    private int rowsMade;

    PairBound(Tracks tracks, int goal) {
        this.tracks = tracks;
        rows = new byte[tracks.cells][];
        seekerRook = new RookDistances(tracks);
        partnerRook = new RookDistances(seekerRook);
        movesByWalls = new byte[tracks.cells];
        Arrays.fill(movesByWalls, (byte) MAX);
        movesByWalls[goal] = 0;
        ArrayDeque<Integer> queue = new ArrayDeque<>(List.of(goal));
        while (!queue.isEmpty()) {
            int cell = queue.remove();
            queueSlidesTo(cell, tracks.cellsOf[tracks.rowTrack[cell]], queue);
            queueSlidesTo(cell, tracks.cellsOf[tracks.columnTrack[cell]], queue);
        }
        bestInnerStop = new byte[tracks.cellsOf.length];
        Arrays.fill(bestInnerStop, (byte) MAX);
        for (int track = 0; track < bestInnerStop.length; track++) {
            int[] cells = tracks.cellsOf[track];
            for (int stop = 1; stop < cells.length - 1; stop++) {
                bestInnerStop[track] = (byte) Math.min(bestInnerStop[track], movesByWalls[cells[stop]]);
            }
        }
    }

    /**
     * A slide ends on a cell that is an end of its track, so the rest of that track is at most one move farther away.
     */
    private void queueSlidesTo(int cell, int[] track, ArrayDeque<Integer> queue) {
        if (cell == track[0] || cell == track[track.length - 1]) {
            for (int from : track) {
                if (movesByWalls[cell] + 1 < movesByWalls[from]) {
                    movesByWalls[from] = (byte) (movesByWalls[cell] + 1);
                    queue.add(from);
                }
            }
        }
    }

    long bytes() {
        return (long) rowsMade * tracks.cells;
    }

    /** The seeker's moves if there were no other robot. */
    int movesByWalls(int seeker) {
        return movesByWalls[seeker];
    }

    /** The bound for each cell of the partner. The seeker's own cell stands for no partner. */
    byte[] row(int seeker) {
        byte[] row = rows[seeker];
        if (row == null) {
            row = makeRow(seeker);
            rows[seeker] = row;
            rowsMade++;
        }
        return row;
    }

    private byte[] makeRow(int seeker) {
        byte alone = movesByWalls[seeker];
        byte[] row = new byte[tracks.cells];
        Arrays.fill(row, alone);
        seekerRook.clear();
        seekerRook.place(seeker, 0);
        seekerRook.spread(alone - 1);
        partnerRook.clear();
        for (int track = 0; track < tracks.cellsOf.length; track++) {
            if (seekerRook.movesOnto(track) + 1 + bestInnerStop[track] < alone) {
                placeBlockersOn(track, seeker, row);
            }
        }
        partnerRook.spread(alone - 1);
        for (int cell = 0; cell < row.length; cell++) {
            row[cell] = (byte) Math.min(row[cell], partnerRook.movesAlongTo(cell));
        }
        row[seeker] = alone;
        return row;
    }

    /** Records, for each cell of a track, the moves that the seeker needs if a partner on that cell stops it. */
    private void placeBlockersOn(int track, int seeker, byte[] row) {
        int[] cells = tracks.cellsOf[track];
        int moves = seekerRook.movesOnto(track);
        int first = moves == 0 ? tracks.crossing(track, seeker) : seekerRook.entrance(track, true);
        int last = moves == 0 ? first : seekerRook.entrance(track, false);
        for (int stop = 1; stop < cells.length - 1; stop++) {
            int needed = moves + 1 + movesByWalls[cells[stop]];
            if (needed < movesByWalls[seeker]) {
                // If the seeker can enter the track only on the blocker's side of the stop, it needs one more move
                // to get to the other side.
                int crossingAtStop = tracks.crossing(track, cells[stop]);
                placeBlocker(cells[stop + 1], needed + (first < crossingAtStop ? 0 : 1), row);
                placeBlocker(cells[stop - 1], needed + (last > crossingAtStop ? 0 : 1), row);
            }
        }
    }

    private void placeBlocker(int blocker, int needed, byte[] row) {
        row[blocker] = (byte) Math.min(row[blocker], needed);
        partnerRook.place(blocker, needed);
    }
}
