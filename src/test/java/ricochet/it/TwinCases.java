package ricochet.it;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import ricochet.core.Board;
import ricochet.core.Cell;
import ricochet.core.GoalRule;
import ricochet.core.Reply;
import ricochet.core.ReplyTest;
import ricochet.core.Solver;
import ricochet.robots.Position;
import ricochet.robots.PositionSolver;
import ricochet.robots.Side;
import ricochet.testing.Boards;

/** Seeded replies and answers with what Java makes of them, for {@code twin.py} to compare. */
final class TwinCases {
    private static final Pattern PIECE = Pattern.compile("(?s)</?\\w+>|\\\\?\\w+|.");

    private final ObjectMapper json = new ObjectMapper();
    private final ArrayNode cases = json.createArrayNode();
    private final SplittableRandom random = new SplittableRandom(11);
    private final List<String> examples = new ArrayList<>();
    private final List<String> pieces =
            new ArrayList<>(List.of("\u212A", "\u0130", "\u0663", "\u0085", "\uD83D\uDE00"));

    private TwinCases() throws IOException {
        for (JsonNode example : ReplyTest.examples()) {
            examples.add(example.get("reply").textValue());
        }
        List<String> grades = Files.readAllLines(Path.of("src/test/resources/grades.tsv"));
        grades.stream().skip(1).forEach(line -> examples.add(line.split("\t")[2]));
        examples.forEach(example -> pieces.addAll(split(example)));
    }

    static Path write(Path file, int count) throws IOException {
        TwinCases twins = new TwinCases();
        for (int i = 0; i < count; i++) {
            twins.add(i < twins.examples.size() ? twins.examples.get(i) : twins.reply(), i % 3 == 0);
        }
        twins.json.writeValue(file.toFile(), twins.cases);
        return file;
    }

    private void add(String reply, boolean robots) {
        Map<String, Object> row;
        List<String> answers = new ArrayList<>(List.of(reply));
        List<String> grades;
        if (robots) {
            Position position = position();
            var outcome = new PositionSolver(10_000).solve(position);
            int moves = Objects.requireNonNull(outcome.moves());
            answers.addAll(near(outcome.path(), "0D", "1L", "2R", "green up", "u"));
            // The shortest path without the rule of one turn is wrong wherever that rule matters.
            answers.add(Objects.requireNonNullElse(
                    new PositionSolver(10_000)
                            .solve(position.withMustTurn(false))
                            .path(),
                    "-1"));
            // A slide back is forbidden in some positions, and is then not the robot's last move.
            answers.add(Objects.requireNonNullElse(outcome.path(), "")
                    .replaceFirst("(\\d)(?:D|L)", "$0 $1" + pick(List.of("U", "R", "U U", "R R"))));
            row = Map.of("board", position.toString(), "moves", moves);
            grades = answers.stream()
                    .map(answer -> PositionSolver.grade(position, answer, moves).code())
                    .toList();
        } else {
            Board board = Board.of(Boards.random(random, 4, 5, 0.2));
            Solver solver = new Solver(pick(List.of(GoalRule.values())));
            var solution = solver.solve(board);
            answers.addAll(near(solution.path(), "D", "L", "R", "U"));
            row = Map.of(
                    "board",
                    board.toString(),
                    "moves",
                    solution.moves(),
                    "goal_rule",
                    solver.rule().code());
            grades = answers.stream()
                    .map(answer -> solver.grade(board, answer).code())
                    .toList();
        }
        cases.addArray()
                .add(reply)
                .add(Reply.answer(reply))
                .add(Reply.robotsAnswer(reply))
                .addPOJO(row)
                .addPOJO(answers)
                .addPOJO(grades);
    }

    /** The right answer, and small changes to it. */
    private List<String> near(String path, String... moves) {
        String right = path == null ? "-1" : path;
        return List.of(right, pick(List.of(moves)) + right, right + pick(List.of(moves)), edited(right));
    }

    private Position position() {
        List<Cell> cells = new ArrayList<>();
        for (int cell = 0; cell < 12; cell++) {
            cells.add(new Cell(cell / 4, cell % 4));
        }
        Collections.shuffle(cells, new Random(random.nextLong()));
        Position.Builder builder =
                Position.builder(3, 4).obstacle(cells.get(11)).mustTurn(random.nextBoolean());
        if (random.nextInt(3) == 0) {
            builder.anyRobot(true);
        } else {
            builder.target(random.nextInt(2));
        }
        for (int wall = 0; wall < 3; wall++) {
            builder.wall(pick(cells), pick(List.of(Side.values())));
        }
        return builder.build(cells.subList(0, 2), cells.get(random.nextInt(11)));
    }

    private String reply() {
        return edited(pick(examples)) + (random.nextInt(3) == 0 ? pick(pieces) + edited(pick(examples)) : "");
    }

    private String edited(String text) {
        List<String> parts = new ArrayList<>(split(text));
        for (int edits = random.nextInt(3); edits > 0; edits--) {
            if (random.nextBoolean() && !parts.isEmpty()) {
                parts.remove(random.nextInt(parts.size()));
            } else {
                parts.add(random.nextInt(parts.size() + 1), pick(pieces));
            }
        }
        return String.join("", parts);
    }

    private static List<String> split(String text) {
        return PIECE.matcher(text).results().map(MatchResult::group).toList();
    }

    private <T> T pick(List<T> values) {
        return values.get(random.nextInt(values.size()));
    }
}
