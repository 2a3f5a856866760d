package ricochet.robots;

import static ricochet.robots.InvalidPositionException.badPosition;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ricochet.core.Cell;
import ricochet.core.Reason;

/**
 * A valid position: a board with walls and obstacles, the robots on it, and a goal. Immutable.
 *
 * <p>Under {@link #mustTurn()}, a position that {@link #play(Move)} gave also remembers which ways its robots have
 * moved, and the last move. Its JSON and its ids leave that out.
 */
public final class Position implements Serializable {
    /** The most rows, and the most columns, that a position can have. */
    public static final int MAX_SIDE = 64;

    private static final long serialVersionUID = 1L;
    private static final int SMALL_BOARD = 256;

    final Layout layout;
    final int[] robots;
    final int goal;

    /** The {@link TurnState} after the moves so far. */
    final int turn;

    private final boolean anyRobot;
    private final int target;
    private final boolean mustTurn;

    /** A position in which no move has been played. */
    private Position(Layout layout, List<Cell> robots, Cell goal, boolean anyRobot, int target, boolean mustTurn) {
        this.layout = layout;
        this.robots = checkRobots(robots, layout);
        this.goal = checkFree("goal", goal, layout);
        this.anyRobot = anyRobot;
        this.target = checkTarget(target, robots.size());
        this.mustTurn = mustTurn;
        int owed = TurnState.NONE;
        for (int robot = 0; robot < robots.size(); robot++) {
            if (mustTurn && mayTakeGoal(robot)) {
                owed |= TurnState.owing(robot, TurnState.BOTH);
            }
        }
        this.turn = owed;
    }

    /** The position after a move. */
    private Position(Position before, int[] robots, int turn) {
        this.layout = before.layout;
        this.robots = robots;
        this.goal = before.goal;
        this.anyRobot = before.anyRobot;
        this.target = before.target;
        this.mustTurn = before.mustTurn;
        this.turn = turn;
    }

    /**
     * Starts an empty board.
     *
     * @throws InvalidPositionException unless both sides are from 1 to 64
     */
    public static Builder builder(int height, int width) {
        return new Builder(checkSide("height", height), checkSide("width", width));
    }

    /** The most robots that a board of this size can have: 8 on at most 256 cells, else 5. */
    public static int maxRobots(int height, int width) {
        return height * width <= SMALL_BOARD ? 8 : 5;
    }

    public int height() {
        return layout.height;
    }

    public int width() {
        return layout.width;
    }

    /** Where the robots stand, in the order of their numbers. */
    public List<Cell> robots() {
        return Arrays.stream(robots).mapToObj(layout::cell).toList();
    }

    public Cell goal() {
        return layout.cell(goal);
    }

    /** Whether any robot may take the goal, and not only the target. */
    public boolean anyRobot() {
        return anyRobot;
    }

    /** The number of the robot that must reach the goal. It is 0 if any robot may. */
    public int target() {
        return target;
    }

    /**
     * Whether a robot takes the goal only after it has moved both along a row and along a column. No robot may then
     * slide straight back, until another has moved.
     */
    public boolean mustTurn() {
        return mustTurn;
    }

    /** The obstacles in reading order. */
    public List<Cell> obstacles() {
        return IntStream.range(0, layout.cells())
                .filter(layout::isObstacle)
                .mapToObj(layout::cell)
                .toList();
    }

    public boolean isObstacle(Cell cell) {
        return layout.contains(cell) && layout.isObstacle(layout.number(cell));
    }

    /** Whether a wall stands between a cell and its neighbour. The edge of the board is no wall. */
    public boolean hasWall(Cell cell, Side side) {
        return layout.contains(cell) && layout.hasWall(layout.number(cell), side);
    }

    /** Whether a robot that may take the goal stands on it, and has turned if it must. */
    public boolean isSolved() {
        int robot = robotAt(goal());
        return robot >= 0 && mayTakeGoal(robot) && TurnState.owedBy(robot, turn) == TurnState.NONE;
    }

