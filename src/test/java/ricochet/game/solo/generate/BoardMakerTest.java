package ricochet.game.solo.generate;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import ricochet.bench.Probe;
import ricochet.core.Board;
import ricochet.core.Cell;
import ricochet.core.GoalRule;
import ricochet.core.Metrics;
import ricochet.core.Reason;
import ricochet.core.Solver;
import ricochet.core.Tier;
import ricochet.game.generate.Mix;
import ricochet.game.generate.Range;
import ricochet.game.generate.Recipe.Maker;
import ricochet.game.generate.Request;
import ricochet.game.generate.Size;

class BoardMakerTest {
    @ParameterizedTest
    @EnumSource(GoalRule.class)
    void theSearchCountsMovesAsTheSolverDoes(GoalRule rule) {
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

    @ParameterizedTest
    @EnumSource(GoalRule.class)
    void aProbeFindsMovedGoalsButNotOurUnreachableBoards(GoalRule rule) {
        BoardRecipe recipe = new BoardRecipe(Size.parse("8-12x8-12"), null, rule, false, false, false, List.of());
        Request request = new Request(recipe, 2, 0, new Mix(null, List.of(), new BigDecimal("0.5")));
        List<Board> boards = new ArrayList<>(make(request, 0, 1500));
        boards.addAll(make(request, 1, 1500));
        Probe probe = new Probe(boards, rule);

        assertThat(probe.withGoalsMoved().unreachableAuc()).isGreaterThan(0.75);
        assertThat(probe.unreachableAuc()).isLessThan(0.57);
    }

    @ParameterizedTest
    @CsvSource({"4x4, 1", "1x5, 1", "16x16, 2", "3x4, 3"})
    void requestsWithNoRoomForTwinsStillGetUnreachableBoards(String size, int moves) {
        assertThat(make(request(size, moves, Reason.SLIDES_PAST, GoalRule.STOP), 1, 20))
                .map(board -> new Solver().solve(board).reason())
                .containsOnly(Reason.SLIDES_PAST);
    }

    @ParameterizedTest
    @CsvSource({"STOP, 9, , false", "PASS, 12, , false", "STOP, 7, , true", "STOP, , HARD, false", "PASS, , , true"})
    void aMinimalBoardNeedsEveryObstacle(GoalRule rule, Integer moves, Tier tier, boolean filters) {
        BoardRecipe recipe = new BoardRecipe(Size.parse("7-10x9"), null, rule, filters, filters, true, List.of());
        Request request = new Request(
                recipe,
                1,
                0,
                new Mix(
                        moves == null ? null : new Range(moves, moves),
                        tier == null ? List.of() : List.of(tier),
                        null));
        Solver solver = new Solver(rule);
        int removed = 0;
        for (Board board : make(request, 0, 60)) {
            int wanted = moves == null ? solver.solve(board).moves() : moves;
            Predicate<Metrics> serves = metrics -> wanted > 0
                    && metrics.solution().moves() == wanted
                    && (tier == null || metrics.tier() == tier)
                    && (!filters || (metrics.optimalSolutions() == 1 && metrics.deadEnds() == 0));

            assertThat(solver.measure(board)).matches(serves);
            String text = board.toString();
            for (int at = text.indexOf('D'); at >= 0; at = text.indexOf('D', at + 1), removed++) {
                Board fewer = Board.parse(text.substring(0, at) + '.' + text.substring(at + 1));
                assertThat(solver.measure(fewer)).matches(serves.negate());
            }
        }
        assertThat(removed).isGreaterThan(60);
    }

    /** Every board of these sizes is tried. The bound is met on some, so one less would be wrong. */
    @ParameterizedTest
    @CsvSource({"1, 6, 1", "2, 2, 2", "2, 3, 4", "2, 5, 6", "3, 3, 5", "3, 4, 7"})
    void noBoardTakesMoreMovesThanTheBound(int height, int width, int longest) {
        int most = 0;
        for (GoalRule rule : GoalRule.values()) {
            Solver solver = new Solver(rule);
            int cells = height * width;
            for (int board = 0; board < (cells * cells) << cells; board++) {
                int robot = (board >> cells) / cells;
                int goal = (board >> cells) % cells;
                if (robot != goal && (board & (1 << robot | 1 << goal)) == 0) {
                    byte[] text = new byte[height * (width + 1)];
                    Arrays.fill(text, (byte) '\n');
                    for (int cell = 0; cell < cells; cell++) {
                        text[cell + cell / width] =
                                (byte) (cell == robot ? 'R' : cell == goal ? 'G' : ".D".charAt(board >> cell & 1));
                    }
                    most = Math.max(
                            most,
                            solver.solve(Board.ofExact(text, height, width).orElseThrow())
                                    .moves());
                }
            }
        }
        assertThat(most).isEqualTo(longest).isLessThanOrEqualTo(BoardRecipe.mostMoves(height, width));
    }

    private static Request request(String size, int moves, Reason reason, GoalRule rule) {
        List<Reason> reasons = reason == null ? List.of() : List.of(reason);
        BoardRecipe recipe = new BoardRecipe(Size.parse(size), null, rule, false, false, false, reasons);
        return new Request(
                recipe,
                2,
                0,
                new Mix(new Range(moves, moves), List.of(), reason == null ? null : new BigDecimal("0.5")));
    }

    private static List<Board> make(Request request, int quota, int count) {
        Maker maker = request.recipe().maker(request, () -> {});
        return IntStream.range(0, count)
                .mapToObj(i -> maker.make(request.quotas().get(quota), i).board())
                .map(text -> Board.parse(StandardCharsets.US_ASCII.decode(text).toString()))
                .toList();
    }

    private static double mean(List<Board> boards, ToDoubleFunction<Board> figure) {
        return boards.stream().mapToDouble(figure).average().orElseThrow();
    }

    private static int isOnEdge(Cell cell) {
        return cell.row() % 15 == 0 || cell.column() % 15 == 0 ? 1 : 0;
    }
}
