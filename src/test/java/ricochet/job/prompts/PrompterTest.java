package ricochet.job.prompts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.core.Board;
import ricochet.core.Cell;
import ricochet.core.GoalRule;
import ricochet.core.Status;
import ricochet.core.Symbols;
import ricochet.game.solo.SoloGame;
import ricochet.result.DisplayRow;
import ricochet.robots.Position;
import ricochet.robots.Side;
import ricochet.support.Failure;
import ricochet.testing.Boards;
import ricochet.testing.Pictures;

class PrompterTest {
    private static final Board SEVEN = Board.of(Boards.SEVEN_MOVES);
    private static final Position HELPED = Position.builder(3, 4)
            .wall(new Cell(0, 1), Side.RIGHT)
            .build(List.of(new Cell(0, 0), new Cell(2, 1)), new Cell(1, 1));

    @Test
    void namesAnIdThatHoldsThePicturesMark() {
        assertThat(prompt("a<image>", "{{board}}", true, GoalRule.STOP)).isEqualTo("<image>");
        for (String template : List.of("{{id}} {{board}}", "{{id}}")) {
            assertThatThrownBy(() -> prompt("a<image>", template, true, GoalRule.STOP))
                    .hasMessageStartingWith("the id 'a<image>' holds <image>");
        }
    }

    @Test
    void theDefaultPromptHasTheBoardTheRulesAndTheFormOfAnAnswer() {
        assertThat(prompt(PromptStyle.DEFAULT_TEMPLATE, false, GoalRule.STOP))
                .contains("\n\n...#..@\n.#.*...\n....#.#\n#....#.\n..#....\n\n", "\"@\" is the robot")
                .contains("sliding across the goal does not count", "<answer>...</answer>", "no solution, put -1");
        assertThat(prompt(PromptStyle.DEFAULT_TEMPLATE, false, GoalRule.PASS))
                .contains("A slide that enters the goal ends there")
                .doesNotContain("does not count");
    }

    @Test
    void aPictureTakesThePlaceOfTheDrawingOnce() {
        assertThat(prompt(PromptStyle.DEFAULT_TEMPLATE, true, GoalRule.STOP))
                .containsOnlyOnce("<image>")
                .doesNotContain("#", "@");
        assertThat(prompt("Solve it.", true, GoalRule.STOP)).isEqualTo("<image>\nSolve it.");
        assertThatThrownBy(() -> prompt("{{board}}{{board}}", true, GoalRule.STOP))
                .hasMessageContaining("more than once");
    }

    @Test
    void aTemplateEscapesNothingAndCallsNoMethod() {
        assertThat(prompt("{{id}} {{#id}}{{empty}}{{/id}} {{^tier}}{{height}}{{/tier}}", false, GoalRule.STOP))
                .isEqualTo("<a&{{moves}}> . 5");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {{bord}}                   | line 2: 'bord' is not known; expected one of board, rules
            {{id.class}}               | 'id.class' is not known
            {{#id}}{{bytes}}{{/id}}    | 'bytes' is not known
            {{> pom.xml}}              | line 2: it includes 'pom.xml'
            {{>* id}}                  | can't read other files
            {{< pom.xml}}{{/pom.xml}}  | can't read other files
            {{#pass}}                  | is not valid Mustache
            {{board                    | is not valid Mustache
            {{=x=}}                    | is not valid Mustache
            {{}}                       | is not valid Mustache
            """)
    void aBadTemplateIsRefused(String line, String message) {
        assertThatThrownBy(() -> prompt("Solve:\n" + line, false, GoalRule.STOP))
                .isInstanceOf(Failure.class)
                .hasMessageContainingAll("the template mine.txt", message);
    }

    @Test
    void aWorkedReplySaysWhatStopsEachMove() {
        assertThat(WorkedReply.of(Pictures.of(null, SEVEN, GoalRule.PASS), Ask.PATH))
                .isEqualTo("""
                The robot starts at (0, 6). The goal is at (1, 3).
                1. The robot slides down to (1, 6), stopped by the obstacle at (2, 6).
                2. The robot slides left to (1, 3), stopped by the goal.
                That is the goal, reached in 2 moves.
                <answer>DL</answer>""");
        assertThat(WorkedReply.of(Pictures.of(null, HELPED, Status.SOLVED, "0R 0D"), Ask.COUNT))
                .isEqualTo("""
                Robot 0 starts at (0, 0). Robot 1 starts at (2, 1). The goal is at (1, 1).
                1. Robot 0 slides right to (0, 1), stopped by a wall.
                2. Robot 0 slides down to (1, 1), stopped by robot 1.
                That is the goal, reached in 2 moves.
                <answer>2</answer>""");
    }

    @Test
    void withNoSolutionItListsEveryStop() {
        assertThat(WorkedReply.of(Pictures.of(null, Board.parse("RG.")), Ask.PATH))
                .contains("come to rest only at (0, 0), (0, 2).")
                .endsWith("<answer>-1</answer>");
    }

    private static String prompt(String template, boolean images, GoalRule rule) {
        return prompt("<a&{{moves}}>", template, images, rule);
    }

    private static String prompt(String id, String template, boolean images, GoalRule rule) {
        DisplayRow puzzle = Pictures.solved(id, SEVEN, GoalRule.STOP);
        return new Prompter(
                        new PromptStyle(Ask.PATH, images, Symbols.of(".#@*"), "mine.txt", template),
                        new SoloGame(rule, null, null))
                .prompt(puzzle, Pictures.of(null, SEVEN, rule));
    }
}
