package ricochet.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import ricochet.core.StopLabels.Stop;
import ricochet.testing.Boards;

class StopLabelsTest {
    @Test
    void aStopHasEveryFirstMoveOfItsShortestWays() {
        assertThat(StopLabels.of(new Solver(), Board.of("R..", "...", "..G")))
                .containsExactly(
                        new Stop(0, 0, 0, 2, "DR"),
                        new Stop(0, 2, 1, 1, "D"),
                        new Stop(2, 0, 1, 1, "R"),
                        new Stop(2, 2, 2, 0, ""));
    }

    @ParameterizedTest
    @EnumSource
    void theLabelsAreThoseOfAPlainSearchFromEachStop(GoalRule rule) {
        SplittableRandom random = new SplittableRandom(20);
        Solver solver = new Solver(rule);
        for (int i = 0; i < 3000; i++) {
            Board board = Board.of(
                    Boards.random(random, random.nextInt(1, 10), random.nextInt(2, 10), random.nextDouble(0.35)));

            assertThat(StopLabels.of(solver, board)).as(board.toString()).isEqualTo(plainLabels(solver, board));
        }
    }

    private static List<Stop> plainLabels(Solver solver, Board board) {
        Map<Cell, Integer> fromStart = distances(solver, board, board.robot());
        return fromStart.keySet().stream()
                .sorted(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column))
                .map(cell -> {
                    int toGoal = toGoal(solver, board, cell);
                    String best = "";
                    for (char move : "DLRU".toCharArray()) {
                        boolean isBest =
                                toGoal > 0 && toGoal(solver, board, solver.slide(board, cell, move)) == toGoal - 1;
                        best += isBest ? move : "";
                    }
                    return new Stop(cell.row(), cell.column(), fromStart.get(cell), toGoal, best);
                })
                .toList();
    }

    private static int toGoal(Solver solver, Board board, Cell from) {
        return distances(solver, board, from).getOrDefault(board.goal(), -1);
    }

    private static Map<Cell, Integer> distances(Solver solver, Board board, Cell from) {
        Map<Cell, Integer> distances = new HashMap<>(Map.of(from, 0));
        for (Deque<Cell> queue = new ArrayDeque<>(List.of(from)); !queue.isEmpty(); ) {
            Cell at = queue.remove();
            for (char move : (at.equals(board.goal()) ? "" : "DLRU").toCharArray()) {
                Cell next = solver.slide(board, at, move);
                if (distances.putIfAbsent(next, distances.get(at) + 1) == null) {
                    queue.add(next);
                }
            }
        }
        return distances;
    }
}
