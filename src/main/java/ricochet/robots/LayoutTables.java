package ricochet.robots;

import java.util.function.IntPredicate;

/**
 * The tables that a search works out from the layout and the goal alone. Making them is most of a short search, so a
 * solver keeps them for the next position, whose robots may stand elsewhere.
 */
final class LayoutTables {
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
