package ricochet.game.full;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.core.Symbols;
import ricochet.read.record.InputRecord;
import ricochet.read.record.WrittenBoard;
import ricochet.robots.InvalidPositionException;
import ricochet.robots.Position;

class PositionReaderTest {
    private static final String CLEAN = """
            {"height":2,"width":3,"robots":[[0,0],[0,2],[1,0]],"goal":[1,2],"walls":[[0,0,"R"]],"obstacles":[[1,1]]}""";

    @ParameterizedTest
    @ValueSource(
            strings = {
                CLEAN,
                "{'HEIGHT': 2.0, 'Width': '3', 'robots': [[0,0],[0,2],[1,0]], 'goal': [1,2], 'walls': [['0','1','left'],[0,0,'r'],[0,0,'U']], 'obstacles': [[1,1]], 'any_robot': false, 'id': 7}",
                "{'height': 2, 'width': 3, 'robots': '[(0, 0), (0, 2), (1, 0)]', 'goal': '(1, 2)', 'walls': [[0,0,'R']], 'obstacles': [[1,1]], 'any_robot': null}",
                "{'board': 'R.H/HDG', 'walls': [[0,0,'E'], [0,1,'West'], [0,0,'n'], [1,0,'south']], 'target': 'RED', 'must_turn': false}",
                "{'board': ['R.H', 'HDG'], 'walls': [[0,0,'R']]}",
                "{'board': 'r . h/h d g', 'walls': [[0,0,'R']], 'goal': [1,2], 'height': 2, 'obstacles': 1}",
                "{'board': [['R','.','H'], ['H','D','G']], 'walls': [[0,0,'R']]}",
                "{'robots': 3, 'obstacles': 1, 'board': " + CLEAN + "}"
            })
    void readsEveryFormAlike(String text) {
        assertThat(PositionReader.parse(text)).hasToString(CLEAN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2", "2.0", "'2'", "'blue'", "' Blue'"})
    void readsTheTargetByNumberOrColour(String target) {
        Position position = PositionReader.parse("{'board': 'RHHG', 'Must_Turn': 'True', 'target': " + target + "}");

        assertThat(position.target()).isEqualTo(2);
        assertThat(position.mustTurn()).isTrue();
        assertThat(PositionReader.parse(position.toString())).isEqualTo(position);
    }

    @Test
    void readsADrawingInOtherSymbols() {
        assertThat(read("S$H/H0F", "$0SF")).isEqualTo(PositionReader.parse("R.H/HDG"));
        assertThat(read("S.H/.HF", ".HSF")).isEqualTo(PositionReader.parse("R.D/.DG"));
    }

    @Test
    void aBoardWithANullRowGivesWayToAListedPosition() {
        WrittenBoard board = new WrittenBoard.Rows(Arrays.asList("R.G", null));
        List<String> fields = Arrays.asList("1", "3", "[[0,0]]", "[0,2]", null, null, null, null, null);
        InputRecord listed = new InputRecord(null, board, fields, null);

        assertThat(PositionReader.read(listed, Symbols.STANDARD, false)).isEqualTo(PositionReader.parse("R.G"));
        assertThatExceptionOfType(InvalidPositionException.class)
                .isThrownBy(() -> PositionReader.read(InputRecord.of(null, board), Symbols.STANDARD, false))
                .returns("no_board", fault -> fault.reason().code());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'width': 3}                                    | bad_position | height is missing; expected a whole number
            {'height': 2.5, 'width': 3}                     | bad_position | height is 2.5; expected a whole number
            {'height': 2, 'width': 30000000000}             | too_large    | width is 30000000000; expected
            {'height': 2, 'width': 3, 'robots': [0, 0]}     | bad_position | robots holds 0; expected [row, column]
            {'height': 2, 'width': 3, 'robots': [[0, 0]]}   | bad_position | goal is missing; expected [row, column]
            {'board': 'R.G', 'walls': [[0, 0, 'X']]}        | bad_position | walls holds [0,0,"X"]; expected [row, column, side]
            {'board': 'R.G', 'walls': [[0, 3, 'L']]}        | bad_position | walls: [0,3,"L"] is off the board
            {'board': 'R.G', 'walls': 4}                    | bad_position | walls is 4; expected a list
            {'board': 'R.G', 'any_robot': 'maybe'}          | bad_position | any_robot is maybe; expected true or false
            {'board': 'R.G', 'must_turn': 'yes'}            | bad_position | must_turn is yes; expected true or false
            {'board': 'RHG', 'target': 2}                   | bad_position | target is 2; expected a robot from 0 to 1, or its colour: red, green
            {'board': 'RHG', 'target': 'blue'}              | bad_position | target is blue; expected a robot from 0 to 1
            {'board': 'RHG', 'target': [0, 2]}              | bad_position | target is [0,2]; expected a robot from 0 to 1
            {'board': 'RHG', 'target': 1, 'any_robot': 1}   | bad_position | target is 1, but any_robot is true
            {'board': 'R.G', 'robots': [[0, 0], [0, 1]]}    | bad_position | robots is [[0,0],[0,1]], which is not what the board shows
            {'board': 'R.G', 'height': 2}                   | bad_position | height is 2, which is not what the board shows
            {'board': 'R.G', 'width': 4}                    | bad_position | width is 4, which is not what the board shows
            {'board': 'R.G', 'goal': [0, 1]}                | bad_position | goal is [0,1], which is not
            {'board': 'R.G', 'obstacles': [[0, 1]]}         | bad_position | obstacles is [[0,1]], which is not
            {'board': 'R.G', 'Board': 'G.R'}                | bad_json     | the position has the field 'board' twice
            {'board': 'R.G'} {'board': 'G.R'}               | bad_json     | the position is not JSON
            RHHHHHHHHG                                      | too_large    | robots: there are 9; expected 1 to 8
            RRG                                             | robot_count  | the board has 2 robots
            RH/G                                            | ragged_rows  | row 2 has 1 cell
            """)
    void namesTheFieldAndTheValue(String text, String reason, String message) {
        assertThatExceptionOfType(InvalidPositionException.class)
                .isThrownBy(() -> PositionReader.parse(text))
                .withMessageStartingWith(message)
                .returns(reason, fault -> fault.reason().code());
    }

    private static Position read(String drawing, String symbols) {
        return PositionReader.read(
                InputRecord.of(null, WrittenBoard.ofText(drawing)), Symbols.of(symbols), /* mustTurn= */ false);
    }
}
