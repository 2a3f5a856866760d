package ricochet.game.solo.generate;

/**
 * Where the slides from each free cell of a grid end. The grid has a wall around it. A search makes many slides for
 * each edit of the grid, so it looks them up here, and an edit updates only the few that it changes.
 *
 * <p>A node is a cell and an axis in one number, whose lowest bit is the axis. A run is a stretch of free cells along
 * an axis, from one obstacle to the next.
 */
final class SlideEnds {
    static final int ROW = 0;
    static final int COLUMN = 1;

    private final boolean[] blocked;
    private final int stride;

    /** Two entries for each node: the first and the last node of its run. */
    private final int[] ends;

    SlideEnds(boolean[] blocked, int stride) {
        this.blocked = blocked;
        this.stride = stride;
        this.ends = new int[4 * blocked.length];
        for (int cell = stride; cell < blocked.length - stride; cell++) {
            for (int axis = ROW; axis <= COLUMN; axis++) {
                int node = node(cell, axis);
                ends[2 * node] = endOfRun(node, -step(node), 0);
                int mirrored = node(blocked.length - 1 - cell, axis);
                ends[2 * mirrored + 1] = endOfRun(mirrored, step(mirrored), 1);
            }
        }
    }

    static int node(int cell, int axis) {
        return 2 * cell + axis;
    }

    static int cell(int node) {
        return node >>> 1;
    }

    /** What to add to a node to get the next one along its axis. */
    int step(int node) {
        return (node & 1) == ROW ? 2 : 2 * stride;
    }

    /** Where a slide left or up ends. */
    int first(int node) {
        return ends[2 * node];
    }

    /** Where a slide right or down ends. */
    int last(int node) {
        return ends[2 * node + 1];
    }

    /** Updates the runs along a node's axis, after its cell has become an obstacle or has ceased to be one. */
    void update(int node) {
        int step = step(node);
        int first = endOfRun(node, -step, 0);
        int last = endOfRun(node, step, 1);
        boolean isObstacle = blocked[cell(node)];
        for (int at = first; at <= last; at += step) {
            ends[2 * at] = isObstacle && at > node ? node + step : first;
            ends[2 * at + 1] = isObstacle && at < node ? node - step : last;
        }
    }

    /** The first (0) or last (1) node of a node's run, taken from its neighbour on that side. */
    private int endOfRun(int node, int step, int end) {
        int far = ends[2 * (node + step) + end];
        return blocked[cell(node + step)] ? node : far;
    }
}
