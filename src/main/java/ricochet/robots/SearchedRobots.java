package ricochet.robots;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import ricochet.robots.SearchMemory.LayoutTables;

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

    /** The {@link TurnState} at the start. Of the moves that are owed, it has only the avoidable ones. */
    final int turn;

    SearchedRobots(Position position, LayoutTables tables) {
        List<Integer> order = new ArrayList<>();
        List<Integer> walledOff = new ArrayList<>();
        int fixedCount = 0;
        int start = TurnState.barred(position.turn);
        for (int robot = 0; robot < position.robots.length; robot++) {
            int cell = position.robots[robot];
            if (!tables.region.test(cell)) {
                walledOff.add(robot);
                continue;
            }
            int moves = TurnState.avoidable(TurnState.owedBy(robot, position.turn), cell, position.goal, tables.tracks);
            boolean isTarget = !position.anyRobot() && robot == position.target();
            if (isTarget || moves != TurnState.NONE) {
                start |= TurnState.owing(fixedCount, moves);
                order.add(fixedCount++, robot);
            } else {
                order.add(robot);
            }
        }
        fixed = fixedCount;
        seekers = position.anyRobot() ? order.size() : fixedCount;
        turn = start;
        // A robot that is walled off from the goal helps only in that its move lets another robot slide back.
        if (turn != TurnState.NONE) {
            order.addAll(walledOff);
        }
        numbers = List.copyOf(order);
        cells = new int[order.size()];
        Arrays.setAll(cells, robot -> position.robots[numbers.get(robot)]);
    }
}
