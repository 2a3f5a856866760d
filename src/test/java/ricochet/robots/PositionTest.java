package ricochet.robots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.core.Cell;
import ricochet.core.Grade;

class PositionTest {
    static final Position EXAMPLE = Position.builder(3, 4)
            .wall(new Cell(0, 2), Side.LEFT)
            .obstacle(new Cell(1, 3))
            .build(List.of(new Cell(0, 0), new Cell(2, 3)), new Cell(2, 2));

    @Test
    void writesEachWallOnceAndNoEdge() {
        assertThat(EXAMPLE).hasToString("""
                {"height":3,"width":4,"robots":[[0,0],[2,3]],"goal":[2,2],"walls":[[0,1,"R"]],"obstacles":[[1,3]]}""");
        Cell corner = new Cell(0, 0);
        assertThat(Position.builder(1, 1).wall(corner, Side.UP).anyRobot(true).build(List.of(corner), corner))
                .hasToString("""
                {"height":1,"width":1,"robots":[[0,0]],"goal":[0,0],"any_robot":true}""");
    }

    @ParameterizedTest
    @CsvSource({"0R, 0, 0, 1", "0D, 0, 2, 0", "1U, 1, 2, 3", "0D 1L, 1, 2, 1", "0D 0R 0U, 0, 2, 2"})
    void slidesToAWallTheEdgeAnObstacleOrARobotAndEndsOnTheGoal(String path, int robot, int row, int column) {
        List<Position> stops = EXAMPLE.play(Move.parse(path).orElseThrow());
        assertThat(stops.get(stops.size() - 1).robots().get(robot)).isEqualTo(new Cell(row, column));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0D 0R                               | OPTIMAL
            0d0r                                | OPTIMAL
            ["0D", "0R"]                        | OPTIMAL
            Red down -> red right.              | OPTIMAL
            robot 0: down, right                | OPTIMAL
            red robot down; red robot right     | OPTIMAL
            green up, red down, red right       | VALID
            0R 0D 0R                            | VALID
            0D                                  | WRONG
            0D 0R 1U                            | WRONG
            2L 0D 0R                            | WRONG
            Unreachable                         | WRONG
            -1                                  | WRONG
            DR                                  | UNREADABLE
            0D <u>0R</u>                        | UNREADABLE
            2                                   | UNREADABLE
            0D 0                                | UNREADABLE
            10D 0R                              | UNREADABLE
            0D then 0R                          | UNREADABLE
            ''                                  | UNREADABLE
                                                | UNREADABLE
            """)
    void gradesAnswers(String answer, Grade grade) {
        assertThat(new PositionSolver().grade(EXAMPLE, answer)).isEqualTo(grade);
        assertThat(PositionSolver.grade(EXAMPLE, answer, 2)).isEqualTo(grade);
    }

    @Test
    void writesTheTargetAndTheTurnOnlyWhereTheyAreNotTheDefault() {
        List<Cell> robots = List.of(new Cell(0, 0), new Cell(0, 1));
        assertThat(Position.builder(1, 2)
                        .target(0)
                        .mustTurn(false)
                        .build(robots, robots.get(0))
                        .toString())
                .endsWith("\"goal\":[0,0]}");
        assertThat(Position.builder(1, 2)
                        .target(1)
                        .mustTurn(true)
                        .build(robots, robots.get(0))
                        .toString())
                .endsWith("\"goal\":[0,0],\"target\":1,\"must_turn\":true}");
    }

    /** Robot 1 is the target. It starts at the top left, and the goal is at the top right. */
    @ParameterizedTest
    @CsvSource({
        "1R, WRONG",
        "1U 1R, WRONG",
        "0R 0U, WRONG",
        "1D 1R 1U, OPTIMAL",
        "1D 1U 1R, WRONG",
        "1R 1D 1U, WRONG",
        "1D 1U 1R 1U, VALID",
        "1R 1D 1D 1U, WRONG",
        "1R 1D 1U 1U, WRONG",
        "1R 1D 0L 1U, VALID",
        "1R 1D 0U 0U 1U, VALID",
        "0U 1R 0U 1D 0U 1U, WRONG",
        "1D 1R 1U 1L, WRONG"
    })
    void aTurnTakesAMoveThatGoesSomewhereAndNoRobotSlidesStraightBack(String answer, Grade grade) {
        Position position = Position.builder(3, 3)
                .target(1)
                .mustTurn(true)
                .build(List.of(new Cell(1, 1), new Cell(0, 0)), new Cell(0, 2));

        assertThat(new PositionSolver().grade(position, answer)).isEqualTo(grade);
    }

    @Test
    void idsAreSharedBySymmetriesAndByNothingElse() {
        SplittableRandom random = new SplittableRandom(3);
        Set<String> ids = new HashSet<>();
        for (int i = 0; i < 40; i++) {
            Position position = PlainGame.random(random, 5 + i % 2, 6, 4, 0.2);
            Position image = position;
            for (int turn = 0; turn < 8; turn++) {
                image = reflect(image, turn % 2 == 0);
                assertThat(image.canonicalId()).isEqualTo(position.canonicalId());
                assertThat(image.layoutId()).isEqualTo(position.layoutId());
            }
            List<Cell> robots = new ArrayList<>(position.robots());
            Collections.swap(robots, position.target(), (position.target() + 1) % robots.size());
            Position swapped = position.with(robots, position.goal());
            assertThat(swapped.layoutId()).isEqualTo(position.layoutId());
            assertThat(swapped.canonicalId().equals(position.canonicalId())).isEqualTo(position.anyRobot());
            ids.addAll(List.of(
                    position.canonicalId(),
                    position.layoutId(),
                    position.withMustTurn(true).canonicalId()));
        }
        assertThat(ids).hasSize(120).allMatch(id -> id.matches("[0-9a-f]{32}"));
    }

    /** Reflects in the diagonal or from left to right, and gives every robot another number. */
    private static Position reflect(Position position, boolean diagonal) {
        UnaryOperator<Cell> image = cell -> diagonal
                ? new Cell(cell.column(), cell.row())
                : new Cell(cell.row(), position.width() - 1 - cell.column());
        Position.Builder builder = diagonal
                ? Position.builder(position.width(), position.height())
                : Position.builder(position.height(), position.width());
        for (int i = 0; i < position.layout.cells(); i++) {
            Cell cell = position.layout.cell(i);
            if (position.hasWall(cell, Side.DOWN)) {
                builder.wall(image.apply(cell), diagonal ? Side.RIGHT : Side.DOWN);
            }
            if (position.hasWall(cell, Side.RIGHT)) {
                builder.wall(image.apply(cell), diagonal ? Side.DOWN : Side.LEFT);
            }
        }
        position.obstacles().stream().map(image).forEach(builder::obstacle);
        List<Cell> robots =
                new ArrayList<>(position.robots().stream().map(image).toList());
        Collections.rotate(robots, 1);
        if (!position.anyRobot()) {
            builder.target((position.target() + 1) % robots.size());
        }
        return builder.anyRobot(position.anyRobot()).build(robots, image.apply(position.goal()));
    }

    @Test
    void namesTheFieldAndTheValueOfAFault() {
        Cell free = new Cell(0, 0);
        assertRefused(() -> Position.builder(65, 2), "too_large", "height is 65; expected 1 to 64");
        assertRefused(() -> Position.builder(2, 0), "bad_position", "width is 0; expected 1 to 64");
        assertRefused(
                () -> Position.builder(2, 2).wall(new Cell(2, 0), Side.UP),
                "bad_position",
                "walls: [2,0,\"U\"] is off the board");
        assertRefused(
                () -> Position.builder(2, 2).obstacle(new Cell(0, -1)),
                "bad_position",
                "obstacles: [0,-1] is off the board");
        assertRefused(
                () -> Position.builder(2, 2).target(1).build(List.of(free), free),
                "bad_position",
                "target is 1; expected a robot from 0 to 0");
        assertRefused(
                () -> Position.builder(2, 2).target(0).anyRobot(true).build(List.of(free), free),
                "bad_position",
                "target is 0, but any_robot is true");
        assertRefused(() -> EXAMPLE.with(List.of(), free), "bad_position", "robots: there are 0");
        assertRefused(
                () -> EXAMPLE.with(Collections.nCopies(9, free), free),
                "too_large",
                "robots: there are 9; expected 1 to 8");
        assertRefused(
                () -> Position.builder(16, 17).build(Collections.nCopies(6, free), free),
                "too_large",
                "robots: there are 6; expected 1 to 5 on a board of 16x17");
        assertRefused(
                () -> EXAMPLE.with(List.of(free, free), free),
                "bad_position",
                "robots: [0,0] holds both robot 0 and robot 1");
        assertRefused(
                () -> EXAMPLE.with(List.of(new Cell(1, 3)), free), "bad_position", "robots: [1,3] is on an obstacle");
        assertRefused(
                () -> EXAMPLE.with(List.of(free), new Cell(0, 4)), "bad_position", "goal: [0,4] is off the board");
    }

    private static void assertRefused(Runnable making, String reason, String message) {
        assertThatExceptionOfType(InvalidPositionException.class)
                .isThrownBy(making::run)
                .withMessageStartingWith(message)
                .returns(reason, fault -> fault.reason().code());
    }
}
