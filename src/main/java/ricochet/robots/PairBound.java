package ricochet.robots;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fewest moves that a seeker, which is a robot that may take the goal, and one partner could need.
 *
 * <p>Either no robot ever stops the seeker, and it needs its distance by walls alone. Or the partner is the last to
 * stop it. Then both must first get to that place, which takes at least the moves of a rook that may stop anywhere,
 * and from there the seeker goes on by walls alone.
 *
 * <p>The table has a row for each cell of the seeker. Most searches need few, so each is made on first use.
 */
final class PairBound {
    /** Stands for this many moves or more. */
    static final int MAX = 63;

    private final Tracks tracks;
    private final byte[] byWalls;
    private final byte[] @Nullable [] rows;
    private final Rook runUp;
    private final Rook partner;
    private int rowsMade;

    PairBound(Tracks tracks, int goal) {
        this.tracks = tracks;
        rows = new byte[tracks.cells][];
        runUp = new Rook(tracks);
        partner = new Rook(tracks);
        byWalls = new byte[tracks.cells];
        Arrays.fill(byWalls, (byte) MAX);
        byWalls[goal] = 0;
        ArrayDeque<Integer> queue = new ArrayDeque<>(List.of(goal));
        while (!queue.isEmpty()) {
            int cell = queue.remove();
            slideTo(cell, tracks.members[tracks.across[cell]], queue);
            slideTo(cell, tracks.members[tracks.upright[cell]], queue);
        }
    }

    /** If a cell ends its track, the rest of the track is one move farther from the goal at most. */
    private void slideTo(int cell, int[] track, ArrayDeque<Integer> queue) {
        if (cell == track[0] || cell == track[track.length - 1]) {
            for (int from : track) {
                if (byWalls[cell] + 1 < byWalls[from]) {
                    byWalls[from] = (byte) (byWalls[cell] + 1);
                    queue.add(from);
                }
            }
        }
    }

    long bytes() {
        return (long) rowsMade * tracks.cells;
    }

    /** The seeker's moves if there were no other robot. */
    int byWalls(int seeker) {
        return byWalls[seeker];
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
        byte alone = byWalls[seeker];
        byte[] row = new byte[tracks.cells];
        Arrays.fill(row, alone);
        runUp.clear();
        runUp.place(seeker, 0);
        runUp.spread(alone - 1);
        partner.clear();
        for (int track = 0; track < tracks.members.length; track++) {
            if (runUp.movesOnto(track) + 1 < alone) {
                block(track, seeker, row);
            }
        }
        partner.spread(alone - 1);
        for (int cell = 0; cell < row.length; cell++) {
            row[cell] = (byte) Math.min(row[cell], partner.movesAlongTo(cell));
        }
        row[seeker] = alone;
        return row;
    }

    /** Notes at each cell of a track what the seeker needs if a partner there stops it. */
    private void block(int track, int seeker, byte[] row) {
        int[] cells = tracks.members[track];
        int moves = runUp.movesOnto(track);
        int first = moves == 0 ? tracks.crossing(track, seeker) : runUp.entrance(track, true);
        int last = moves == 0 ? first : runUp.entrance(track, false);
        for (int stop = 1; stop < cells.length - 1; stop++) {
            int needed = moves + 1 + byWalls[cells[stop]];
            if (needed < byWalls[seeker]) {
                // It takes a move more to get behind a stop if every entrance is ahead of it.
                int lane = tracks.crossing(track, cells[stop]);
                note(cells[stop + 1], needed + (first < lane ? 0 : 1), row);
                note(cells[stop - 1], needed + (last > lane ? 0 : 1), row);
            }
        }
    }

    private void note(int blocker, int needed, byte[] row) {
        row[blocker] = (byte) Math.min(row[blocker], needed);
        partner.place(blocker, needed);
    }
}
