package ricochet.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "R.D/..G",
                "R.D/..G/",
                "r.d\n..g\n",
                "R.D\r\n..G\r\n",
                "R.D\r..G",
                "\n  R.D \n\t..G\n\n",
                "R . D/.  . G",
                "R\u00A0.\u00A0D / . . G"
            })
    void readsRowsAsPeopleWriteThem(String text) {
        Board board = Board.parse(text);

        assertThat(board).hasToString("R.D\n..G").isEqualTo(Board.of("R.D", "..G"));
        assertThat(List.of(board.height(), board.width(), board.obstacles())).containsExactly(2, 3, 1);
        assertThat(List.of(board.robot(), board.goal())).containsExactly(new Cell(0, 0), new Cell(1, 2));
    }

    @ParameterizedTest
    @ValueSource(strings = {".0SF", "0123", " #SF", "/xXy", "⬜🧱🤖🏁", "DG.R"})
    void readsBackWhatItDrawsInOtherSymbols(String characters) {
        Board board = Board.of("..R.", "D...", ".G..");
        Symbols symbols = Symbols.of(characters);

        assertThat(Board.parse(String.join("\n", board.rows(symbols)), symbols)).isEqualTo(board);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""         | NO_BOARD    | the board is empty
            "R.G//..." | RAGGED_ROWS | row 2 has 0 cells, but row 1 has 3
            Rx/G       | RAGGED_ROWS | row 2 has 1 cell, but row 1 has 2
            R./G.\u200B | RAGGED_ROWS | row 2 holds U+200B
            RRx        | BAD_SYMBOL  | row 1, column 3 is 'x'
            R. G       | BAD_SYMBOL  | row 1, column 3 is a space (U+0020)
            R./\u041E\u0413 | BAD_SYMBOL | row 2, column 1 is '\u041E' (U+041E)
            ...        | ROBOT_COUNT | no robot; expected exactly one 'R'
            R.R/GG.    | ROBOT_COUNT | 2 robots (row 1, column 1 and row 1, column 3)
            R          | GOAL_COUNT  | no goal
            RGGG       | GOAL_COUNT  | 3 goals
            """)
    void namesTheFirstFault(String text, Reason reason, String message) {
        InvalidBoardException fault = catchThrowableOfType(InvalidBoardException.class, () -> Board.parse(text));

        assertThat(fault.reason()).isEqualTo(reason);
        assertThat(fault).hasMessageContaining(message);
    }

    @Test
    void isTooLargeBeforeItIsAnythingElse() {
        for (List<String> rows : List.of(Collections.nCopies(4097, "x"), List.of("R", ".".repeat(4097)))) {
            assertThat(catchThrowableOfType(InvalidBoardException.class, () -> Board.of(rows, Symbols.STANDARD))
                            .reason())
                    .isEqualTo(Reason.TOO_LARGE);
        }
        assertThat(Board.parse("R/" + "./".repeat(4094) + "G").height()).isEqualTo(4096);
    }

    @Test
    void givenSymbolsAreCaseSensitiveAndFour() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Board.parse("s.F", Symbols.of(".0SF")))
                .withMessageContaining("'s'; expected one of .0SF");
        for (String bad : List.of("", ".DR", ".DRGx", "..RG", "\nDRG")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Symbols.of(bad))
                    .withMessageContaining("four different");
        }
    }

    @Test
    void theFastWayInTakesNoWrongByteAtAnyPlace() {
        byte[] valid = ".D..R\n...D.\nG.D..".getBytes(StandardCharsets.US_ASCII);
        for (int at = 0; at < valid.length; at++) {
            for (int value = 0; value < 256; value++) {
                byte[] text = valid.clone();
                text[at] = (byte) value;
                boolean stillValid = value == valid[at] || (".D".indexOf(value) >= 0 && ".D".indexOf(valid[at]) >= 0);

                assertThat(Board.ofExact(text, 3, 5).map(Board::toString))
                        .isEqualTo(
                                stillValid
                                        ? Optional.of(new String(text, StandardCharsets.US_ASCII))
                                        : Optional.empty());
            }
        }
    }

    @Test
    void aLayoutIgnoresTheRobotTheGoalAndTheOrientation() {
        assertThat(Board.of("RD.", "..G").layoutId())
                .isEqualTo(Board.of("G.", "RD", "..").layoutId())
                .isNotEqualTo(Board.of("R.D", "..G").layoutId());
    }
}
