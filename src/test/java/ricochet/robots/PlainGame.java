package ricochet.robots;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ricochet.core.Cell;

/** Random positions, and every state of one by breadth-first search over {@link Position#play(Move)}. */
final class PlainGame {
    /** Each state that can be reached, nearest first, with those that one move leads to. Play ends on the goal. */
    final Map<Position, List<Position>> next = new LinkedHashMap<>();

    private final Map<Position, Integer> toGo = new HashMap<>();

    PlainGame(Position start) {
        this(start, IntStream.range(0, start.robots().size()).toArray());
    }

    /** Only the robots with these numbers move. */
    PlainGame(Position start, int... movers) {
        Map<Position, List<Position>> previous = new HashMap<>();
        ArrayDeque<Position> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty()) {
            Position at = queue.remove();
            if (!next.containsKey(at)) {
                next.put(
                        at,
                        IntStream.range(0, at.isSolved() ? 0 : 4 * movers.length)
                                .mapToObj(move -> at.play(new Move(movers[move / 4], Side.values()[move % 4])))
                                .toList());
                next.get(at)
                        .forEach(after -> previous.computeIfAbsent(after, unused -> new ArrayList<>())
                                .add(at));
                queue.addAll(next.get(at));
            }
        }
        next.keySet().stream().filter(Position::isSolved).forEach(queue::add);
        queue.forEach(solved -> toGo.put(solved, 0));
        while (!queue.isEmpty()) {
            Position at = queue.remove();
            for (Position before : previous.getOrDefault(at, List.of())) {
                if (toGo.putIfAbsent(before, toGo.get(at) + 1) == null) {
                    queue.add(before);
                }
            }
        }
    }

    /** The fewest moves from a state, or -1. */
    int moves(Position state) {
        return toGo.getOrDefault(state, -1);
    }

    /** One whose states are few enough to list: the more robots, the smaller the board. */
    static Position small(SplittableRandom random) {
        int robots = random.nextInt(1, 5);
        int side = new int[] {12, 8, 5, 3}[robots - 1];
        return random(
                random,
                random.nextInt(2, side + 1),
                random.nextInt(side - 1, side + 2),
                robots,
                random.nextDouble(0.25));
    }

    /** A very small position whose goal is in the row or the column of a robot that may take it, or under that robot. */
    static Position withGoalInLine(SplittableRandom random) {
        int robots = random.nextInt(1, 4);
        int side = new int[] {7, 5, 3}[robots - 1];
        Position position = random(random, side, side + 1, robots, random.nextDouble(0.2));
        Cell seeker = position.robots().get(position.target());
        Cell goal = switch (random.nextInt(3)) {
            case 0 -> new Cell(seeker.row(), random.nextInt(position.width()));
            case 1 -> new Cell(random.nextInt(position.height()), seeker.column());
            default -> seeker;
        };
        return position.with(position.robots(), position.isObstacle(goal) ? seeker : goal);
    }

    /** {@code walls} is the share of the places for a wall that have one. Half the boards have obstacles too. */
    static Position random(SplittableRandom random, int height, int width, int robots, double walls) {
        List<Cell> cells = IntStream.range(0, height * width)
                .mapToObj(cell -> new Cell(cell / width, cell % width))
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(cells, new Random(random.nextLong()));
        Position.Builder builder = Position.builder(height, width);
        if (random.nextInt(4) == 0) {
            builder.anyRobot(true);
        } else {
            builder.target(random.nextInt(robots));
        }
        for (Cell cell : cells) {
            Stream.of(Side.DOWN, Side.RIGHT)
                    .filter(side -> random.nextDouble() < walls)
                    .forEach(side -> builder.wall(cell, side));
        }
        int free = cells.size() - (int) (random.nextInt(2) * walls * (cells.size() - robots) / 2);
        cells.subList(free, cells.size()).forEach(builder::obstacle);
        return builder.build(cells.subList(0, robots), cells.get(random.nextInt(free)));
    }
}
