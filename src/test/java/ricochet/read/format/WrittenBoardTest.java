package ricochet.read.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.core.Board;
import ricochet.core.GoalRule;
import ricochet.core.Symbols;
import ricochet.game.full.FullGame;
import ricochet.game.solo.SoloGame;
import ricochet.read.decode.Encoding;
import ricochet.read.record.Format;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.WrittenBoard;
import ricochet.robots.PositionSolver;

class WrittenBoardTest {

    private static final ReadOptions MAZE = new ReadOptions(
            Format.AUTO,
            Encoding.UTF_8,
            Symbols.of("01RG"),
            "maze",
            "id",
            new SoloGame(GoalRule.STOP, "start", "end").fields(),
            List.of("n"),
            false);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "R..\n.DG",
                "r../.dg/",
                "[\"R..\", \".DG\"]",
                "board = ['R..', '.DG',]",
                "('R..', '.DG')",
                "['R..'\n '.DG']",
                "array(['R..', '.DG'], dtype='<U3')",
                "[np.str_('R..'), np.str_('.DG')]",
                "[array(['R', '.', '.'], dtype=object)\n array(['.', 'D', 'G'], dtype=object)]",
                "[R.., .DG]",
                "[R . ., . D G]",
                "[[R, ., .], [., D, G]]",
                "String[] board = new String[] {\"R..\", \".DG\"};",
                "List.of(\"R..\", \".DG\")",
                "std::vector<std::string> b = {\"R..\", \".DG\"};",
                "{{'R','.','.'},{'.','D','G'}}",
                "[“R..”, “.DG”]"
            })
    void readsABoardHoweverItIsWritten(String text) {
        assertThat(WrittenBoard.ofText(text).toBoard(Symbols.STANDARD)).isEqualTo(Board.of("R..", ".DG"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"['R..' ... '.DG']", "['R..', '.DG'", "['R..'] ['.DG']", "['RG'] x", "{\"goal\": [1, 2]}"})
    void takesNoPartOfAListForTheBoard(String text) {
        assertThatThrownBy(() -> read(text, ".DRG")).hasMessageContaining("not a whole list");
        assertThat(WrittenBoard.ofText(text).drawing(Symbols.STANDARD)).isEqualTo(text);
    }

    @Test
    void bracketsMayBeSymbols() {
        assertThat(read("[..]", "._[]")).isEqualTo(Board.of("R..G"));
        assertThat(read("[[2 0]\n [1 3]]", "0123")).isEqualTo(Board.of("R.", "DG"));
    }

    @Test
    void cellsGiveWhatJsonGives() throws IOException {
        Random random = new Random(1);
        ObjectMapper json = new ObjectMapper();
        String[] choices = {"R.", ".G", "..", "D.", "r.", " .g", "H.", ".", "", "R\n", "é.", null};
        for (Symbols symbols : List.of(Symbols.STANDARD, Symbols.of("D.GR"))) {
            ReadOptions options = Seen.options(Format.JSONL, "board", "id", List.of(), symbols);

            for (int i = 0; i < 1000; i++) {
                List<String> rows = random.ints(random.nextInt(4), 0, i % 2 == 0 ? 4 : choices.length)
                        .mapToObj(n -> choices[n])
                        .toList();
                Object board = List.of(
                                rows,
                                String.join("\n", rows),
                                String.join("/", rows),
                                "['" + String.join("', '", rows) + "']")
                        .get(random.nextInt(4));
                WrittenBoard cell =
                        board instanceof String text ? WrittenBoard.ofText(text) : new WrittenBoard.Rows(rows);
                Seen.Content made = Seen.Content.of(InputRecord.of(null, cell), options);
                String line = json.writeValueAsString(Map.of("board", board));
                assertThat(made).isEqualTo(Seen.in(line, options).get(0).record());
            }
        }
    }

    @Test
    void keepsWhatAnotherGameMayRead() throws IOException {
        byte[] file = "{\"board\":[\"RH\",\".G\"]}\n{\"board\": {\"a\": [1]}}\n{}".getBytes(StandardCharsets.UTF_8);
        try (RecordReader reader =
                Readers.open("a", offset -> new ByteArrayInputStream(file), 0, Long.MAX_VALUE, ReadOptions.DEFAULT)) {
            assertThat(reader.next().board().drawing(Symbols.STANDARD)).isEqualTo("RH\n.G");
            assertThat(reader.next().board().json()).isEqualTo("{\"a\": [1]}");
            assertThat(reader.next().board()).isInstanceOf(WrittenBoard.Absent.class);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [[0,0],[1,0]] | [0,0]   | [1, 1] | null=R./DG       |
            "0 0/1 0"     | "(0,1)" | [1,1]  | null=.R/DG       |
            [[0,0],[1,0]] | ["0", "1"] | ["1","1"] | null=.R/DG |
            [[0,0],[1,0]] | [2,0]   | [1,1]  | null=robot_count | off the board
            [[0,0],[1,0]] | [0,-1]  | [1,1]  | null=robot_count | off the board
            [[0,0],[1,0]] | null    | [1,1]  | null=robot_count | 'start' is missing
            [[0,0],[1,0]] | [0,0,1] | [1,1]  | null=robot_count | expected [row, column]
            [[0,0],[1,0]] | [0,0]   | [1,0]  | null=goal_count  | where an obstacle is
            [[0,0],[1,0]] | [0,0]   | [0,0]  | null=goal_count  | where the robot is
            ["R0","0G"]   | [0,0]   | [1,1]  | null=robot_count | drawn on it
            [[0,0],[1]]   | [0,0]   | [0,1]  | null=ragged_rows | row 2
            """)
    void placesTheRobotAndTheGoalByTheirFields(String maze, String start, String end, String brief, String message)
            throws IOException {
        Seen seen = Seen.in("{\"n\":1,\"maze\":" + maze + ",\"start\":" + start + ",\"end\":" + end + "}", MAZE)
                .get(0);
        assertThat(seen.brief()).isEqualTo(brief);
        assertThat(seen.record().kept()).containsExactly("1");
        assertThat(String.valueOf(seen.record().message())).contains(String.valueOf(message));
    }

    @Test
    void aPartOfThePuzzleMustNotBeGivenTwice() throws IOException {
        ReadOptions options = new ReadOptions(
                Format.AUTO,
                Encoding.UTF_8,
                Symbols.STANDARD,
                "board",
                "id",
                new FullGame(PositionSolver.DEFAULT_MAX_STATES, false).fields(),
                List.of("n"),
                false);
        String lines = "{'board':['RG'],'walls':[],'Walls':[1]}\n{'board':['RG'],'walls':[],'walls':[],'n':1,'n':2}";

        assertThat(Seen.in(lines.replace('\'', '"'), options))
                .map(Seen::brief)
                .containsExactly("null=bad_json", "null=RG");
    }

    @Test
    void refusesOptionsThatNameOneFieldTwice() {
        assertThatThrownBy(() -> Seen.options(Format.AUTO, "ID", "id", List.of(), Symbols.STANDARD))
                .hasMessage("--board-field and --id-field both name 'id'");
        assertThatThrownBy(() -> new Encoding("ansi?")).hasMessageContaining("windows-1252");
    }

    @Test
    void aReaderTellsItsFirstFields() throws IOException {
        byte[] file = "title\n{\"board\":[\"RG\"],\"walls\":[{\"a\":1}]}\n{\"x\":1}".getBytes(StandardCharsets.UTF_8);
        try (RecordReader reader =
                Readers.open("a", offset -> new ByteArrayInputStream(file), 0, Long.MAX_VALUE, ReadOptions.DEFAULT)) {
            for (int i = 0; i < 3; i++) {
                reader.next();
            }
            assertThat(reader.firstRecord().keySet()).containsExactly("board", "walls");
        }
    }

    private static Board read(String text, String symbols) {
        return WrittenBoard.ofText(text).toBoard(Symbols.of(symbols));
    }
}
