package ricochet.job.census;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import ricochet.core.Board;
import ricochet.core.GoalRule;
import ricochet.core.Solution;
import ricochet.core.Solver;
import ricochet.game.generate.Range;
import ricochet.result.CensusRow;

/** The counting of a census, without Spark. */
class CountingTest {
    /** Gives the ordinary solver one board at a time. */
    private static final class BoardByBoard {
        private final Counts counts = new Counts();
        private final Map<Integer, List<Board>> byMoves = new HashMap<>();

        void solve(Grid grid, GoalRule rule, long layout) {
            Solver solver = new Solver(rule);
            for (Board board : grid.boards(layout)) {
                Solution solution = solver.solve(board);
                if (solution.reason() == null) {
                    counts.addSolved(solution.moves(), 1);
                    byMoves.computeIfAbsent(solution.moves(), moves -> new ArrayList<>())
                            .add(board);
                } else {
                    counts.addUnreachable(solution.reason(), 1);
                }
            }
        }

        Set<String> hardestIds() {
            return new HashSet<>(byMoves.get(mostMoves(counts)).stream()
                    .map(Board::canonicalId)
                    .toList());
        }
    }

    static Stream<Arguments> smallGrids() {
        return Stream.of("1x2", "1x7", "7x1", "2x2", "2x5", "3x3", "3x4", "4x3")
                .flatMap(size -> Stream.of(GoalRule.values()).map(rule -> Arguments.of(size, rule)));
    }

    @ParameterizedTest
    @MethodSource("smallGrids")
    void agreesWithTheSolverOnEveryBoardAndFindsAllTheHardest(String size, GoalRule rule) {
        Census census = census(size, rule, Integer.MAX_VALUE);
        for (int obstacles : census.obstacleCounts()) {
            BoardByBoard expected = new BoardByBoard();
            for (long layout = 0; layout < 1L << census.grid().cells(); layout++) {
                if (Long.bitCount(layout) == obstacles) {
                    expected.solve(census.grid(), rule, layout);
                }
            }

            Subtotal found = census.count(obstacles, 0, 1);

            assertThat(found.counts().rows(0)).isEqualTo(expected.counts.rows(0));
            assertThat(hardest(census, found))
                    .extracting(Board::canonicalId)
                    .containsExactlyInAnyOrderElementsOf(expected.hardestIds());
        }
    }

    @ParameterizedTest
    @EnumSource(GoalRule.class)
    void agreesWithTheSolverOnRandomLayoutsOfGridsThatFillALong(GoalRule rule) {
        SplittableRandom random = new SplittableRandom(1);
        for (String size : List.of("8x8", "1x64", "64x1", "2x32", "32x2", "4x16", "7x9", "6x6")) {
            Grid grid = Grid.parse(size);
            LayoutSolver solver = new LayoutSolver(grid, rule);
            for (int i = 0; i < 20; i++) {
                long layout = random.nextLong() & random.nextLong() & (i % 2 == 0 ? -1 : random.nextLong());
                BoardByBoard expected = new BoardByBoard();
                expected.solve(grid, rule, layout);
                Counts found = new Counts();

                assertThat(solver.solve(layout, 1, found)).isEqualTo(mostMoves(expected.counts));
                assertThat(found.rows(0)).as("%s %x", size, layout).isEqualTo(expected.counts.rows(0));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"4x4, 0, 14", "4x5, 3, 5", "5x5, 4, 4", "8x8, 0, 2", "8x8, 61, 62", "1x64, 0, 2", "32x2, 61, 62"})
    void agreesWithThePlainCensusOnLargerGrids(String size, int fewest, int most) {
        for (GoalRule rule : GoalRule.values()) {
            Census census = census(size, rule, 0);
            for (int obstacles = fewest; obstacles <= most; obstacles++) {
                Subtotal found = census.count(obstacles, 0, 1);

                census.requireComplete(found);
                assertThat(found.counts().rows(0))
                        .isEqualTo(PlainCensus.count(census, obstacles, 0, 1).rows(0));
            }
        }
    }

    /** The maxima are those that twanvl/ice-sliding-puzzle publishes. */
    @ParameterizedTest
    @CsvSource({"3, 11", "4, 13", "5, 16"})
    void findsThePublishedMostMoves(int obstacles, int moves) {
        Counts counts = census("6x7", GoalRule.PASS, 0).count(obstacles, 0, 1).counts();

        assertThat(mostMoves(counts)).isEqualTo(moves);
    }

    @Test
    void findsTheSameHoweverTheLayoutsAreSharedOutAndAddedUp() {
        Census census = census("4x5", GoalRule.STOP, 3);
        Subtotal whole = census.count(12, 0, 1);
        for (int tasks : new int[] {2, 7, 200}) {
            Subtotal sum = IntStream.range(0, tasks)
                    .mapToObj(task -> census.count(12, tasks - 1 - task, tasks))
                    .reduce(Subtotal::add)
                    .orElseThrow();

            assertThat(sum.counts().rows(0)).isEqualTo(whole.counts().rows(0));
            assertThat(hardest(census, sum)).hasSize(3).isEqualTo(hardest(census, whole));
        }
    }

    @Test
    void everyTaskSolvesAboutAsManyLayouts() {
        Symmetries symmetries = new Symmetries(Grid.parse("6x6"));
        long[] solved = new long[8];
        for (int i = 0; i < solved.length; i++) {
            int task = i;
            new Layouts(36, 7)
                    .forEach(task, solved.length, layout -> solved[task] += Math.min(1, symmetries.weight(layout)));
        }

        LongSummaryStatistics range = Arrays.stream(solved).summaryStatistics();
        assertThat((double) range.getMax() / range.getMin()).isBetween(1.0, 1.1);
    }

    @ParameterizedTest
    @CsvSource({"2x2, 64, 1", "5x5, 2, 2", "5x5, 64, 64", "5x6, 2, 64", "6x6, 1000, 5000", "7x7, 2, 10002"})
    void theTasksSuitTheCoresAndDoNotGrowWithoutEnd(String size, int cores, int tasks) {
        assertThat(census(size, GoalRule.STOP, 0).tasks(cores)).isEqualTo(tasks);
    }

    @Test
    void failsIfATaskIsMissingOrCountedTwice() {
        Census census = census("4x4", GoalRule.STOP, 0);
        Subtotal missing = census.count(5, 0, 2);
        Subtotal twice = census.count(5, 0, 1).add(census.count(5, 1, 2));

        for (Subtotal wrong : List.of(missing, twice)) {
            assertThatThrownBy(() -> census.requireComplete(wrong))
                    .hasMessageEndingWith("of 4x4 with 5 obstacles, but there are 480,480");
        }
    }

    @Test
    void failsIfTheSolverDisagreesAboutAHardestLayout() {
        HardestLayouts wrong = new HardestLayouts(1);
        wrong.offer(0, 3);

        assertThatThrownBy(() -> wrong.boards(Grid.parse("3x3"), GoalRule.STOP))
                .hasMessageContaining("at most 3 moves")
                .hasMessageEndingWith("the solver finds 2");
    }

    private static Census census(String size, GoalRule rule, int hardest) {
        Grid grid = Grid.parse(size);
        return new Census(grid, new Range(0, grid.mostObstacles()), rule, hardest);
    }

    private static int mostMoves(Counts counts) {
        return counts.rows(0).stream().mapToInt(CensusRow::moves).reduce(0, Math::max);
    }

    private static List<Board> hardest(Census census, Subtotal found) {
        return found.hardest().boards(census.grid(), census.rule());
    }
}