    /** The number of the robot on a cell, or -1. */
    public int robotAt(Cell cell) {
        for (int robot = 0; robot < robots.length && layout.contains(cell); robot++) {
            if (robots[robot] == layout.number(cell)) {
                return robot;
            }
        }
        return -1;
    }

    /**
     * The position after a robot slides until a wall, an obstacle, the edge or another robot stops it. A slide
     * that goes nowhere, or that {@link #mustTurn()} forbids, gives this position.
     *
     * @throws IllegalArgumentException if there is no such robot
     */
    public Position play(Move move) {
        if (move.robot() < 0 || move.robot() >= robots.length) {
            throw new IllegalArgumentException("the move " + move + " needs a robot from 0 to " + (robots.length - 1));
        }
        int from = robots[move.robot()];
        Cell at = layout.cell(from);
        while (!hasWall(at, move.direction()) && isFree(move.direction().of(at))) {
            at = move.direction().of(at);
        }
        int to = layout.number(at);
        int side = move.direction().ordinal();
        if (to == from || TurnState.barred(turn) == TurnState.barring(from, side)) {
            return this;
        }
        int[] moved = robots.clone();
        moved[move.robot()] = to;
        int barred = mustTurn ? TurnState.barring(to, Slider.opposite(side)) : TurnState.NONE;
        return new Position(this, moved, TurnState.owedAfter(turn, move.robot(), side) | barred);
    }

    /**
     * Plays a path: gives this position, then the one after each move. Play ends once a position is solved, so any
     * later moves are left out.
     *
     * @throws IllegalArgumentException if a move that is played names no robot of this position
     */
    public List<Position> play(List<Move> path) {
        List<Position> stops = new ArrayList<>(List.of(this));
        Position at = this;
        for (int i = 0; i < path.size() && !at.isSolved(); i++) {
            at = at.play(path.get(i));
            stops.add(at);
        }
        return stops;
    }

    /**
     * The same walls, obstacles and rules with other robots, which have not moved yet, and another goal.
     *
     * @throws InvalidPositionException if they don't fit
     */
    public Position with(List<Cell> newRobots, Cell newGoal) {
        return new Position(layout, newRobots, newGoal, anyRobot, target, mustTurn);
    }

    /** The same position, with or without the rule that the robot must turn. Its robots have not moved yet. */
    public Position withMustTurn(boolean must) {
        return new Position(layout, robots(), goal(), anyRobot, target, must);
    }

    /**
     * A name shared by this position's rotations and reflections, however its robots are numbered: 32 hex digits.
     */
    public String canonicalId() {
        byte[] pieces = new byte[layout.cells()];
        for (int robot : robots) {
            pieces[robot] = Fingerprint.ROBOT;
        }
        pieces[robots[target]] = anyRobot ? Fingerprint.ROBOT : Fingerprint.TARGET;
        pieces[goal] |= mustTurn ? Fingerprint.GOAL_AFTER_TURN : Fingerprint.GOAL;
        return Fingerprint.of(layout, pieces);
    }

    /** Like {@link #canonicalId()}, but of the walls and obstacles alone. */
    public String layoutId() {
        return Fingerprint.of(layout, new byte[layout.cells()]);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position position
                && Arrays.equals(robots, position.robots)
                && goal == position.goal
                && anyRobot == position.anyRobot
                && target == position.target
                && mustTurn == position.mustTurn
                && turn == position.turn
                && layout.equals(position.layout);
    }

    @Override
    public int hashCode() {
        return Objects.hash(layout, Arrays.hashCode(robots), goal, anyRobot, target, mustTurn, turn);
    }

    /** The position as compact JSON. Each wall stands once, as the {@code D} or {@code R} side of a cell. */
    @Override
    public String toString() {
        return PositionJson.of(this);
    }

    boolean mayTakeGoal(int robot) {
        return anyRobot || robot == target;
    }

    private boolean isFree(Cell cell) {
        return layout.contains(cell) && !isObstacle(cell) && robotAt(cell) < 0;
    }

