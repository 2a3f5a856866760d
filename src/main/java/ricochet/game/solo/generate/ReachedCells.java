package ricochet.game.solo.generate;

/**
 * The cells that a search has reached, nearest first. This is the generator's hot loop, so arithmetic replaces the
 * branches that the processor could not predict.
 */
final class ReachedCells {
    // A mark holds the fewest moves to a cell, shifted left by two bits. Bit 0 is always set, so that no mark is 0.
    // Bit 1 says that several paths are that short.
    private static final int NO_MOVES = 1;
    private static final int SEVERAL_PATHS = 2;
    private static final int ONE_MOVE = 4;

    /** The mark of each cell, or 0 if it is not reached. */
    private final int[] marks;

    /**
     * The reached cells in order, as nodes of {@link SlideEnds}. A shortest path turns at every stop, so each cell is
     * left along one axis only.
     */
    private final int[] nodes;

    /** For each number of moves, how many cells are reached in at most that many. */
    private final int[] sizes;

    private int size;

    ReachedCells(int cells, int robot, int mostMoves) {
        marks = new int[cells];
        nodes = new int[cells];
        sizes = new int[mostMoves + 1];
        size = add(0, SlideEnds.node(robot, SlideEnds.COLUMN), NO_MOVES);
        sizes[0] = size;
    }

    int size() {
        return size;
    }

    int cell(int index) {
        return SlideEnds.cell(nodes[index]);
    }

    /** The fewest moves to a cell, or a very large number if it is not reached. */
    int moves(int cell) {
        return (marks[cell] - 1) >>> 2;
    }

    boolean hasOnePath(int cell) {
        return (marks[cell] & SEVERAL_PATHS) == 0;
    }

    /** Replaces the contents with the cells that another search reached in at most this many moves. */
    void copyUpTo(ReachedCells other, int moves) {
        int[] source = other.marks;
        int limit = (moves + 1) * ONE_MOVE;
        for (int cell = 0; cell < marks.length; cell++) {
            marks[cell] = source[cell] & ((source[cell] - limit) >> 31);
        }
        size = other.sizes[moves];
        System.arraycopy(other.nodes, 0, nodes, 0, size);
        System.arraycopy(other.sizes, 0, sizes, 0, moves + 1);
    }

    /**
     * Continues the search from the stops that take this many moves, which are the last so far, up to its limit of
     * moves.
     */
    void continueSliding(SlideEnds slideEnds, int moves) {
        int count = moves == 0 ? slide(slideEnds, size, nodes[0] ^ 1) : size;
        int limit = (sizes.length - 1) * ONE_MOVE;
        for (int head = firstIndexOf(moves); head < count && marks[cell(head)] < limit; head++) {
            count = slide(slideEnds, count, nodes[head]);
        }
        size = count;
    }

    /**
     * Adds both ends of a run, and gives the new count of cells. A slide that goes nowhere is one move too long, so it
     * changes no mark.
     */
    private int slide(SlideEnds slideEnds, int before, int node) {
        int mark = marks[SlideEnds.cell(node)] + ONE_MOVE;
        int count = add(add(before, slideEnds.last(node) ^ 1, mark), slideEnds.first(node) ^ 1, mark);
        sizes[mark >>> 2] = count;
        return count;
    }

    /**
     * Adds the cells that are crossed by slides from those stops of another search that take at least this many moves.
     */
    void continueCrossing(SlideEnds slideEnds, ReachedCells stops, int moves) {
        if (moves == 0) {
            cross(slideEnds, stops.nodes[0] ^ 1, NO_MOVES + ONE_MOVE);
        }
        int limit = (sizes.length - 1) * ONE_MOVE;
        for (int head = stops.firstIndexOf(moves); head < stops.size && stops.marks[stops.cell(head)] < limit; head++) {
            cross(slideEnds, stops.nodes[head], stops.marks[stops.cell(head)] + ONE_MOVE);
        }
    }

    private void cross(SlideEnds slideEnds, int node, int mark) {
        int step = slideEnds.step(node);
        for (int at = node + step; at <= slideEnds.last(node); at += step) {
            size = add(size, at, mark);
        }
        for (int at = node - step; at >= slideEnds.first(node); at -= step) {
            size = add(size, at, mark);
        }
        sizes[mark >>> 2] = size;
    }

    private int firstIndexOf(int moves) {
        return moves == 0 ? 0 : sizes[moves - 1];
    }

    /** Marks a cell, and adds it if it is new. Gives the new count of cells. */
    private int add(int count, int node, int mark) {
        int known = marks[SlideEnds.cell(node)];
        int ifNew = (known - 1) >> 31;
        int ifAsFar = ((known ^ mark) - ONE_MOVE) >> 31;
        marks[SlideEnds.cell(node)] = known | (mark & ifNew) | (SEVERAL_PATHS & ifAsFar & ~ifNew);
        nodes[count] = node;
        return count - ifNew;
    }
}
