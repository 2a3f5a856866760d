package ricochet.game.solo.generate;

/**
 * The cells that a search has reached, nearest first. This is the generator's hot loop, so what the processor could not
 * predict is done by arithmetic.
 */
final class Reached {
    // A mark is a number of moves, above two bits: one is always set, and one says that several paths are that short.
    private static final int NO_MOVES = 1;
    private static final int SEVERAL_PATHS = 2;
    private static final int ONE_MOVE = 4;

    /** For each cell; 0 if it is not reached. */
    private final int[] marks;

    /** The cells in order, as starts: shortest paths turn at every stop, so each is left along one axis. */
    private final int[] starts;

    /** For each number of moves, how many cells take no more. */
    private final int[] sizes;

    private int size;

    Reached(int cells, int robot, int mostMoves) {
        marks = new int[cells];
        starts = new int[cells];
        sizes = new int[mostMoves + 1];
        size = add(0, Runs.start(robot, Runs.COLUMN), NO_MOVES);
        sizes[0] = size;
    }

    int size() {
        return size;
    }

    int cell(int index) {
        return Runs.cell(starts[index]);
    }

    /** The fewest moves to a cell, or more than any if it is not reached. */
    int moves(int cell) {
        return (marks[cell] - 1) >>> 2;
    }

    boolean hasOnePath(int cell) {
        return (marks[cell] & SEVERAL_PATHS) == 0;
    }

    /** Becomes the part of another search that takes so many moves at most. */
    void copy(Reached other, int moves) {
        int[] source = other.marks;
        int limit = (moves + 1) * ONE_MOVE;
        for (int cell = 0; cell < marks.length; cell++) {
            marks[cell] = source[cell] & ((source[cell] - limit) >> 31);
        }
        size = other.sizes[moves];
        System.arraycopy(other.starts, 0, starts, 0, size);
        System.arraycopy(other.sizes, 0, sizes, 0, moves + 1);
    }

    /** Goes on from the stops of so many moves, which are the last so far, until they take the most moves. */
    void slideOn(Runs runs, int moves) {
        int count = moves == 0 ? slide(runs, size, starts[0] ^ 1) : size;
        int limit = (sizes.length - 1) * ONE_MOVE;
        for (int head = firstAt(moves); head < count && marks[cell(head)] < limit; head++) {
            count = slide(runs, count, starts[head]);
        }
        size = count;
    }

    /** A slide that goes nowhere changes no mark, since it is one move too long. */
    private int slide(Runs runs, int before, int start) {
        int mark = marks[Runs.cell(start)] + ONE_MOVE;
        int count = add(add(before, runs.last(start) ^ 1, mark), runs.first(start) ^ 1, mark);
        sizes[mark >>> 2] = count;
        return count;
    }

    /** Adds the cells that are crossed by the slides from another search's stops of so many moves or more. */
    void crossOn(Runs runs, Reached stops, int moves) {
        if (moves == 0) {
            cross(runs, stops.starts[0] ^ 1, NO_MOVES + ONE_MOVE);
        }
        int limit = (sizes.length - 1) * ONE_MOVE;
        for (int head = stops.firstAt(moves); head < stops.size && stops.marks[stops.cell(head)] < limit; head++) {
            cross(runs, stops.starts[head], stops.marks[stops.cell(head)] + ONE_MOVE);
        }
    }

    private void cross(Runs runs, int start, int mark) {
        int step = runs.step(start);
        for (int at = start + step; at <= runs.last(start); at += step) {
            size = add(size, at, mark);
        }
        for (int at = start - step; at >= runs.first(start); at -= step) {
            size = add(size, at, mark);
        }
        sizes[mark >>> 2] = size;
    }

    private int firstAt(int moves) {
        return moves == 0 ? 0 : sizes[moves - 1];
    }

    /** Gives the new count of cells. */
    private int add(int count, int start, int mark) {
        int known = marks[Runs.cell(start)];
        int ifNew = (known - 1) >> 31;
        int ifAsFar = ((known ^ mark) - ONE_MOVE) >> 31;
        marks[Runs.cell(start)] = known | (mark & ifNew) | (SEVERAL_PATHS & ifAsFar & ~ifNew);
        starts[count] = start;
        return count - ifNew;
    }
}
