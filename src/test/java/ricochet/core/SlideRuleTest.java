package ricochet.core;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import ricochet.robots.Side;
import ricochet.testing.SlideCase;

class SlideRuleTest {
    @ParameterizedTest
    @MethodSource("ricochet.testing.SlideCase#ofSoloGame")
    void thePlainRuleEndsWhereTheCaseSays(SlideCase slide) {
        char letter = slide.move().direction().letter();

        assertThat(new Solver(slide.rule()).slide(slide.board(), slide.start(), letter))
                .isEqualTo(slide.ends());
    }

    /** The lanes know no goal, so under the pass rule they are checked through the two searches that use them. */
    @ParameterizedTest
    @MethodSource("ricochet.testing.SlideCase#ofSoloGame")
    void theLanesEndWhereTheCaseSays(SlideCase slide) {
        Board board = slide.board();
        Side side = slide.move().direction();
        if (slide.rule() == GoalRule.PASS && slide.ends().equals(board.goal())) {
            Solver solver = new Solver(GoalRule.PASS);
            assertThat(solver.solve(board).path()).isEqualTo(String.valueOf(side.letter()));
            assertThat(solver.measure(board).solution()).isEqualTo(solver.solve(board));
            return;
        }
        Lanes lanes = new Lanes();
        lanes.load(board);
        int row = slide.start().row();
        int column = slide.start().column();

        Cell end = switch (side) {
            case DOWN -> new Cell(row + lanes.ahead(lanes.inColumn(row, column)), column);
            case LEFT -> new Cell(row, column - lanes.behind(lanes.inRow(row, column)));
            case RIGHT -> new Cell(row, column + lanes.ahead(lanes.inRow(row, column)));
            case UP -> new Cell(row - lanes.behind(lanes.inColumn(row, column)), column);
        };
        assertThat(end).isEqualTo(slide.ends());
    }
}
