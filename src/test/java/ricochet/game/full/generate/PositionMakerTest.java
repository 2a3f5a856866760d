package ricochet.game.full.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.core.Cell;
import ricochet.robots.Position;
import ricochet.robots.PositionSolver;
import ricochet.robots.Side;
import ricochet.testing.PositionMaker;

class PositionMakerTest {
    private final PositionSolver solver = new PositionSolver();

    private record Wall(Cell cell, Side side) {}

    @Test
    void positionsTakeTheirMovesAndNeedAHelperIfAsked() {
        PositionMaker maker = maker("6-8x7", 2, true, false);
        for (int moves = 2; moves <= 12; moves++) {
            Position position = maker.make(moves, 0).orElseThrow();

            assertThat(solver.solve(position).moves()).isEqualTo(moves);
            assertThat(PositionSolver.soloMoves(position)).isNotEqualTo(moves);
            assertThat(maker("6-8x7", 2, true, false).make(moves, 0)).contains(position);
        }
    }

    @Test
    void layoutsAreInTheStyleOfTheGame() {
        PositionMaker maker = maker("16x16", 4, false, false);
        for (int index = 0; index < 20; index++) {
            Position position = maker.make(2, index).orElseThrow();

            List<List<Wall>> obstacles = obstacles(position);
            assertThat(obstacles)
                    .filteredOn(walls -> walls.size() == 2)
                    .hasSizeBetween(15, 17)
                    .anyMatch(corner -> corner.get(0).cell().equals(position.goal()));
            assertThat(obstacles)
                    .filteredOn(walls -> walls.size() == 1)
                    .hasSize(8)
                    .allMatch(stub -> stub.get(0).cell().row() % 15 == 0
                            || stub.get(0).cell().column() % 15 == 0);
            assertThat(position.robots()).hasSize(4);
        }
    }

    @ParameterizedTest
    @CsvSource({"8, 1, false", "8, 2, false", "8, 3, false", "8, 3, true", "16, 4, false", "12, 5, true"})
    void aMinimalPositionNeedsEveryObstacleAndRobot(int side, int robots, boolean needsHelper) {
        PositionMaker maker = maker(side + "x" + side, robots, needsHelper, true);
        for (int index = 0; index < 8; index++) {
            int moves = 5 + index % 3;
            Position position = maker.make(moves, index).orElseThrow();
            Predicate<Position> serves =
                    other -> Objects.equals(solver.solve(other, moves, () -> {}).moves(), moves)
                            && !(needsHelper && PositionSolver.soloMoves(other) == moves);

            assertThat(position).matches(serves);
            for (List<Wall> removed : obstacles(position)) {
                Position.Builder fewer = Position.builder(side, side);
                obstacles(position).stream()
                        .filter(walls -> !walls.equals(removed))
                        .flatMap(List::stream)
                        .forEach(wall -> fewer.wall(wall.cell(), wall.side()));
                assertThat(fewer.build(position.robots(), position.goal())).matches(serves.negate());
            }
            for (int robot = 1; robot < robots; robot++) {
                List<Cell> fewer = new ArrayList<>(position.robots());
                fewer.remove(robot);
                assertThat(position.with(fewer, position.goal())).matches(serves.negate());
            }
        }
    }

    /** Eight robots and the goal leave no free cell on 3x3, and seven leave one. */
    @ParameterizedTest
    @CsvSource({"3x3, 8, false", "3x3, 7, false", "3-4x3, 8, false", "3x3, 8, true"})
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aSearchOnACrowdedBoardEnds(String size, int robots, boolean minimal) {
        Optional<Position> position = maker(size, robots, false, minimal).make(9, 0);

        assertThat(position.map(found -> solver.solve(found).moves())).isEqualTo(Optional.of(9));
    }

    private static PositionMaker maker(String size, int robots, boolean needsHelper, boolean minimal) {
        return new PositionMaker(size, robots, needsHelper, minimal);
    }

    /** As a player would tell them from the walls: the corners, and then each wall that is part of none. */
    private static List<List<Wall>> obstacles(Position position) {
        List<List<Wall>> obstacles = new ArrayList<>();
        Set<Wall> single = new LinkedHashSet<>();
        for (int i = 0; i < position.height() * position.width(); i++) {
            Cell cell = new Cell(i / position.width(), i % position.width());
            List<Wall> walls = Stream.of(Side.values())
                    .filter(side -> position.hasWall(cell, side))
                    .map(side -> new Wall(cell, side))
                    .toList();
            if (walls.size() == 2 && walls.get(0).side() != walls.get(1).side().opposite()) {
                obstacles.add(walls);
            }
            walls.stream()
                    .filter(wall -> wall.side() == Side.DOWN || wall.side() == Side.RIGHT)
                    .forEach(single::add);
        }
        obstacles.stream()
                .flatMap(List::stream)
                .forEach(wall -> single.removeAll(List.of(
                        wall, new Wall(wall.side().of(wall.cell()), wall.side().opposite()))));
        single.forEach(wall -> obstacles.add(List.of(wall)));
        return obstacles;
    }
}
