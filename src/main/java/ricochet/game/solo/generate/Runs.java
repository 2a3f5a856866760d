package ricochet.game.solo.generate;

/**
 * Where the slides from each free cell of a walled grid end. A search makes many slides for each edit of the grid, so it
 * looks them up, and an edit mends the few that it changes.
 *
 * <p>A start is a cell and an axis in one number. Its lowest bit is the axis.
 */
final class Runs {
    static final int ROW = 0;
    static final int COLUMN = 1;

    private final boolean[] blocked;
    private final int stride;

    /** Two to a start: the first and the last start of its run of free cells. */
    private final int[] ends;

    Runs(boolean[] blocked, int stride) {
        this.blocked = blocked;
        this.stride = stride;
        this.ends = new int[4 * blocked.length];
        for (int cell = stride; cell < blocked.length - stride; cell++) {
            for (int axis = ROW; axis <= COLUMN; axis++) {
                int start = start(cell, axis);
                ends[2 * start] = beyond(start, -step(start), 0);
                int late = start(blocked.length - 1 - cell, axis);
                ends[2 * late + 1] = beyond(late, step(late), 1);
            }
        }
    }

    static int start(int cell, int axis) {
        return 2 * cell + axis;
    }

    static int cell(int start) {
        return start >>> 1;
    }

    /** From one start to the next along its axis. */
    int step(int start) {
        return (start & 1) == ROW ? 2 : 2 * stride;
    }

    /** Where a slide left or up ends. */
    int first(int start) {
        return ends[2 * start];
    }

    /** Where a slide right or down ends. */
    int last(int start) {
        return ends[2 * start + 1];
    }

    /** Takes note, for one axis, that a cell has become an obstacle or has ceased to be one. */
    void mend(int start) {
        int step = step(start);
        int first = beyond(start, -step, 0);
        int last = beyond(start, step, 1);
        boolean cut = blocked[cell(start)];
        for (int at = first; at <= last; at += step) {
            ends[2 * at] = cut && at > start ? start + step : first;
            ends[2 * at + 1] = cut && at < start ? start - step : last;
        }
    }

    private int beyond(int start, int step, int end) {
        int far = ends[2 * (start + step) + end];
        return blocked[cell(start + step)] ? start : far;
    }
}
