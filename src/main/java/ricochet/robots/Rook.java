package ricochet.robots;

import java.util.Arrays;

/**
 * How soon a rook, which may stop anywhere, can be on each track. It goes from track to crossing track, 64 at a time:
 * sets of tracks are bits in words. Against going from cell to cell, that takes a quarter off the making of a position.
 */
final class Rook {
    private static final int FAR = PairBound.MAX;

    private final Tracks tracks;
    private final int[] moves;
    private final int words;

    /** The tracks that cross each one. Only the words that can hold any are kept, from its first word on. */
    private final long[][] crossing;

    private final int[] firstWord;

    /** For each number of moves, the tracks that take so many. */
    private final long[] levels;

    private final long[] seen;

    Rook(Tracks tracks) {
        this.tracks = tracks;
        int count = tracks.members.length;
        moves = new int[count];
        words = (count + Long.SIZE - 1) / Long.SIZE;
        levels = new long[(FAR + 1) * words];
        seen = new long[words];
        crossing = new long[count][];
        firstWord = new int[count];
        for (int track = 0; track < count; track++) {
            int[] cells = tracks.members[track];
            firstWord[track] = tracks.crossing(track, cells[0]) / Long.SIZE;
            crossing[track] =
                    new long[tracks.crossing(track, cells[cells.length - 1]) / Long.SIZE + 1 - firstWord[track]];
            for (int cell : cells) {
                int other = tracks.crossing(track, cell);
                crossing[track][other / Long.SIZE - firstWord[track]] |= 1L << other;
            }
        }
    }

    /** Takes the rook off the board. */
    void clear() {
        Arrays.fill(moves, FAR);
    }

    /** The rook can be on a cell after so many moves. */
    void place(int cell, int after) {
        moves[tracks.across[cell]] = Math.min(moves[tracks.across[cell]], after);
        moves[tracks.upright[cell]] = Math.min(moves[tracks.upright[cell]], after);
    }

    int movesOnto(int track) {
        return moves[track];
    }

    /** The moves to a cell, if it takes a last one along either of its tracks. */
    int movesAlongTo(int cell) {
        return 1 + Math.min(moves[tracks.across[cell]], moves[tracks.upright[cell]]);
    }

    /** Lowers each track's moves to those of any other plus the turns between them. Exact below the limit. */
    void spread(int limit) {
        Arrays.fill(levels, 0);
        Arrays.fill(seen, 0);
        for (int track = 0; track < moves.length; track++) {
            levels[moves[track] * words + (track >> 6)] |= 1L << track;
        }
        for (int level = 0, left = moves.length; level < limit && left > 0; level++) {
            for (int word = 0; word < words; word++) {
                long fresh = levels[level * words + word] & ~seen[word];
                levels[level * words + word] = fresh;
                seen[word] |= fresh;
                left -= Long.bitCount(fresh);
                for (; fresh != 0; fresh &= fresh - 1) {
                    turn(word * Long.SIZE + Long.numberOfTrailingZeros(fresh), level);
                }
            }
        }
    }

    private void turn(int track, int level) {
        moves[track] = level;
        long[] others = crossing[track];
        int next = (level + 1) * words + firstWord[track];
        for (int word = 0; word < others.length; word++) {
            levels[next + word] |= others[word];
        }
    }

    /** The first or the last crossing track from which the rook gets here soonest. Their numbers rise along a track. */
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
