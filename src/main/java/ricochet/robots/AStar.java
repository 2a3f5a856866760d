package ricochet.robots;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import ricochet.core.Reason;
import ricochet.robots.SearchMemory.LayoutTables;

/**
 * The A* search of one position.
 *
 * <p>No move lowers the bound by more than one, so a state is first reached by a shortest way and is expanded only
 * once. Among steps that promise a solution of the same length, those nearest to the goal go first. Most steps of the
 * final length are therefore never taken.
 *
 * <p>The rule that a robot must turn forbids a slide straight back, but few states need to remember that. If the slide
 * back ends elsewhere than where the robot came from, one move would have got there. If it undoes a move from a state
 * with no {@link TurnState}, it only returns to that state. No shortest way does either, so the search bars only the
 * slide that undoes a move from a state with one.
 */
final class AStar {
    /** The sharp bound costs more to set up, which pays only in a search of more states than this. */
    static final int SHORT_SEARCH = 20_000;

    private final Position position;
    private final SearchMemory memory;
    private final SharedHeap.Claim claim;
    private final Frontier frontier;
    private final VisitedStates visited;
    private final Slider slider;
    private final MoveFilter filter;
    private final Bound bound;
    private final SearchedRobots searched;

    /** Each robot's cell in the state that is being expanded. */
    private final int[] robots;

    /** The cell on which each move from that state ends. */
    private final int[] stops;

    private boolean sharp;
    private int expanded;

    /** No solution is shorter than this. */
    private int length;

    /** The search works in the given memory, and makes the claim on the heap grow with it. */
    AStar(Position position, SearchMemory memory, SharedHeap.Claim claim) {
        LayoutTables tables = memory.tablesFor(position);
        this.position = position;
        this.memory = memory;
        this.claim = claim;
        frontier = memory.frontier;
        visited = memory.visited;
        searched = new SearchedRobots(position, tables);
        robots = new int[searched.cells.length];
        stops = new int[Slider.SIDES * robots.length];
        slider = tables.slider;
        filter = new MoveFilter(tables.tracks, position.anyRobot() ? 0 : 1);
        bound = tables.bound;
    }

    /** Searches with the rough bound, and starts again with the sharp one on passing {@code shortSearch} states. */
    PositionSolution run(int shortSearch, int maxMoves, int maxStates, Runnable checkpoint) {
        if (position.isSolved()) {
            return PositionSolution.solved(List.of());
        }
        if (searched.seekers == 0) {
            return PositionSolution.unreachable(Reason.WALLED_OFF);
        }
        PositionSolution outcome = search(false, maxMoves, Math.min(maxStates, shortSearch), checkpoint);
        boolean needsMoreStates = outcome.moves() == null && length <= maxMoves && maxStates > shortSearch;
        return needsMoreStates ? search(true, maxMoves, maxStates, checkpoint) : outcome;
    }

    int expanded() {
        return expanded;
    }

    private PositionSolution search(boolean useSharpBound, int maxMoves, int maxStates, Runnable checkpoint) {
        sharp = useSharpBound;
        frontier.clear();
        visited.start(searched.cells, searched.fixed, searched.turn);
        visited.unpack(0, robots);
        slider.slide(robots, stops);
        queueMoves(0, 1, MoveFilter.all(robots, stops));
        for (length = 1; frontier.size() > 0; length++) {
            while (frontier.has(length)) {
                checkpoint.run();
                if (length > maxMoves || visited.size() + frontier.size() > maxStates) {
                    return PositionSolution.undecided(length);
                }
                Frontier.Batch batch = frontier.take(length);
                if (batch.toGo == 0) {
                    frontier.recycle(batch);
                    return PositionSolution.solved(path(batch.steps[0]));
                }
                expand(batch);
                frontier.recycle(batch);
                claim.growTo(memory.bytes(), checkpoint);
            }
        }
        return PositionSolution.unreachable(Reason.OUT_OF_REACH);
    }

    private void expand(Frontier.Batch batch) {
        int depth = length - batch.toGo;
        int first = visited.size();
        visited.addAll(batch);
        expanded += batch.size;
        for (int i = 0; i < batch.size; i++) {
            visited.unpack(first + i, robots);
            slider.slide(robots, stops);
            // The filter takes the order of two moves to be free, which it is not where a slide may be barred.
            long step = batch.steps[i];
            boolean isFree = visited.turn(Step.state(step)) == TurnState.NONE;
            queueMoves(
                    first + i, depth + 1, isFree ? filter.after(step, robots, stops) : MoveFilter.all(robots, stops));
        }
    }

    /** Queues a mask of moves from the state that is being expanded. */
    private void queueMoves(int state, int depth, int moves) {
        int turn = visited.turn(state);
        for (int rest = moves; rest != 0; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            int robot = move / Slider.SIDES;
            int from = robots[robot];
            int side = move % Slider.SIDES;
            long step = Step.of(state, move, from, stops[move]);
            if (turn != TurnState.NONE) {
                if (TurnState.barred(turn) == TurnState.barring(from, side)) {
                    continue;
                }
                step |= stops[Slider.opposite(move)] == from ? Step.BARS_RETURN : 0;
            }
            robots[robot] = stops[move];
            int toGo = bound.of(robots, searched.seekers, TurnState.owedAfter(turn, robot, side), sharp);
            robots[robot] = from;
            frontier.add(depth + toGo, toGo, step);
        }
    }

    /**
     * Follows the parents back to the start. States store no moves, so each is read from the one robot that differs.
     */
    private List<Move> path(long last) {
        ArrayDeque<Move> path = new ArrayDeque<>(List.of(move(Step.robot(last), Step.from(last), Step.to(last))));
        int[] before = new int[robots.length];
        for (int state = Step.state(last); state > 0; state = visited.parent(state)) {
            visited.unpack(state, robots);
            visited.unpack(visited.parent(state), before);
            int robot = Arrays.mismatch(before, robots);
            path.push(move(robot, before[robot], robots[robot]));
        }
        return List.copyOf(path);
    }

    private Move move(int robot, int from, int to) {
        Side forwards = from / position.width() == to / position.width() ? Side.RIGHT : Side.DOWN;
        return new Move(searched.numbers.get(robot), to > from ? forwards : forwards.opposite());
    }
}