    private static int checkSide(String field, int length) {
        if (length < 1 || length > MAX_SIDE) {
            String message = field + " is " + length + "; expected 1 to " + MAX_SIDE;
            throw length < 1 ? badPosition(message) : new InvalidPositionException(Reason.TOO_LARGE, message);
        }
        return length;
    }

    private static int[] checkRobots(List<Cell> robots, Layout layout) {
        int most = maxRobots(layout.height, layout.width);
        if (robots.isEmpty() || robots.size() > most) {
            String message = "robots: there are " + robots.size() + "; expected 1 to " + most + " on a board of "
                    + layout.height + "x" + layout.width;
            throw robots.isEmpty() ? badPosition(message) : new InvalidPositionException(Reason.TOO_LARGE, message);
        }
        int[] cells = new int[robots.size()];
        for (int robot = 0; robot < cells.length; robot++) {
            Cell cell = robots.get(robot);
            cells[robot] = checkFree("robots", cell, layout);
            if (robots.indexOf(cell) < robot) {
                throw badPosition("robots: " + PositionJson.of(cell) + " holds both robot " + robots.indexOf(cell)
                        + " and robot " + robot);
            }
        }
        return cells;
    }

    private static int checkTarget(int target, int robots) {
        if (target < 0 || target >= robots) {
            throw badPosition("target is " + target + "; expected a robot from 0 to " + (robots - 1));
        }
        return target;
    }

    private static int checkFree(String field, Cell cell, Layout layout) {
        if (!layout.contains(cell)) {
            throw offBoard(field, PositionJson.of(cell), layout);
        }
        if (layout.isObstacle(layout.number(cell))) {
            throw badPosition(field + ": " + PositionJson.of(cell) + " is on an obstacle");
        }
        return layout.number(cell);
    }

    private static InvalidPositionException offBoard(String field, String value, Layout layout) {
        return badPosition(field + ": " + value + " is off the board; expected a row from 0 to " + (layout.height - 1)
                + " and a column from 0 to " + (layout.width - 1));
    }

    /** Collects the parts of a position. Each method throws {@link InvalidPositionException} if a part doesn't fit. */
    public static final class Builder {
        private final byte[] flags;
        private final Layout draft;
        private boolean anyRobot;
        private OptionalInt target = OptionalInt.empty();
        private boolean mustTurn;

        private Builder(int height, int width) {
            this.flags = new byte[height * width];
            this.draft = new Layout(height, width, flags);
        }

        /** Puts a wall on one side of a cell. One on the edge of the board changes nothing. */
        public Builder wall(Cell cell, Side side) {
            if (!draft.contains(cell)) {
                throw offBoard("walls", PositionJson.of(cell, side), draft);
            }
            if (draft.contains(side.of(cell))) {
                flags[draft.number(cell)] |= (byte) side.bit();
                flags[draft.number(side.of(cell))] |= (byte) side.opposite().bit();
            }
            return this;
        }

        public Builder obstacle(Cell cell) {
            if (!draft.contains(cell)) {
                throw offBoard("obstacles", PositionJson.of(cell), draft);
            }
            flags[draft.number(cell)] |= Layout.OBSTACLE;
            return this;
        }

        /** Whether any robot may take the goal. By default only the target may. */
        public Builder anyRobot(boolean any) {
            anyRobot = any;
            return this;
        }

        /** The robot that must reach the goal; 0 by default. A position where any robot may has no target. */
        public Builder target(int robot) {
            target = OptionalInt.of(robot);
            return this;
        }

        /** Whether the robot must turn, as {@link Position#mustTurn()} describes. */
        public Builder mustTurn(boolean must) {
            mustTurn = must;
            return this;
        }

        /** Places the robots, in the order of their numbers, and the goal. The builder can be used again. */
        public Position build(List<Cell> robots, Cell goal) {
            if (anyRobot && target.isPresent()) {
                throw badPosition("target is " + target.getAsInt() + ", but any_robot is true; give one of the two");
            }
            Layout layout = new Layout(draft.height, draft.width, flags.clone());
            return new Position(layout, robots, goal, anyRobot, target.orElse(0), mustTurn);
        }
    }
}
