package ricochet.robots;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * A lower bound on the moves that are left. No move lowers it by more than one, and it is 0 only in a solved state.
 *
 * <p>The rough bound is the least {@link PairBound} of any seeker and any partner. The sharp bound is one more than
 * that, unless such a pair might really need no more moves than its bound.
 *
 * <p>A pair that meets its bound exactly has no move to spare, so every other robot stays where it is. The bound lets
 * the two stop anywhere, but in the game they stop in the open only if a third robot stands behind that cell. Such a
 * robot is called a blocker. Only a few cells can hold a useful blocker, and they follow from the pair's two cells
 * alone.
 */
final class Bound {
    /** The filter of a pair that meets its bound with no third robot. It contains every cell. */
    private static final long NO_BLOCKER_NEEDED = -1;

    /** This bit is set in every filter, so that 0 can stand for a filter that has not been worked out yet. */
    private static final long KNOWN = 1;

    /** For each cell, the two bits that stand for it in a Bloom filter. */
    private static final long[] FILTER_BITS = new SplittableRandom(1)
            .ints(Position.MAX_SIDE * Position.MAX_SIDE)
            .mapToLong(random -> (1L << random) | (1L << (random >>> 6)))
            .toArray();

    private final Tracks tracks;
    private final PairBound pairs;

    /**
     * For each cell of the seeker and of the partner, a Bloom filter of the cells where their first blocker could
     * stand.
     */
    private final long[] @Nullable [] blockers;

    private int blockerRowsMade;

    Bound(Tracks tracks, int goal) {
        this.tracks = tracks;
        this.pairs = new PairBound(tracks, goal);
        this.blockers = new long[tracks.cells][];
    }

    /** The size of the tables once every row is made: a byte and a long for each pair of cells. */
    static long mostBytes(int cells) {
        return (1L + Long.BYTES) * cells * cells;
    }

    long bytes() {
        return pairs.bytes() + (long) blockerRowsMade * tracks.cells * Long.BYTES;
    }

    /**
     * The bound of a state.
     *
     * @param seekers how many of the first robots may take the goal
     * @param owed the avoidable moves that the seekers owe, as a {@link TurnState}
     */
    int of(int[] robots, int seekers, int owed, boolean sharp) {
        int least = PairBound.MAX;
        for (int seeker = 0; seeker < seekers; seeker++) {
            int cell = robots[seeker];
            int moves = sharp ? sharp(cell, robots) : rough(cell, robots);
            if (TurnState.owedBy(seeker, owed) != TurnState.NONE) {
                moves = Math.max(moves, TurnState.fewestToGoal(TurnState.owedBy(seeker, owed), moves == 0));
            }
            least = Math.min(least, moves);
        }
        return least;
    }

    /** The rough bound needs far fewer rows of the tables. */
    private int rough(int seeker, int[] robots) {
        byte[] row = pairs.row(seeker);
        int least = PairBound.MAX;
        for (int partner : robots) {
            least = Math.min(least, row[partner]);
        }
        return least;
    }

    private int sharp(int seeker, int[] robots) {
        byte[] row = pairs.row(seeker);
        int least = row[seeker];
        int bestPartners = 0;
        for (int partner = 0; partner < robots.length; partner++) {
            int bound = row[robots[partner]];
            // This keeps a mask of the partners with the least bound, without branches. A smaller bound empties the
            // mask, and the partner joins it unless its bound is larger.
            bestPartners = (bestPartners & ~((bound - least) >> 31)) | ((~(least - bound) >>> 31) << partner);
            least = Math.min(least, bound);
        }
        for (; bestPartners != 0; bestPartners &= bestPartners - 1) {
            if (meetsBoundExactly(seeker, robots[Integer.numberOfTrailingZeros(bestPartners)], robots)) {
                return least;
            }
        }
        return least + 1;
    }

    /** Whether a pair needs no blocker, or some third robot might stand where it needs one. */
    private boolean meetsBoundExactly(int seeker, int partner, int[] robots) {
        long filter = blockers(seeker, partner);
        for (int third : robots) {
            if ((FILTER_BITS[third] & ~filter) == 0
                    && (filter == NO_BLOCKER_NEEDED || (third != seeker && third != partner))) {
                return true;
            }
        }
        return false;
    }

    private long blockers(int seeker, int partner) {
        long[] row = blockers[seeker];
        if (row == null) {
            row = new long[tracks.cells];
            blockers[seeker] = row;
            blockerRowsMade++;
        }
        if (row[partner] == 0) {
            row[partner] = findBlockers(seeker, partner);
        }
        return row[partner];
    }

    private long findBlockers(int seeker, int partner) {
        if (pairs.row(seeker)[partner] == pairs.movesByWalls(seeker)) {
            return NO_BLOCKER_NEEDED;
        }
        return KNOWN
                | blockersAlong(tracks.rowTrack[seeker], seeker, seeker, partner)
                | blockersAlong(tracks.columnTrack[seeker], seeker, seeker, partner)
                | blockersAlong(tracks.rowTrack[partner], partner, seeker, partner)
                | blockersAlong(tracks.columnTrack[partner], partner, seeker, partner);
    }

    /**
     * The blockers for the moves of one of the pair along one of its tracks. Only moves that lower the bound count. If
     * such a move needs no blocker, the blockers of the pair after the move count instead.
     */
    private long blockersAlong(int trackNumber, int mover, int seeker, int partner) {
        int[] track = tracks.cellsOf[trackNumber];
        int bound = pairs.row(seeker)[partner];
        int other = seeker ^ partner ^ mover;
        boolean otherIsOnTrack = tracks.rowTrack[other] == trackNumber || tracks.columnTrack[other] == trackNumber;
        long filter = 0;
        for (int at = 0; at < track.length; at++) {
            int stop = track[at];
            int nextSeeker = mover == seeker ? stop : seeker;
            int nextPartner = mover == seeker ? partner : stop;
            boolean pastOther = otherIsOnTrack && (other - mover) * (stop - other) >= 0;
            if (!pastOther && pairs.row(nextSeeker)[nextPartner] < bound) {
                int beyond = stop > mover ? at + 1 : at - 1;
                boolean needsBlocker = beyond >= 0 && beyond < track.length && track[beyond] != other;
                filter |= needsBlocker ? FILTER_BITS[track[beyond]] : blockers(nextSeeker, nextPartner);
            }
        }
        return filter;
    }
}
