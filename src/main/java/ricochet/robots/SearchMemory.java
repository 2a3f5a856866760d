package ricochet.robots;

import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** All that a search holds on the heap. A solver hands it from one search to the next, which saves making it again. */
final class SearchMemory {
    /** The most that one state takes, in the frontier or among the visited ones. */
    private static final long BYTES_PER_STATE = 50;

    final Frontier frontier = new Frontier();
    final VisitedStates visited = new VisitedStates();
    private @Nullable LayoutTables tables;

    /** The most bytes that a search on so many cells can hold under a limit on its states. */
    static long mostBytes(int cells, int maxStates) {
        return BYTES_PER_STATE * maxStates + Bound.mostBytes(cells);
    }

    /** The tables for a position. Those of the last one are used again if it had the same layout and goal. */
    LayoutTables tablesFor(Position position) {
        if (tables == null || !tables.fits(position)) {
            tables = new LayoutTables(position);
        }
        return tables;
    }

    /** The bytes that are held now. The visited states count twice, since their arrays are copied when they grow. */
    long bytes() {
        return frontier.bytes() + 2 * visited.bytes() + (tables == null ? 0 : tables.bound.bytes());
    }

    /**
     * The tables that a search works out from the layout and the goal alone. Making them is most of a short search, so a
     * solver keeps them for the next position, whose robots may stand elsewhere.
     */
    static final class LayoutTables {
        final Tracks tracks;
        final Slider slider;
        final Bound bound;

        /** The cells that are not walled off from the goal. */
        final IntPredicate region;

        private final Layout layout;
        private final int goal;

        LayoutTables(Position position) {
            layout = position.layout;
            goal = position.goal;
            tracks = new Tracks(layout);
            slider = new Slider(tracks, layout.width);
            bound = new Bound(tracks, goal);
            region = tracks.region(goal);
        }

        boolean fits(Position position) {
            return goal == position.goal && layout.equals(position.layout);
        }
    }
}
