package ricochet.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import ricochet.core.Board;
import ricochet.core.Cell;
import ricochet.core.GoalRule;
import ricochet.game.full.PositionReader;
import ricochet.robots.Move;
import ricochet.robots.Position;

/** One move and the cell on which it ends. Every copy of the slide rule, in any language, is held to these cases. */
public record SlideCase(String why, Position position, GoalRule rule, Move move, Cell ends) {
    public static final Path FILE = Path.of("src/test/resources/slides.jsonl").toAbsolutePath();

    public static List<SlideCase> all() throws IOException {
        List<SlideCase> cases = new ArrayList<>();
        for (String line : Files.readAllLines(FILE)) {
            JsonNode json = new ObjectMapper().readTree(line);
            cases.add(new SlideCase(
                    json.get("why").asText(),
                    PositionReader.parse(json.get("position").toString()),
                    GoalRule.of(json.get("goal_rule").asText()),
                    Move.parse(json.get("move").asText()).orElseThrow().get(0),
                    new Cell(json.at("/ends/0").asInt(), json.at("/ends/1").asInt())));
        }
        return cases;
    }

    /** The cases that the full game can play, which has no pass rule. */
    public static List<SlideCase> ofFullGame() throws IOException {
        return all().stream().filter(slide -> slide.rule == GoalRule.STOP).toList();
    }

    /** The cases with one robot and no walls. */
    public static List<SlideCase> ofSoloGame() throws IOException {
        return all().stream()
                .filter(slide -> slide.position.robots().size() == 1
                        && !slide.position.toString().contains("walls"))
                .toList();
    }

    public Cell start() {
        return position.robots().get(move.robot());
    }

    /** The position as a board of the solo game. */
    public Board board() {
        char[][] rows = new char[position.height()][position.width()];
        Arrays.stream(rows).forEach(row -> Arrays.fill(row, '.'));
        position.obstacles().forEach(cell -> rows[cell.row()][cell.column()] = 'D');
        rows[start().row()][start().column()] = 'R';
        rows[position.goal().row()][position.goal().column()] = 'G';
        return Board.of(Arrays.stream(rows).map(String::new).toArray(String[]::new));
    }

    @Override
    public String toString() {
        return move + ": " + why;
    }
}
