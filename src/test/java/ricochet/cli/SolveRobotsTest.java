package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.game.full.PositionReader;
import ricochet.robots.PositionSolver;
import ricochet.testing.Inputs;
import ricochet.testing.Parquet;

class SolveRobotsTest {
    private static final Path SAMPLE = Path.of("data/robots.jsonl");

    @TempDir
    Path folder;

    @Test
    void writesEveryStatusAndSolvesItsOwnOutputAgain() throws IOException {
        Path in = Inputs.write(folder.resolve("in.jsonl"), """
                {"id": "a", "height": 3, "width": 4, "robots": [[0, 0], [2, 3]], "goal": [2, 2], "walls": [[0, 1, "R"]]}
                {"id": "b", "board": ["R..H", "DDDD", "..G."]}
                {"id": "c", "board": "R.../.G../...."}
                {"id": "d", "board": "R.....H/......./......./...G.../......./......./H.....H"}
                {"id": "e", "Board": "RGH", "Any_Robot": true, "WALLS": [[0, 1, "l"]]}
                {"id": "f", "height": 3, "width": 4, "robots": [[0, 0]], "goal": [3, 0]}""");
        Path out = folder.resolve("out");
        Path again = folder.resolve("again");

        Cli.run("solve", in, "--game", "robots", "--metrics", "--max-states", 50, "--output", out)
                .succeeded();
        Cli.run("solve", out, "--game", "robots", "--output", again).succeeded();

        assertThat(values(out, "id", "status", "moves", "path", "reason", "robots", "solo_moves", "robots_moved"))
                .containsExactly(
                        "a solved 2 0D 0R null 2 2 1",
                        "b unreachable -1 null walled_off 2 -1 null",
                        "c unreachable -1 null out_of_reach 1 -1 null",
                        "d undecided null null null 4 -1 null",
                        "e solved 1 1L null 2 -1 1",
                        "f invalid null null bad_position null null null");
        assertThat(values(out, "id", "lower_bound")).containsExactly("a 2", "b null", "c null", "d 7", "e 1", "f null");
        assertThat(Parquet.rows(out.resolve("stats/summary")).get(0))
                .containsAllEntriesOf(Map.of("solved", 2L, "unreachable", 2L, "undecided", 1L, "invalid", 1L));
        assertThat(Parquet.rows(out.resolve("rejects")).get(0))
                .containsEntry("line", 6L)
                .containsEntry(
                        "message", "goal: [3,0] is off the board; expected a row from 0 to 2 and a column from 0 to 3");
        assertThat(values(again, "id", "board")).isEqualTo(values(out, "id", "board"));
        assertThat(values(again, "id", "status")).contains("d solved", "f invalid");
    }

    @Test
    void theSampleHasTheMovesThatItStates() throws IOException {
        List<String> lines = Files.readAllLines(SAMPLE);
        assertThat(lines).isNotEmpty();
        PositionSolver solver = new PositionSolver();
        for (String line : lines) {
            JsonNode stated = new ObjectMapper().readTree(line).get("moves");
            assertThat(solver.solve(PositionReader.parse(line)).moves())
                    .as(line)
                    .isEqualTo(stated.intValue());
        }
    }

    @Test
    void refusesOptionsThatMeanNothing() {
        Path out = folder.resolve("out");
        Cli.run("solve", SAMPLE, "--output", out, "--game", "robots", "--goal-rule", "pass")
                .failed(2, "--goal-rule pass");
        Cli.run("solve", SAMPLE, "--output", out, "--game", "robots", "--max-states", 0)
                .failed(2, "from 1 to");
        Cli.run("solve", SAMPLE, "--output", out, "--game", "robots", "--goal-field", "end")
                .failed(2, "--goal-field");
        Cli.run("solve", SAMPLE, "--output", out, "--max-states", 9).failed(2, "--game robots");
    }

    private static List<String> values(Path output, String... columns) {
        return Parquet.rows(output.resolve("results")).stream()
                .map(row -> Stream.of(columns)
                        .map(name -> String.valueOf(row.get(name)))
                        .collect(Collectors.joining(" ")))
                .sorted()
                .toList();
    }
}
