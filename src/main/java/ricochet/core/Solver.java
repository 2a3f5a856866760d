package ricochet.core;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Solves, measures and grades boards under one goal rule.
 *
 * <p>A solver reuses its working memory, so keep one per thread: it is not thread-safe. No answer depends on an earlier
 * one, and only the rule is serialized.
 */
@DefaultSerializer(JavaSerializer.class)
public final class Solver implements Serializable {
    private static final long serialVersionUID = 1L;

    private final GoalRule rule;
    private final transient Search search;
    private final transient StopGraph graph;

    /** A solver for the {@code stop} rule. */
    public Solver() {
        this(GoalRule.STOP);
    }

    public Solver(GoalRule rule) {
        Lanes lanes = new Lanes();
        this.rule = rule;
        this.search = new Search(rule, lanes);
        this.graph = new StopGraph(rule, lanes);
    }

    public GoalRule rule() {
        return rule;
    }

    /** Finds the fewest moves, or why there are none. */
    public Solution solve(Board board) {
        return search.solve(board);
    }

    /** Solves the board and measures how hard it is. */
    public Metrics measure(Board board) {
        graph.explore(board);
        if (!graph.reachesGoal()) {
            Solution none = Solution.unreachable(search.explain(board, graph.crossesGoal()));
            return new Metrics(none, graph.size(), graph.size(), 0, null, null, null, board.canonicalId(), rule);
        }
        StopGraph.Walk walk = graph.firstShortest();
        StopGraph.Shortest shortest = graph.shortest();
        Solution found = Solution.solved(walk.path());
        double bits = Math.round(shortest.bits() * 1000) / 1000.0;
        String id = board.canonicalId();
        return new Metrics(
                found, graph.size(), graph.deadEnds(), shortest.count(), walk.cells(), walk.detours(), bits, id, rule);
    }

    /** Every cell that the robot can come to rest on, its start first and then by the moves it takes. */
    public List<Cell> stops(Board board) {
        graph.explore(board);
        return IntStream.range(0, graph.size()).mapToObj(graph::cell).toList();
    }

    /** The graph of a board, which holds until this solver is given another. */
    StopGraph explore(Board board) {
        graph.explore(board);
        return graph;
    }

    /**
     * Where one move takes a robot from any free cell: that same cell if it can't go that way.
     *
     * @throws IllegalArgumentException if the move is not D, L, R or U
     */
    public Cell slide(Board board, Cell from, char move) {
        return Direction.of(move).slide(board, from, rule);
    }

    /**
     * Plays a path such as {@code DLUR}: gives the robot's start, then its cell after each move. Play ends on the goal,
     * so any later moves are left out.
     *
     * @throws IllegalArgumentException if a move that is played is not D, L, R or U
     */
    public List<Cell> play(Board board, String path) {
        List<Cell> stops = new ArrayList<>(path.length() + 1);
        Cell at = board.robot();
        stops.add(at);
        for (int i = 0; i < path.length() && !at.equals(board.goal()); i++) {
            at = slide(board, at, path.charAt(i));
            stops.add(at);
        }
        return stops;
    }

    /**
     * Grades an answer: the letters {@code DLRU} or the words down, left, right and up, in any case and among any spaces
     * and punctuation; or {@code -1} or {@code unreachable}. A slide that goes nowhere counts towards the length.
     */
    public Grade grade(Board board, @Nullable String answer) {
        if (answer == null) {
            return Grade.UNREADABLE;
        }
        Answer read = new Answer(answer);
        if (read.claimsUnreachable()) {
            return solve(board).status() == Status.UNREACHABLE ? Grade.OPTIMAL : Grade.WRONG;
        }
        String moves = read.moves();
        if (moves == null) {
            return Grade.UNREADABLE;
        }
        if (play(board, moves).indexOf(board.goal()) != moves.length()) {
            return Grade.WRONG;
        }
        return moves.length() == solve(board).moves() ? Grade.OPTIMAL : Grade.VALID;
    }

    private Object readResolve() {
        return new Solver(rule);
    }
}
