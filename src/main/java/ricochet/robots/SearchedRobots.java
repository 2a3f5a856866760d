package ricochet.robots;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The robots that take part in a search, in the order that the search numbers them. */
final class SearchedRobots {
    /** Each robot's number in the position. */
    final List<Integer> numbers;

    /** Each robot's starting cell. */
    final int[] cells;

    /** The first {@code fixed} robots can't be swapped for another. The rest are interchangeable. */
    final int fixed;

    /** The first {@code seekers} robots may take the goal. */
    final int seekers;

    /** The avoidable moves that the robots owe at the start, as a mask of {@link OwedMoves}. */
    final int owed;

    SearchedRobots(Position position, LayoutTables tables) {
        List<Integer> order = new ArrayList<>();
        int fixedCount = 0;
        int mask = OwedMoves.NONE;
        for (int robot = 0; robot < position.robots.length; robot++) {
            int cell = position.robots[robot];
            // A robot that is walled off from the goal can't help, and would only multiply the states.
            if (!tables.region.test(cell)) {
                continue;
            }
            int moves = OwedMoves.avoidable(OwedMoves.by(robot, position.owed), cell, position.goal, tables.tracks);
            boolean isTarget = !position.anyRobot() && robot == position.target();
            if (isTarget || moves != OwedMoves.NONE) {
                mask |= OwedMoves.mask(fixedCount, moves);
                order.add(fixedCount++, robot);
            } else {
                order.add(robot);
            }
        }
        numbers = List.copyOf(order);
        cells = new int[order.size()];
        Arrays.setAll(cells, robot -> position.robots[numbers.get(robot)]);
        fixed = fixedCount;
        seekers = position.anyRobot() ? order.size() : fixedCount;
        owed = mask;
    }
}
