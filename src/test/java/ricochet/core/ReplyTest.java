package ricochet.core;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.robots.Colour;

/** The examples are model-labelled. {@code PythonIT} holds the Python twin to the same answers. */
public class ReplyTest {
    public static List<JsonNode> examples() throws IOException {
        return new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(ReplyTest.class.getResourceAsStream("/replies.jsonl"))
                .readAll();
    }

    @ParameterizedTest
    @MethodSource("examples")
    void findsTheFinalAnswer(JsonNode example) {
        assertThat(Reply.answer(example.get("reply").textValue()))
                .as(example.toString())
                .isEqualTo(example.get("answer").textValue());
    }

    @Test
    void aBareDigitNamesARobotOnlyInTheFullGame() {
        assertThat(Reply.answer("3R, 2 down")).isNull();
        assertThat(Reply.robotsAnswer("3R, 2 down")).isEqualTo("3R 2D");
    }

    @ParameterizedTest
    @EnumSource
    void coloursAreThoseOfTheDrawings(Colour colour) {
        assertThat(Reply.answer(colour.code() + " up")).isEqualTo(colour.ordinal() + "U");
    }

    @Test
    void theStrictGradeDoesNotReadTheLanguageOfACodeFence() {
        Board board = Board.parse("R./.G");
        assertThat(new Solver().grade(board, "```r\nD\n```")).isEqualTo(Grade.UNREADABLE);
        assertThat(new Solver().grade(board, "```\nRD\n```")).isEqualTo(Grade.OPTIMAL);
    }

    /** Recursion would overflow the stack here, and quadratic time would not end. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{",
                "\\boxed{",
                "<answer>",
                "\"path\":[",
                "<u>",
                "[",
                "<a b",
                "answer:\n",
                "( ",
                "\n ",
                "#### ",
                "a "
            })
    void endlessOpeningsAreNoAnswer(String opening) {
        String reply = opening.repeat(100_000);
        assertThat(Reply.answer(reply)).isNull();
        assertThat(Reply.answer(reply + "\\boxed{DR}")).isEqualTo("DR");
    }

    @Test
    void aLongPathIsReadWhole() {
        assertThat(Reply.answer("Answer:\n" + "1. down\n\n".repeat(100_000))).isEqualTo("D".repeat(100_000));
    }
}
