package ricochet.job.prompts;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.GoalRule;
import ricochet.render.board.Picture;
import ricochet.render.board.Scene;
import ricochet.render.board.TextDrawing;
import ricochet.robots.Colour;
import ricochet.support.Failure;

/** Writes the prompt for a board. */
final class Prompter {
    /** Where verl and lm-evaluation-harness put a picture. */
    private static final String IMAGE = "<image>";

    private static final List<String> NAMES = List.of(
            "board",
            "rules",
            "question",
            "height",
            "width",
            "empty",
            "obstacle",
            "robot",
            "goal",
            "colours",
            "images",
            "count",
            "pass",
            "robots",
            "any_robot",
            "id",
            "moves",
            "path",
            "goal_rule",
            "tier");

    private final PlainTemplate rules = PlainTemplate.resource("rules.mustache", NAMES);
    private final PlainTemplate question = PlainTemplate.resource("question.mustache", NAMES);
    private final PlainTemplate template;
    private final PromptStyle style;
    private final GoalRule rule;

    /** A usage failure if the style's template is bad. */
    Prompter(PromptStyle style, GoalRule rule) {
        this.template = new PlainTemplate(style.templateName(), style.template(), NAMES);
        this.style = style;
        this.rule = rule;
    }

    String prompt(Puzzle puzzle, Picture picture) {
        Map<String, @Nullable Object> values = values(puzzle, picture.scene());
        values.put("board", style.images() ? IMAGE : drawing(puzzle, picture));
        values.put("rules", rules.render(values));
        values.put("question", question.render(values));
        String prompt = template.render(values);
        if (!style.images()) {
            return prompt;
        }
        if (prompt.indexOf(IMAGE) != prompt.lastIndexOf(IMAGE)) {
            throw Failure.usage("the template " + style.templateName() + " shows the board more than once, but with"
                    + " --images a prompt has one picture");
        }
        return prompt.contains(IMAGE) ? prompt : IMAGE + "\n" + prompt;
    }

    private String drawing(Puzzle puzzle, Picture picture) {
        return picture.scene().isSolo()
                ? String.join("\n", Board.parse(puzzle.board()).rows(style.symbols()))
                : new TextDrawing(picture.withoutSolution(), style.symbols(), TextDrawing.Ink.PLAIN)
                        .grid()
                        .stripTrailing();
    }

    private Map<String, @Nullable Object> values(Puzzle puzzle, Scene scene) {
        Map<String, @Nullable Object> values = new HashMap<>();
        values.put("height", scene.height());
        values.put("width", scene.width());
        PrimitiveIterator.OfInt symbols =
                style.symbols().toString().codePoints().iterator();
        for (String cell : List.of("empty", "obstacle", "robot", "goal")) {
            values.put(cell, Character.toString(symbols.nextInt()));
        }
        values.put(
                "colours",
                IntStream.range(0, scene.robots().size())
                        .mapToObj(robot -> robot + " (" + Colour.of(robot).code() + ")")
                        .collect(Collectors.joining(", ")));
        values.put("images", style.images());
        values.put("count", style.ask() == Ask.COUNT);
        values.put("pass", rule == GoalRule.PASS);
        values.put("robots", !scene.isSolo());
        values.put("any_robot", scene.kind() == Scene.Kind.ANY_ROBOT);
        values.put("id", puzzle.id());
        values.put("moves", puzzle.moves());
        values.put("path", puzzle.path());
        values.put("goal_rule", rule.code());
        values.put("tier", puzzle.tier());
        return values;
    }
}
