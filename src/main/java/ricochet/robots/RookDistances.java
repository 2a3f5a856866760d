package ricochet.robots;

import java.util.Arrays;

/**
 * The fewest moves that take a chess rook, which may stop anywhere, onto each track.
 *
 * <p>The search goes from tracks to the tracks that cross them, and holds sets of tracks as bits in words. Against a
 * search from cell to cell, that saves a quarter of the time that it takes to generate a position.
 */
final class RookDistances {
    private static final int UNREACHED = PairBound.MAX;

    private final Tracks tracks;
    private final int[] moves;
    private final int words;

    /** For each track, the set of tracks that cross it. The empty words before {@link #firstWord} are left out. */
    private final long[][] crossing;

    private final int[] firstWord;

    /** For each number of moves, the set of tracks that the rook reaches in that many. */
    private final long[] levels;

    private final long[] seen;

    RookDistances(Tracks tracks) {
        this.tracks = tracks;
        int count = tracks.cellsOf.length;
        moves = new int[count];
        words = (count + Long.SIZE - 1) / Long.SIZE;
        levels = new long[(UNREACHED + 1) * words];
        seen = new long[words];
        crossing = new long[count][];
        firstWord = new int[count];
        for (int track = 0; track < count; track++) {
            int[] cells = tracks.cellsOf[track];
            firstWord[track] = tracks.crossing(track, cells[0]) / Long.SIZE;
            crossing[track] =
                    new long[tracks.crossing(track, cells[cells.length - 1]) / Long.SIZE + 1 - firstWord[track]];
            for (int cell : cells) {
                int other = tracks.crossing(track, cell);
                crossing[track][other / Long.SIZE - firstWord[track]] |= 1L << other;
            }
        }
    }

    /** A second rook on the same tracks, which shares the tables of the first. */
    RookDistances(RookDistances first) {
        tracks = first.tracks;
        words = first.words;
        crossing = first.crossing;
        firstWord = first.firstWord;
        moves = first.moves.clone();
        levels = first.levels.clone();
        seen = first.seen.clone();
    }

    /** Takes the rook off the board. */
    void clear() {
        Arrays.fill(moves, UNREACHED);
    }

    /** Adds a starting point: the rook can be on this cell after this many moves. */
    void place(int cell, int after) {
        moves[tracks.rowTrack[cell]] = Math.min(moves[tracks.rowTrack[cell]], after);
        moves[tracks.columnTrack[cell]] = Math.min(moves[tracks.columnTrack[cell]], after);
    }

    int movesOnto(int track) {
        return moves[track];
    }

    /** The moves to a cell, counting a last move along one of its two tracks. */
    int movesAlongTo(int cell) {
        return 1 + Math.min(moves[tracks.rowTrack[cell]], moves[tracks.columnTrack[cell]]);
    }

    /** Searches outwards from the starting points. Afterwards, every distance below the limit is exact. */
    void spread(int limit) {
        Arrays.fill(levels, 0);
        Arrays.fill(seen, 0);
        for (int track = 0; track < moves.length; track++) {
            levels[moves[track] * words + (track >> 6)] |= 1L << track;
        }
        for (int level = 0, unseen = moves.length; level < limit && unseen > 0; level++) {
            for (int word = 0; word < words; word++) {
                long newTracks = levels[level * words + word] & ~seen[word];
                levels[level * words + word] = newTracks;
                seen[word] |= newTracks;
                unseen -= Long.bitCount(newTracks);
                for (; newTracks != 0; newTracks &= newTracks - 1) {
                    visit(word * Long.SIZE + Long.numberOfTrailingZeros(newTracks), level);
                }
            }
        }
    }

    private void visit(int track, int level) {
        moves[track] = level;
        long[] others = crossing[track];
        int next = (level + 1) * words + firstWord[track];
        for (int word = 0; word < others.length; word++) {
            levels[next + word] |= others[word];
        }
    }

    /**
     * Of the crossing tracks from which the rook reaches a track soonest, the first or the last. The numbers of
     * crossing tracks rise along a track, so they can be compared as places on it.
     */
    int entrance(int track, boolean first) {
        long[] others = crossing[track];
        int earlier = (moves[track] - 1) * words + firstWord[track];
        for (int i = 0; i < others.length; i++) {
            int word = first ? i : others.length - 1 - i;
            long found = others[word] & levels[earlier + word];
            if (found != 0) {
                int bit = first ? Long.numberOfTrailingZeros(found) : 63 - Long.numberOfLeadingZeros(found);
                return (firstWord[track] + word) * Long.SIZE + bit;
            }
        }
        throw new IllegalStateException("no track leads to " + track);
    }
}
