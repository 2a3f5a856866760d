package ricochet.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.apache.commons.lang3.SerializationUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import ricochet.testing.Boards;

class SolverTest {
    @Test
    void solvesTheProblemsExamples() {
        assertThat(Ricochet.minMoves(Boards.SEVEN_MOVES)).isEqualTo(7);
        assertThat(Ricochet.minMoves(Boards.NO_BACKSTOP)).isEqualTo(-1);
        assertThat(new Solver(GoalRule.PASS).solve(Board.of(Boards.SEVEN_MOVES)).path())
                .isEqualTo("DL");
        assertThat(new Solver(GoalRule.PASS).solve(Board.of(Boards.NO_BACKSTOP)).moves())
                .isEqualTo(2);
    }

    @Test
    void measuresTheProblemsExample() {
        Metrics metrics = new Solver().measure(Board.of(Boards.SEVEN_MOVES));

        assertThat(metrics)
                .isEqualTo(new Metrics(
                        Solution.solved("DLDLURU"),
                        20,
                        0,
                        3,
                        12,
                        2,
                        7.197,
                        "7bb3d616b4b4ca0496e2009faaae5882",
                        GoalRule.STOP));
        assertThat(metrics.tier()).isEqualTo(Tier.MEDIUM);
    }

    @ParameterizedTest
    @CsvSource({"0, EASY", "5.999, EASY", "6, MEDIUM", "11.999, MEDIUM", "12, HARD", "23.999, HARD", "24, EXPERT"})
    void tiersStartAtTheirBounds(double bits, Tier tier) {
        assertThat(Tier.of(bits)).isEqualTo(tier);
    }

    /** One solver takes every board, so anything left over from one would show in the next. */
    @ParameterizedTest
    @EnumSource(GoalRule.class)
    void agreesWithThePlainSearchOnEveryBoardOfUpToTwelveCells(GoalRule rule) {
        Solver solver = new Solver(rule);
        for (int height = 1; height <= 9; height++) {
            for (int width = height == 1 ? 2 : 1; height * width <= (height == 3 || height == 4 ? 12 : 9); width++) {
                everyBoard(height, width, rows -> {
                    PlainPuzzle plain = new PlainPuzzle(rows, rule);
                    Board board = Board.of(rows);
                    assertEquals(plain.solution(), solver.solve(board), board::toString);
                    if (board.height() * board.width() <= 9) {
                        assertEquals(plain.metrics(), solver.measure(board), board::toString);
                    }
                });
            }
        }
    }

    @ParameterizedTest
    @EnumSource(GoalRule.class)
    void agreesOnRandomBoardsAroundTheWordSizes(GoalRule rule) {
        int[] sides = {1, 2, 7, 8, 9, 16, 23, 55, 56, 57, 62, 63, 64, 65, 111, 112, 113, 127, 128, 129, 200};
        double[] densities = {0, 0.005, 0.05, 0.15, 0.25, 0.35, 0.42, 0.6};
        SplittableRandom random = new SplittableRandom(1);
        Solver solver = new Solver(rule);
        Set<Reason> seen = new HashSet<>();
        for (int i = 0; i < 4000; i++) {
            int height = i % 2 == 0 ? random.nextInt(2, 21) : sides[random.nextInt(sides.length)];
            int width = i % 3 == 0 || height == 1 ? random.nextInt(2, 21) : sides[random.nextInt(sides.length)];
            String[] rows = Boards.random(random, height, width, densities[random.nextInt(densities.length)]);
            PlainPuzzle plain = new PlainPuzzle(rows, rule);
            Board board = Board.of(rows);

            assertEquals(plain.metrics(), solver.measure(board), board::toString);
            assertEquals(plain.stops(), solver.stops(board), board::toString);
            seen.add(plain.solution().reason());
        }
        assertThat(seen).containsNull().containsAll(EnumSet.of(Reason.WALLED_OFF, Reason.OUT_OF_REACH));
    }

    @ParameterizedTest
    @EnumSource(GoalRule.class)
    void agreesOnBoardsMadeToBeSlow(GoalRule rule) {
        for (String[] rows : List.of(Boards.staircase(700), Boards.spiral(201), Boards.corridors(130))) {
            assertEquals(new PlainPuzzle(rows, rule).metrics(), new Solver(rule).measure(Board.of(rows)));
        }
        assertThat(new Solver().solve(Board.of(Boards.spiral(201))).moves()).isEqualTo(201);
        assertThat(new Solver().stops(Board.of(Boards.corridors(130)))).hasSizeGreaterThan(130 * 130 / 10);
    }

    @Test
    void solvesTheLargestBoardWhoseChanceIsFarBelowTheSmallestDouble() {
        Metrics metrics = new Solver().measure(Board.of(Boards.staircase(Board.MAX_SIDE)));

        assertThat(metrics.solution().path()).isEqualTo("RD".repeat(4095));
        assertThat(metrics.guessBits()).isEqualTo(8189);
    }

    @Test
    void capsTheNumberOfSolutions() {
        // A chain of rings, each with two ways round it.
        String[] ring = {"...DD", ".D.DD", "...DD", "DD..."};
        int rings = 60;
        char[][] cells = new char[2 * rings + 2][];
        Arrays.setAll(cells, row -> "D".repeat(4 * rings + 1).toCharArray());
        for (int i = 0; i < rings * 20; i++) {
            if (ring[i % 20 / 5].charAt(i % 5) == '.') {
                cells[i / 20 * 2 + i % 20 / 5][i / 20 * 4 + i % 5] = '.';
            }
        }
        cells[1][0] = 'R';
        cells[2 * rings + 1][4 * rings] = 'G';
        String[] rows = Arrays.stream(cells).map(String::new).toArray(String[]::new);

        Metrics metrics = new Solver().measure(Board.of(rows));

        assertThat(metrics.optimalSolutions()).isEqualTo(1L << 53);
        assertEquals(new PlainPuzzle(rows, GoalRule.STOP).metrics(), metrics);
    }

    @Test
    void survivesSerializationWithoutItsWorkingMemory() {
        Solver used = new Solver(GoalRule.PASS);
        used.measure(Board.of(Boards.spiral(201)));

        assertThat(SerializationUtils.serialize(used))
                .isEqualTo(SerializationUtils.serialize(new Solver(GoalRule.PASS)));
        Board board = SerializationUtils.roundtrip(Board.of(Boards.SEVEN_MOVES));
        assertThat(SerializationUtils.roundtrip(used).solve(board).path()).isEqualTo("DL");
    }

    private static void everyBoard(int height, int width, Consumer<String[]> check) {
        int cells = height * width;
        for (int robot = 0; robot < cells; robot++) {
            for (int goal = 0; goal < cells; goal++) {
                for (int layout = 0; robot != goal && layout < 1 << (cells - 2); layout++) {
                    StringBuilder text = new StringBuilder();
                    for (int cell = 0, bit = 0; cell < cells; cell++) {
                        text.append(cell == robot ? 'R' : cell == goal ? 'G' : (layout >> bit++ & 1) == 0 ? '.' : 'D');
                        text.append(cell % width == width - 1 ? "/" : "");
                    }
                    check.accept(text.toString().split("/"));
                }
            }
        }
    }
}
