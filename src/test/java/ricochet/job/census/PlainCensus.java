package ricochet.job.census;

import ricochet.core.GoalRule;
import ricochet.core.Reason;

/**
 * The baseline of the benchmark: a census as one would first write it. Each cell has a mask of the goals that a robot
 * on it has reached, and a layout is skipped only for its mirror image from left to right.
 */
public final class PlainCensus {
    private static final int[][] DIRECTIONS = {{1, 0}, {0, -1}, {0, 1}, {-1, 0}};

    private final Grid grid;
    private final GoalRule rule;
    private final int cells;
    private final int[] mirrored;

    /** For each cell and direction, the next cell, or -1 at the edge. */
    private final int[][] neighbours;

    private final int[][] stops;
    private final long[] lanes;
    private long[] reached;
    private long[] next;

    private PlainCensus(Grid grid, GoalRule rule) {
        this.grid = grid;
        this.rule = rule;
        cells = grid.cells();
        mirrored = new int[cells];
        neighbours = new int[cells][DIRECTIONS.length];
        stops = new int[cells][DIRECTIONS.length];
        lanes = new long[cells];
        reached = new long[cells];
        next = new long[cells];
        for (int cell = 0; cell < cells; cell++) {
            mirrored[cell] = cell + grid.width() - 1 - 2 * (cell % grid.width());
            for (int direction = 0; direction < DIRECTIONS.length; direction++) {
                int row = cell / grid.width() + DIRECTIONS[direction][0];
                int column = cell % grid.width() + DIRECTIONS[direction][1];
                boolean inside = row >= 0 && row < grid.height() && column >= 0 && column < grid.width();
                neighbours[cell][direction] = inside ? row * grid.width() + column : -1;
            }
        }
    }

    /** Counts the boards of one task out of several, as {@link Census#count} does. */
    public static Counts count(Census census, int obstacles, int task, int tasks) {
        PlainCensus plain = new PlainCensus(census.grid(), census.rule());
        Counts counts = new Counts();
        new Layouts(plain.cells, obstacles).forEach(task, tasks, layout -> plain.add(layout, counts));
        return counts;
    }

    /** Adds the boards of a layout and of its mirror image, unless that image is the smaller of the two. */
    private void add(long layout, Counts counts) {
        long image = 0;
        for (long rest = layout; rest != 0; rest &= rest - 1) {
            image |= 1L << mirrored[Long.numberOfTrailingZeros(rest)];
        }
        if (layout <= image) {
            long weight = layout == image ? 1 : 2;
            long free = grid.freeCells(layout);
            long backstops = findStops(free);
            addSolved(free, weight, counts);
            addUnreachable(free, rule == GoalRule.PASS ? free : backstops, weight, counts);
        }
    }

    /** Slides from every cell in every direction, and returns the cells where a slide can end. */
    private long findStops(long free) {
        long backstops = 0;
        for (long rest = free; rest != 0; rest &= rest - 1) {
            int cell = Long.numberOfTrailingZeros(rest);
            reached[cell] = 1L << cell;
            lanes[cell] = 1L << cell;
            for (int direction = 0; direction < DIRECTIONS.length; direction++) {
                int at = cell;
                while (neighbours[at][direction] >= 0 && (free >>> neighbours[at][direction] & 1) != 0) {
                    at = neighbours[at][direction];
                    lanes[cell] |= 1L << at;
                }
                stops[cell][direction] = at;
                backstops |= 1L << at;
            }
        }
        return backstops;
    }

    private void addSolved(long free, long weight, Counts counts) {
        for (int moves = 1; ; moves++) {
            int boards = 0;
            for (long rest = free; rest != 0; rest &= rest - 1) {
                int cell = Long.numberOfTrailingZeros(rest);
                long goals = rule == GoalRule.PASS ? reached[cell] | lanes[cell] : reached[cell];
                for (int stop : stops[cell]) {
                    goals |= reached[stop];
                }
                boards += Long.bitCount(goals & ~reached[cell]);
                next[cell] = goals;
            }
            if (boards == 0) {
                return;
            }
            counts.addSolved(moves, weight * boards);
            long[] spare = reached;
            reached = next;
            next = spare;
        }
    }

    private void addUnreachable(long free, long possible, long weight, Counts counts) {
        long region = 0;
        for (long rest = free; rest != 0; rest &= rest - 1) {
            int cell = Long.numberOfTrailingZeros(rest);
            if ((region >>> cell & 1) == 0) {
                region = grid.region(1L << cell, free);
            }
            long crossed = 0;
            if (rule == GoalRule.STOP) {
                for (long resting = reached[cell]; resting != 0; resting &= resting - 1) {
                    crossed |= lanes[Long.numberOfTrailingZeros(resting)];
                }
            }
            long missed = free & ~reached[cell];
            counts.addUnreachable(Reason.NO_BACKSTOP, weight * Long.bitCount(missed & ~possible));
            missed &= possible;
            counts.addUnreachable(Reason.WALLED_OFF, weight * Long.bitCount(missed & ~region));
            counts.addUnreachable(Reason.SLIDES_PAST, weight * Long.bitCount(missed & crossed));
            counts.addUnreachable(Reason.OUT_OF_REACH, weight * Long.bitCount(missed & region & ~crossed));
        }
    }
}
