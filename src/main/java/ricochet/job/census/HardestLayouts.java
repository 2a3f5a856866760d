package ricochet.job.census;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import ricochet.core.Board;
import ricochet.core.GoalRule;
import ricochet.core.Solver;

/**
 * The layouts that hold the boards with the most moves. Of those that tie it keeps the smallest, so the choice does not
 * depend on the order in which they are found or on how they were shared out.
 */
final class HardestLayouts implements Serializable {
    private final int limit;
    private final TreeSet<Long> layouts = new TreeSet<>();
    private int mostMoves = 1;

    /** Keeps enough layouts for {@code limit} boards. */
    HardestLayouts(int limit) {
        this.limit = limit;
    }

    /** Takes note of a layout whose hardest board takes so many moves. */
    void offer(long layout, int moves) {
        if (moves > mostMoves) {
            mostMoves = moves;
            layouts.clear();
        }
        if (moves == mostMoves) {
            layouts.add(layout);
            if (layouts.size() > limit) {
                layouts.pollLast();
            }
        }
    }

    void add(HardestLayouts other) {
        other.layouts.forEach(layout -> offer(layout, other.mostMoves));
    }

    /**
     * The hardest boards, no two of which are images of each other. For variety, no layout gives a second board until
     * each has given one.
     */
    List<Board> boards(Grid grid, GoalRule rule) {
        Solver solver = new Solver(rule);
        List<Board> firsts = new ArrayList<>();
        List<Board> others = new ArrayList<>();
        for (long layout : layouts) {
            List<Board> found = hardestBoards(grid, layout, solver);
            firsts.add(found.get(0));
            found.stream().skip(1).limit(limit - others.size()).forEach(others::add);
        }
        firsts.addAll(others);
        return firsts.subList(0, Math.min(limit, firsts.size()));
    }

    /** Gives every board of a layout to the ordinary solver, which must find the same most moves as the census did. */
    private List<Board> hardestBoards(Grid grid, long layout, Solver solver) {
        Map<String, Board> byCanonicalId = new LinkedHashMap<>();
        int most = 0;
        for (Board board : grid.boards(layout)) {
            int moves = solver.solve(board).moves();
            most = Math.max(most, moves);
            if (moves == mostMoves) {
                byCanonicalId.putIfAbsent(board.canonicalId(), board);
            }
        }
        if (most != mostMoves) {
            throw new IllegalStateException("the census found at most " + mostMoves + " moves on the " + grid
                    + " layout " + Long.toHexString(layout) + ", but the solver finds " + most);
        }
        return List.copyOf(byCanonicalId.values());
    }
}
