package ricochet.robots;

import java.io.Serializable;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import ricochet.core.Grade;
import ricochet.core.Status;

/**
 * Solves and grades positions.
 *
 * <p>A solver reuses its working memory, so keep one per thread: it is not thread-safe. No answer depends on an earlier
 * one, and only the limit is serialized.
 *
 * <p>All solvers of a JVM share its heap. When that is too small for several long searches at once, they take turns.
 */
public final class PositionSolver implements Serializable {
    /** The limit of a solver that is given none. */
    public static final int DEFAULT_MAX_STATES = 10_000_000;

    /** The highest limit. */
    public static final int MAX_STATES = 500_000_000;

    private static final long serialVersionUID = 1L;
    private static final Pattern NO_SOLUTION =
            Pattern.compile(Move.FILLER + "(-1|unreachable)" + Move.FILLER, Pattern.CASE_INSENSITIVE);

    private final int maxStates;

    /**
     * The memory of the last search. The reference is soft so that an idle solver gives way to the searches of other
     * threads. It is made on first use, because Kryo runs no constructor and no readResolve.
     */
    private transient @Nullable SoftReference<SearchMemory> lastMemory;

    private transient int searchedStates;

    public PositionSolver() {
        this(DEFAULT_MAX_STATES);
    }

    /**
     * A solver that leaves a position undecided rather than hold more than {@code maxStates} arrangements of its
     * robots. Each arrangement takes 50 bytes at most.
     *
     * @throws IllegalArgumentException unless the limit is from 1 to {@link #MAX_STATES}
     */
    public PositionSolver(int maxStates) {
        if (maxStates < 1 || maxStates > MAX_STATES) {
            throw new IllegalArgumentException(
                    "the most states must be from 1 to " + MAX_STATES + ", not " + maxStates);
        }
        this.maxStates = maxStates;
    }

    public int maxStates() {
        return maxStates;
    }

    /** The size of a heap, in bytes, in which any search under this limit has room. Most searches need far less. */
    public long heapNeeded() {
        return SharedHeap.heapFor(SearchMemory.mostBytes(Position.MAX_SIDE * Position.MAX_SIDE, maxStates));
    }

    /** Finds the fewest moves, or why there are none, unless that takes more states than the limit. */
    public PositionSolution solve(Position position) {
        return solve(position, Integer.MAX_VALUE, () -> {});
    }

    /**
     * Like {@link #solve(Position)}, but undecided as soon as more than {@code maxMoves} are proven necessary.
     *
     * @param checkpoint is run every few milliseconds, and may throw to end the search
     * @throws CancellationException if the thread is interrupted
     */
    public PositionSolution solve(Position position, int maxMoves, Runnable checkpoint) {
        return solve(position, maxMoves, checkpoint, SharedHeap.OF_THIS_JVM);
    }

    PositionSolution solve(Position position, int maxMoves, Runnable checkpoint, SharedHeap heap) {
        try (SharedHeap.Claim claim = heap.open(SearchMemory.mostBytes(position.layout.cells(), maxStates))) {
            AStar search = new AStar(position, memory(claim), claim);
            PositionSolution outcome = search.run(AStar.SHORT_SEARCH, maxMoves, maxStates, () -> {
                checkpoint.run();
                if (Thread.currentThread().isInterrupted()) {
                    throw new CancellationException("the search was stopped");
                }
            });
            searchedStates = search.expanded();
            return outcome;
        }
    }

    /** The memory of the last search if the heap has room for it, or else a new and small one. */
    private SearchMemory memory(SharedHeap.Claim claim) {
        SearchMemory memory = lastMemory == null ? null : lastMemory.get();
        if (memory == null || !claim.tryGrowTo(memory.bytes())) {
            memory = new SearchMemory();
            lastMemory = new SoftReference<>(memory);
        }
        return memory;
    }

    /** How many states the last search expanded: a measure of its work that is the same on every machine. */
    public int searchedStates() {
        return searchedStates;
    }

    /** The fewest moves if only the target moves and the others stay where they are, or -1. */
    public static int soloMoves(Position position) {
        int target = position.target();
        Set<Long> seen = new HashSet<>();
        List<Position> reached = List.of(position);
        for (int moves = 0; !reached.isEmpty(); moves++) {
            List<Position> next = new ArrayList<>();
            for (Position from : reached) {
                if (from.isSolved()) {
                    return moves;
                }
                for (Side side : Side.values()) {
                    Position after = from.play(new Move(target, side));
                    if (seen.add(((long) after.turn << Integer.SIZE) | after.robots[target])) {
                        next.add(after);
                    }
                }
            }
            reached = next;
        }
        return -1;
    }

    /** Grades an answer, and searches as far as that takes. Gives null if the search reaches its limit first. */
    public @Nullable Grade grade(Position position, @Nullable String answer) {
        return grade(position, answer, () -> {});
    }

    /** Like {@link #grade(Position, String)}, with a way to stop the search. */
    public @Nullable Grade grade(Position position, @Nullable String answer, Runnable checkpoint) {
        if (answer != null && NO_SOLUTION.matcher(answer).matches()) {
            Integer moves = solve(position, Integer.MAX_VALUE, checkpoint).moves();
            return moves == null ? null : grade(position, answer, moves);
        }
        Grade byPlaying = grade(position, answer, -1);
        if (byPlaying != Grade.VALID) {
            return byPlaying;
        }
        // The answer is a solution, so all that is left to ask is whether there is a shorter one.
        int length = Move.parse(Objects.requireNonNull(answer)).orElseThrow().size();
        PositionSolution shorter = solve(position, length - 1, checkpoint);
        if (Objects.equals(shorter.lowerBound(), length)) {
            return Grade.OPTIMAL;
        }
        return shorter.status() == Status.SOLVED ? Grade.VALID : null;
    }

    /**
     * Grades an answer to a position whose fewest moves, or -1, are known. It holds moves as {@link Move#parse} reads
     * them, or {@code -1} or {@code unreachable}. A slide that goes nowhere or is forbidden counts towards the length.
     */
    public static Grade grade(Position position, @Nullable String answer, int fewestMoves) {
        if (answer == null) {
            return Grade.UNREADABLE;
        }
        if (NO_SOLUTION.matcher(answer).matches()) {
            return fewestMoves < 0 ? Grade.OPTIMAL : Grade.WRONG;
        }
        List<Move> path = Move.parse(answer).orElse(null);
        if (path == null || (path.isEmpty() && !position.isSolved())) {
            return Grade.UNREADABLE;
        }
        if (path.stream().anyMatch(move -> move.robot() >= position.robots.length)) {
            return Grade.WRONG;
        }
        List<Position> stops = position.play(path);
        if (stops.size() <= path.size() || !stops.get(path.size()).isSolved()) {
            return Grade.WRONG;
        }
        return path.size() == fewestMoves ? Grade.OPTIMAL : Grade.VALID;
    }
}
