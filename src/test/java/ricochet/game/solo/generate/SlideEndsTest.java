package ricochet.game.solo.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import ricochet.core.Board;
import ricochet.core.Cell;
import ricochet.core.GoalRule;
import ricochet.robots.Side;
import ricochet.testing.SlideCase;

class SlideEndsTest {
    /** The generator tries every cell as the goal, so no goal ever stops its slides. */
    static Stream<SlideCase> cases() throws IOException {
        return SlideCase.ofSoloGame().stream().filter(slide -> slide.rule() == GoalRule.STOP);
    }

    @ParameterizedTest
    @MethodSource("cases")
    void slidesEndWhereTheCaseSays(SlideCase slide) {
        Board board = slide.board();
        int stride = board.width() + 2;
        boolean[] blocked = new boolean[(board.height() + 2) * stride];
        for (int cell = 0; cell < blocked.length; cell++) {
            blocked[cell] = board.isBlocked(cell / stride - 1, cell % stride - 1);
        }
        SlideEnds ends = new SlideEnds(blocked, stride);
        Side side = slide.move().direction();
        int node = SlideEnds.node(
                (slide.start().row() + 1) * stride + slide.start().column() + 1,
                side == Side.LEFT || side == Side.RIGHT ? SlideEnds.ROW : SlideEnds.COLUMN);

        int end = SlideEnds.cell(side == Side.LEFT || side == Side.UP ? ends.first(node) : ends.last(node));
        assertThat(new Cell(end / stride - 1, end % stride - 1)).isEqualTo(slide.ends());
    }
}
