package ricochet.robots;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import ricochet.core.Cell;

/** A breadth-first search under the rule that a robot must turn. It takes only the slides from {@link Position}. */
final class TurningSearch {
    /** The masks have a bit for each robot that may take the goal and has moved along a row, or along a column. */
    private record State(Position position, int alongRow, int alongColumn, Move last) {
        boolean isSolved() {
            return position.isSolved() && ((alongRow & alongColumn) >> position.robotAt(position.goal()) & 1) == 1;
        }

        List<State> next() {
            List<State> next = new ArrayList<>();
            List<Cell> robots = position.robots();
            for (int robot = 0; robot < robots.size(); robot++) {
                for (Side side : Side.values()) {
                    Move move = new Move(robot, side);
                    Position after = position.play(move);
                    if (after != position && !new Move(robot, side.opposite()).equals(last)) {
                        int bit = position.mayTakeGoal(robot) ? 1 << robot : 0;
                        next.add(
                                side == Side.LEFT || side == Side.RIGHT
                                        ? new State(after, alongRow | bit, alongColumn, move)
                                        : new State(after, alongRow, alongColumn | bit, move));
                    }
                }
            }
            return next;
        }
    }

    private TurningSearch() {}

    /** The fewest moves, or -1. */
    static int moves(Position position) {
        Set<State> seen = new HashSet<>();
        List<State> reached = List.of(new State(position.withMustTurn(false), 0, 0, null));
        for (int moves = 0; !reached.isEmpty(); moves++) {
            if (reached.stream().anyMatch(State::isSolved)) {
                return moves;
            }
            reached = reached.stream()
                    .flatMap(state -> state.next().stream())
                    .filter(seen::add)
                    .toList();
        }
        return -1;
    }
}
