package ricochet.robots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.spark.SparkConf;
import org.apache.spark.serializer.JavaSerializer;
import org.apache.spark.serializer.KryoSerializer;
import org.apache.spark.serializer.Serializer;
import org.apache.spark.serializer.SerializerInstance;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.core.Cell;
import ricochet.core.Grade;
import ricochet.core.Status;
import ricochet.robots.SearchMemory.LayoutTables;
import scala.reflect.ClassTag;

class PositionSolverTest {
    /** With no walls, the middle takes a long row of robots that stop one another. */
    private static final Position OPEN = Position.builder(12, 12)
            .build(List.of(new Cell(0, 0), new Cell(0, 11), new Cell(11, 0), new Cell(11, 11)), new Cell(4, 4));

    private final SplittableRandom random = new SplittableRandom(12);
    private final PositionSolver solver = new PositionSolver();

    @Test
    void agreesWithAPlainSearchAndTheBoundNeverOvershoots() {
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < 120; i++) {
            Position position = PlainGame.small(random);
            PlainGame plain = new PlainGame(position);
            PositionSolution outcome = solver.solve(position);

            assertSolves(position, outcome, plain.moves(position));
            assertSolves(position, search(position, 0), plain.moves(position));
            assertThat(PositionSolver.soloMoves(position))
                    .isEqualTo(new PlainGame(position, position.target()).moves(position));
            assertBounds(position, plain);
            seen.add(
                    outcome.reason() == null
                            ? "solved by " + outcome.robotsMoved()
                            : outcome.reason().code());
        }
        assertThat(seen)
                .contains("solved by 0", "solved by 1", "solved by 2", "solved by 3", "walled_off", "out_of_reach");
    }

    /** The goal is put in line with a robot, or under it, since the rule changes nothing elsewhere. */
    @Test
    void agreesWithAPlainSearchWhenTheRobotMustTurn() {
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < 120; i++) {
            Position free = PlainGame.withGoalInLine(random);
            Position position = free.withMustTurn(true);
            PlainGame plain = new PlainGame(position);
            int moves = plain.moves(position);

            assertThat(moves).as("%s", position).isEqualTo(TurningSearch.moves(position));
            assertSolves(position, solver.solve(position), moves);
            assertSolves(position, search(position, 0), moves);
            assertThat(PositionSolver.soloMoves(position))
                    .isEqualTo(new PlainGame(position, position.target()).moves(position));
            assertBounds(position, plain);
            List<Position> states = List.copyOf(plain.next.keySet());
            Position later = states.get(random.nextInt(Math.min(20, states.size())));
            assertSolves(later, solver.solve(later), plain.moves(later));
            if (moves > solver.solve(free).moves()) {
                seen.add((position.anyRobot() ? "any robot" : "target")
                        + (free.isSolved() ? " on the goal" : " in line"));
            }
        }
        assertThat(seen).contains("target on the goal", "target in line", "any robot on the goal", "any robot in line");
    }

    @Test
    void aRobotThatMustTurnLeavesTheGoalsRowAndComesBack() {
        Position.Builder room = Position.builder(2, 3).mustTurn(true).obstacle(new Cell(1, 1));
        Cell start = new Cell(0, 0);
        Cell goal = new Cell(0, 2);

        assertThat(solver.solve(room.build(List.of(start), goal))).hasToString("unreachable: out_of_reach");
        room = Position.builder(2, 3).mustTurn(true).wall(new Cell(1, 0), Side.RIGHT);
        room.wall(new Cell(1, 1), Side.UP).wall(new Cell(1, 2), Side.UP);
        assertThat(solver.solve(room.build(List.of(start, new Cell(1, 1)), goal))
                        .path())
                .as("even a robot that is walled off lets another slide back")
                .isEqualTo("0D 1R 0U 0R");
        assertThat(solver.solve(Position.builder(1, 3).mustTurn(true).build(List.of(goal), goal)))
                .hasToString("unreachable: out_of_reach");
    }

    @Test
    void agreesWithASearchThatRemembersTheLastMove() {
        for (int i = 0; i < 500; i++) {
            Position position =
                    (i % 5 == 0 ? PlainGame.small(random) : PlainGame.withGoalInLine(random)).withMustTurn(true);
            int moves = TurningSearch.moves(position);

            assertSolves(position, solver.solve(position), moves);
            assertSolves(position, search(position, 0), moves);
        }
    }

    private static void assertBounds(Position start, PlainGame plain) {
        LayoutTables tables = new LayoutTables(start);
        plain.next.forEach((state, next) -> {
            int sharp = bound(state, tables, true);
            int rough = bound(state, tables, false);
            boolean holds = rough <= sharp
                    && (sharp == 0) == state.isSolved()
                    && (plain.moves(state) < 0 || sharp <= plain.moves(state))
                    && next.stream()
                            .allMatch(after -> bound(after, tables, true) >= sharp - 1
                                    && bound(after, tables, false) >= rough - 1);
            assertThat(holds).as("%s", state).isTrue();
        });
    }

    private static int bound(Position state, LayoutTables tables, boolean sharp) {
        SearchedRobots lineup = new SearchedRobots(state, tables);
        return tables.bound.of(lineup.cells, lineup.seekers, lineup.turn, sharp);
    }

    /** Too many states to list, so the two bounds check each other, and the plain rule plays every path. */
    @ParameterizedTest
    @CsvSource({"16, 16, 4, 0.1", "16, 16, 8, 0.1", "4, 64, 7, 0.1", "64, 4, 6, 0.1", "64, 64, 5, 0.15", "1, 64, 3, 0"})
    void solvesUpToTheLimitsOfSize(int height, int width, int robots, double walls) {
        int decided = 0;
        for (int i = 0; i < 12; i++) {
            Position position = PlainGame.random(random, height, width, robots, walls);
            Integer moves =
                    new PositionSolver(AStar.SHORT_SEARCH).solve(position).moves();
            if (moves != null) {
                assertSolves(position, search(position, 0), moves);
                decided++;
            }
        }
        assertThat(decided).isPositive();
    }

    @Test
    void solvesWhatTakesMoreMovesThanTheBoundCanCount() {
        Position.Builder snake = Position.builder(64, 2);
        for (int row = 0; row < 63; row++) {
            snake.wall(new Cell(row, row % 2), Side.DOWN);
        }
        Position position = snake.build(List.of(new Cell(0, 0), new Cell(63, 1)), new Cell(60, 1));
        int moves = new PlainGame(position).moves(position);

        assertThat(moves).isGreaterThan(PairBound.MAX);
        assertSolves(position, solver.solve(position), moves);
        assertSolves(position, search(position, 0), moves);
    }

    @Test
    void aLimitOnlyCutsTheSearchShort() {
        PositionSolution solved = solver.solve(OPEN);
        assertThat(solver.searchedStates()).isGreaterThan(AStar.SHORT_SEARCH);
        assertSolves(OPEN, solved, search(OPEN, Integer.MAX_VALUE).moves());

        int proven = 0;
        for (int maxStates : new int[] {1, 100, 10_000, 30_000}) {
            PositionSolver limited = new PositionSolver(maxStates);
            PositionSolution outcome = limited.solve(OPEN);
            assertThat(outcome.status()).isEqualTo(Status.UNDECIDED);
            assertThat(outcome.moves()).isNull();
            assertThat(outcome.lowerBound()).isBetween(proven + 1, solved.moves());
            assertThat(limited.grade(OPEN, solved.path())).isNull();
            assertThat(limited.grade(OPEN, "unreachable")).isNull();
            assertThat(limited.grade(OPEN, "0D")).isEqualTo(Grade.WRONG);
            proven = outcome.lowerBound();
        }
        assertThat(solver.solve(OPEN, 5, () -> {})).hasToString("undecided: at least 6 moves");
        assertThat(solver.solve(OPEN, solved.moves(), () -> {})).isEqualTo(solved);
    }

    @Test
    void stopsWhenToldAndThenAnswersAsEver() {
        AtomicInteger asked = new AtomicInteger();
        assertThatThrownBy(() -> solver.solve(OPEN, Integer.MAX_VALUE, () -> {
                    if (asked.incrementAndGet() == 150) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(asked).hasValue(150);

        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> solver.solve(OPEN)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();

        for (int i = 0; i < 50; i++) {
            Position position = PlainGame.small(random);
            assertThat(solver.solve(position)).isEqualTo(new PositionSolver().solve(position));
        }
    }

    @Test
    void whatItKeepsOfOneLayoutChangesNoAnswer() {
        Position.Builder layout =
                Position.builder(6, 6).wall(new Cell(2, 2), Side.UP).wall(new Cell(4, 1), Side.LEFT);
        for (int i = 0; i < 200; i++) {
            List<Cell> robots = random.ints(0, 36)
                    .distinct()
                    .limit(1 + i % 3)
                    .mapToObj(cell -> new Cell(cell / 6, cell % 6))
                    .toList();
            Position position = layout.build(robots, new Cell(2 + i / 20 % 3, 2));
            assertThat(solver.solve(position)).isEqualTo(new PositionSolver().solve(position));
        }
    }

    @Test
    void everythingSurvivesSparksSerializers() {
        Position position = PositionTest.EXAMPLE;
        PositionSolver used = new PositionSolver(77);
        PositionSolution outcome = used.solve(position);
        for (Serializer serializer :
                List.of(new JavaSerializer(new SparkConf(false)), new KryoSerializer(new SparkConf(false)))) {
            Object[] sent = {used, position, outcome, outcome.steps().get(0)};
            SerializerInstance instance = serializer.newInstance();
            ClassTag<Object[]> tag = ClassTag.apply(Object[].class);
            Object[] received = instance.deserialize(instance.serialize(sent, tag), tag);

            PositionSolver copy = (PositionSolver) received[0];
            assertThat(copy.maxStates()).isEqualTo(77);
            assertThat(copy.solve((Position) received[1])).isEqualTo(outcome);
            assertThat(received).endsWith(Arrays.copyOfRange(sent, 1, sent.length));
        }
    }

    private static PositionSolution search(Position position, int shortSearch) {
        try (SharedHeap.Claim claim = SharedHeap.OF_THIS_JVM.open(0)) {
            return new AStar(position, new SearchMemory(), claim)
                    .run(shortSearch, Integer.MAX_VALUE, PositionSolver.DEFAULT_MAX_STATES, () -> {});
        }
    }

    private static void assertSolves(Position position, PositionSolution outcome, int moves) {
        assertThat(outcome.moves()).as("%s", position).isEqualTo(moves);
        if (moves >= 0) {
            assertThat(position.play(outcome.steps()).get(moves).isSolved())
                    .as("%s", position)
                    .isTrue();
            assertThat(PositionSolver.grade(position, outcome.path(), moves)).isEqualTo(Grade.OPTIMAL);
        }
    }
}
