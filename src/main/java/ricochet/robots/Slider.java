package ricochet.robots;

/** The slide rule for the search: a robot goes to the end of its track, unless it shares that with another. */
final class Slider {
    /** Moves are numbered {@code SIDES * robot + side}, with sides in the order of {@link Side}. */
    static final int SIDES = 4;

    private static final int DOWN = 0;
    private static final int LEFT = 1;
    private static final int RIGHT = 2;
    private static final int UP = 3;

    private final Tracks tracks;
    private final int width;
    /** For each cell and side, where a slide ends if no robot is in the way. */
    private final int[] trackEnds;

    Slider(Tracks tracks, int width) {
        this.tracks = tracks;
        this.width = width;
        trackEnds = new int[SIDES * tracks.cells];
        for (int cell = 0; cell < tracks.cells; cell++) {
            int[] row = tracks.cellsOf[tracks.rowTrack[cell]];
            int[] column = tracks.cellsOf[tracks.columnTrack[cell]];
            trackEnds[SIDES * cell + DOWN] = column[column.length - 1];
            trackEnds[SIDES * cell + LEFT] = row[0];
            trackEnds[SIDES * cell + RIGHT] = row[row.length - 1];
            trackEnds[SIDES * cell + UP] = column[0];
        }
    }

    /** The move of the same robot the other way. It also gives the opposite of a side. */
    static int opposite(int move) {
        return move ^ (SIDES - 1);
    }

    /** Fills {@code stops} with the cell on which each move of these robots ends. */
    void slide(int[] robots, int[] stops) {
        long occupiedTracks = 0;
        for (int robot = 0; robot < robots.length; robot++) {
            int cell = robots[robot];
            for (int side = 0; side < SIDES; side++) {
                stops[SIDES * robot + side] = trackEnds[SIDES * cell + side];
            }
            if ((occupiedTracks & tracks.trackBits[cell]) != 0) {
                for (int other = 0; other < robot; other++) {
                    stopEachOther(
                            cell < robots[other] ? robot : other, cell < robots[other] ? other : robot, robots, stops);
                }
            }
            occupiedTracks |= tracks.trackBits[cell];
        }
    }

    /**
     * Shortens the slides of two robots towards each other, if they share a track. The first robot is the earlier one
     * in reading order.
     */
    private void stopEachOther(int first, int second, int[] robots, int[] stops) {
        if (tracks.rowTrack[robots[first]] == tracks.rowTrack[robots[second]]) {
            stops[SIDES * first + RIGHT] = Math.min(stops[SIDES * first + RIGHT], robots[second] - 1);
            stops[SIDES * second + LEFT] = Math.max(stops[SIDES * second + LEFT], robots[first] + 1);
        } else if (tracks.columnTrack[robots[first]] == tracks.columnTrack[robots[second]]) {
            stops[SIDES * first + DOWN] = Math.min(stops[SIDES * first + DOWN], robots[second] - width);
            stops[SIDES * second + UP] = Math.max(stops[SIDES * second + UP], robots[first] + width);
        }
    }
}
