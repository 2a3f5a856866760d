package ricochet.generate;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import ricochet.core.Board;
import ricochet.core.Cell;
import ricochet.core.GoalRule;
import ricochet.core.Reason;
import ricochet.core.Solver;

class BoardMakerTest {
    @ParameterizedTest
    @EnumSource(GoalRule.class)
    void theSearchsPricesAreTheSolversMoves(GoalRule rule) {
        Solver solver = new Solver(rule);
        for (int moves = 1; moves <= 14; moves++) {
            for (Board board : make(request("3-9x6-9", moves, null, rule), 0, 40)) {
                assertThat(solver.solve(board).moves()).isEqualTo(moves);
            }
        }
    }

    @Test
    void findsTheLongestPublishedSolutionForSixBySeven() {
        Board board = make(request("6x7", 20, null, GoalRule.PASS), 0, 1).get(0);

        assertThat(new Solver(GoalRule.PASS).solve(board).moves()).isEqualTo(20);
    }

    @Test
    void hardBoardsDoNotGiveThemselvesAway() {
        List<Board> easy = make(request("16x16", 5, null, GoalRule.STOP), 0, 800);
        List<Board> hard = make(request("16x16", 30, null, GoalRule.STOP), 0, 800);

        assertThat(mean(hard, Board::obstacles)).isCloseTo(mean(easy, Board::obstacles), within(2.5));
        assertThat(mean(hard, board -> isOnEdge(board.robot()))).isCloseTo(60 / 256.0, within(0.05));
        assertThat(mean(hard, board -> isOnEdge(board.goal())))
                .isCloseTo(mean(easy, board -> isOnEdge(board.goal())), within(0.1));
        assertThat(hard.stream()
                        .collect(groupingBy(
                                board -> new Solver().solve(board).path().charAt(0), counting()))
                        .values())
                .hasSize(4)
                .allMatch(count -> count > 150 && count < 250);
    }

    @ParameterizedTest
    @CsvSource({"STOP, NO_BACKSTOP", "STOP, WALLED_OFF", "STOP, SLIDES_PAST", "STOP, OUT_OF_REACH", "PASS, OUT_OF_REACH"
    })
    void unreachableBoardsHaveTheirReasonAndLookLikeTheOthers(GoalRule rule, Reason reason) {
        Request request = request("8-14x8-14", 10, reason, rule);
        List<Board> solvable = make(request, 0, 600);
        List<Board> unreachable = make(request, 1, 600);

        assertThat(unreachable)
                .map(board -> new Solver(rule).solve(board).reason())
                .containsOnly(reason);
        ToDoubleFunction<Board> cells = board -> board.height() * board.width();
        ToDoubleFunction<Board> density = board -> board.obstacles() / cells.applyAsDouble(board);
        assertThat(mean(unreachable, cells)).isCloseTo(mean(solvable, cells), within(6.0));
        assertThat(mean(unreachable, density)).isCloseTo(mean(solvable, density), within(0.015));
    }

    private static Request request(String size, int moves, Reason reason, GoalRule rule) {
        BigDecimal share = reason == null ? null : new BigDecimal("0.5");
        List<Reason> reasons = reason == null ? List.of() : List.of(reason);
        return new Request(
                2, Size.parse(size), null, 0, new Range(moves, moves), List.of(), false, false, share, reasons, rule);
    }

    private static List<Board> make(Request request, int quota, int count) {
        BoardMaker maker = new BoardMaker(request);
        return IntStream.range(0, count)
                .mapToObj(i -> maker.make(request.quotas().get(quota), i).board())
                .toList();
    }

    private static double mean(List<Board> boards, ToDoubleFunction<Board> figure) {
        return boards.stream().mapToDouble(figure).average().orElseThrow();
    }

    private static int isOnEdge(Cell cell) {
        return cell.row() % 15 == 0 || cell.column() % 15 == 0 ? 1 : 0;
    }
}
