package ricochet.robots;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import ricochet.robots.SearchMemory.LayoutTables;
import ricochet.testing.SlideCase;

class SlideRuleTest {
    @ParameterizedTest
    @MethodSource("ricochet.testing.SlideCase#ofFullGame")
    void thePlainRuleEndsWhereTheCaseSays(SlideCase slide) {
        Position after = slide.position().play(slide.move());

        assertThat(after.robots().get(slide.move().robot())).isEqualTo(slide.ends());
    }

    @ParameterizedTest
    @MethodSource("ricochet.testing.SlideCase#ofFullGame")
    void theSliderEndsWhereTheCaseSays(SlideCase slide) {
        Position position = slide.position();
        int[] stops = new int[Slider.SIDES * position.robots.length];
        new LayoutTables(position).slider.slide(position.robots, stops);

        int move =
                Slider.SIDES * slide.move().robot() + slide.move().direction().ordinal();
        assertThat(position.layout.cell(stops[move])).isEqualTo(slide.ends());
    }
}
