package ricochet.robots;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * A lower bound on the moves that are left. No move lowers it by more than one, and it is 0 only on the goal.
 *
 * <p>It is the least {@link PairBound} of any seeker and partner, and one more unless such a pair can make do with that.
 * To do so the pair has no move to spare, so every other robot stays where it is. And where a rook would stop in the
 * open, one of those must stand already. Few cells will do, and they follow from the pair's two cells alone.
 */
final class Bound {
    /** The blockers of a pair that needs none. */
    private static final long ANY = -1;

    /** Set in every filter, so that 0 can stand for one that is not known yet. */
    private static final long KNOWN = 1;

    /** Each cell's two bits in a filter. */
    private static final long[] MARKS = new SplittableRandom(1)
            .ints(Position.MAX_SIDE * Position.MAX_SIDE)
            .mapToLong(random -> (1L << random) | (1L << (random >>> 6)))
            .toArray();

    private final Tracks tracks;
    private final PairBound pairs;

    /** For each pair of cells, a Bloom filter of those where a third robot could be the first to stop one of them. */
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

    /** Leaves out the one more, which takes far more rows of the table to find out. */
    int rough(int[] robots, int seekers) {
        int least = PairBound.MAX;
        for (int seeker = 0; seeker < seekers; seeker++) {
            byte[] row = pairs.row(robots[seeker]);
            for (int partner : robots) {
                least = Math.min(least, row[partner]);
            }
        }
        return least;
    }

    /** The first so many robots are seekers. */
    int sharp(int[] robots, int seekers) {
        int least = PairBound.MAX;
        for (int seeker = 0; seeker < seekers; seeker++) {
            least = Math.min(least, sharp(robots[seeker], robots));
        }
        return least;
    }

    private int sharp(int seeker, int[] robots) {
        byte[] row = pairs.row(seeker);
        int least = row[seeker];
        int best = 0;
        for (int partner = 0; partner < robots.length; partner++) {
            int bound = row[robots[partner]];
            // Without branches: a lower bound clears the mask of the best partners, and a higher one stays out of it.
            best = (best & ~((bound - least) >> 31)) | ((~(least - bound) >>> 31) << partner);
            least = Math.min(least, bound);
        }
        for (; best != 0; best &= best - 1) {
            if (canMakeDo(seeker, robots[Integer.numberOfTrailingZeros(best)], robots)) {
                return least;
            }
        }
        return least + 1;
    }

    private boolean canMakeDo(int seeker, int partner, int[] robots) {
        long filter = blockers(seeker, partner);
        for (int third : robots) {
            if ((MARKS[third] & ~filter) == 0 && (filter == ANY || (third != seeker && third != partner))) {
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
        if (pairs.row(seeker)[partner] == pairs.byWalls(seeker)) {
            return ANY;
        }
        return KNOWN
                | blockersAlong(tracks.across[seeker], seeker, seeker, partner)
                | blockersAlong(tracks.upright[seeker], seeker, seeker, partner)
                | blockersAlong(tracks.across[partner], partner, seeker, partner)
                | blockersAlong(tracks.upright[partner], partner, seeker, partner);
    }

    /** Looks at each stop on a track that would lower a pair's bound, if the one of them that is on it went there. */
    private long blockersAlong(int number, int mover, int seeker, int partner) {
        int[] track = tracks.members[number];
        int bound = pairs.row(seeker)[partner];
        int other = seeker ^ partner ^ mover;
        boolean shared = tracks.across[other] == number || tracks.upright[other] == number;
        long filter = 0;
        for (int at = 0; at < track.length; at++) {
            int stop = track[at];
            int nextSeeker = mover == seeker ? stop : seeker;
            int nextPartner = mover == seeker ? partner : stop;
            boolean pastOther = shared && (other - mover) * (stop - other) >= 0;
            if (!pastOther && pairs.row(nextSeeker)[nextPartner] < bound) {
                int beyond = stop > mover ? at + 1 : at - 1;
                boolean inTheOpen = beyond >= 0 && beyond < track.length && track[beyond] != other;
                filter |= inTheOpen ? MARKS[track[beyond]] : blockers(nextSeeker, nextPartner);
            }
        }
        return filter;
    }
}
