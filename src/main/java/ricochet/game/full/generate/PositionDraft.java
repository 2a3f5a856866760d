package ricochet.game.full.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import ricochet.core.Cell;
import ricochet.game.generate.SeededRandom;
import ricochet.robots.Move;
import ricochet.robots.Position;
import ricochet.robots.Side;

/**
 * A position of the full game, held as the parts that the generator edits.
 *
 * @param goal the corner that holds the goal
 * @param barriers all the other barriers
 */
record PositionDraft(int height, int width, boolean mustTurn, Barrier goal, List<Barrier> barriers, List<Cell> robots) {
    /** As in the boxed game, 16×16 gets 17 corners and two stubs on each edge. */
    private static final int CELLS_PER_CORNER = 15;

    private static final int EDGE_PER_STUB = 8;
    private static final int PLACES_TRIED = 30;

    static PositionDraft random(int height, int width, int robotCount, boolean mustTurn, SeededRandom random) {
        List<Barrier> barriers = new ArrayList<>(List.of(Barrier.corner(height, width, random)));
        for (Side edge : Side.values()) {
            int length = edge == Side.UP || edge == Side.DOWN ? width : height;
            for (int i = 0; i < (length + EDGE_PER_STUB / 4) / EDGE_PER_STUB; i++) {
                addIfRoom(barriers, () -> Barrier.stub(height, width, edge, random));
            }
        }
        for (int i = 1; i < height * width / CELLS_PER_CORNER; i++) {
            addIfRoom(barriers, () -> Barrier.corner(height, width, random));
        }
        PositionDraft draft =
                new PositionDraft(height, width, mustTurn, barriers.remove(0), barriers, new ArrayList<>());
        while (draft.robots.size() < robotCount) {
            draft.robots.add(draft.freeCell(random));
        }
        return draft;
    }

    /** Adds a barrier that is apart from the others, if there is room. */
    private static boolean addIfRoom(List<Barrier> barriers, Supplier<Barrier> draw) {
        for (int i = 0; i < PLACES_TRIED; i++) {
            Barrier barrier = draw.get();
            if (barriers.stream().allMatch(barrier::isApartFrom)) {
                return barriers.add(barrier);
            }
        }
        return false;
    }

    /** This draft with one robot or one corner somewhere else. */
    PositionDraft edited(SeededRandom random) {
        if (!barriers.isEmpty() && random.below(2) == 0) {
            List<Barrier> all = new ArrayList<>(barriers);
            Barrier moved = all.remove(random.below(all.size()));
            all.add(0, goal);
            if (moved.isCorner() && addIfRoom(all, () -> Barrier.corner(height, width, random))) {
                return with(all.subList(1, all.size()));
            }
        }
        int robot = random.below(robots.size());
        if (robots.size() + 1 == height * width) {
            // The robots and the goal fill the board, so a robot can only trade places with robot 0.
            return withRobot(robot, robots.get(0)).withRobot(0, robots.get(robot));
        }
        return withRobot(robot, freeCell(random));
    }

    PositionDraft with(List<Barrier> others) {
        return new PositionDraft(height, width, mustTurn, goal, others, robots);
    }

    PositionDraft with(Barrier barrier) {
        return with(Stream.concat(barriers.stream(), Stream.of(barrier)).toList());
    }

    PositionDraft without(Barrier barrier) {
        return with(barriers.stream().filter(other -> !other.equals(barrier)).toList());
    }

    PositionDraft withRobot(int robot, Cell cell) {
        List<Cell> moved = new ArrayList<>(robots);
        moved.set(robot, cell);
        return new PositionDraft(height, width, mustTurn, goal, barriers, moved);
    }

    PositionDraft withNewRobot(Cell cell) {
        List<Cell> more = Stream.concat(robots.stream(), Stream.of(cell)).toList();
        return new PositionDraft(height, width, mustTurn, goal, barriers, more);
    }

    PositionDraft withoutRobot(int robot) {
        List<Cell> fewer = new ArrayList<>(robots);
        fewer.remove(robot);
        return new PositionDraft(height, width, mustTurn, goal, barriers, fewer);
    }

    PositionDraft withoutGoalWalls() {
        return new PositionDraft(height, width, mustTurn, new Barrier(goal.cell(), List.of()), barriers, robots);
    }

    /** Whether a cell has neither a robot nor the goal. */
    boolean isFree(Cell cell) {
        return !cell.equals(goal.cell()) && !robots.contains(cell);
    }

    boolean hasRoomFor(Barrier barrier) {
        return barrier.isApartFrom(goal) && barriers.stream().allMatch(barrier::isApartFrom);
    }

    /** Whether the goal is reached by a path, or by its first few moves. */
    boolean isSolvedBy(List<Move> path) {
        return path.stream().allMatch(move -> move.robot() < robots.size())
                && position().play(path).stream().anyMatch(Position::isSolved);
    }

    /** A random cell that has neither a robot nor the goal. There must be one. */
    private Cell freeCell(SeededRandom random) {
        Cell cell;
        do {
            cell = new Cell(random.below(height), random.below(width));
        } while (!isFree(cell));
        return cell;
    }

    Position position() {
        Position.Builder builder = Position.builder(height, width).mustTurn(mustTurn);
        goal.walls().forEach(side -> builder.wall(goal.cell(), side));
        barriers.forEach(barrier -> barrier.walls().forEach(side -> builder.wall(barrier.cell(), side)));
        return builder.build(robots, goal.cell());
    }
}
