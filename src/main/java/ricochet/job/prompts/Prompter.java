package ricochet.job.prompts;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ricochet.core.GoalRule;
import ricochet.game.Game;
import ricochet.render.board.Picture;
import ricochet.render.board.Scene;
import ricochet.result.DisplayRow;
import ricochet.robots.Colour;
import ricochet.support.Failure;
import ricochet.support.Text;

/** Writes the prompt for a board. */
final class Prompter {
    /** Where verl and lm-evaluation-harness put a picture. */
    private static final String IMAGE = "<image>";

    /** What a template may use. */
    private static final List<String> NAMES = List.of("""
            board rules question path_question height width empty obstacle robot goal colours
            images count pass robots any_robot target must_turn id moves path goal_rule tier""".split("\\s+"));

    private final PlainTemplate rules;
    private final PlainTemplate question = PlainTemplate.resource("question.mustache", NAMES);
    private final PlainTemplate template;
    private final PromptStyle style;
    private final Game game;

    /** A usage failure if the style's template is bad. */
    Prompter(PromptStyle style, Game game) {
        this.rules = PlainTemplate.resource("rules-" + game.code() + ".mustache", NAMES);
        this.template = new PlainTemplate(style.templateName(), style.template(), NAMES);
        this.style = style;
        this.game = game;
    }

    String prompt(DisplayRow puzzle, Picture picture) {
        Map<String, @Nullable Object> values = values(puzzle, picture.scene());
        values.put("board", style.images() ? IMAGE : game.drawForPrompt(puzzle, style.symbols()));
        values.put("rules", rules.render(values));
        values.put("question", question.render(values));
        String prompt = template.render(values);
        if (!style.images()) {
            return prompt;
        }
        String id = Objects.requireNonNullElse(puzzle.id(), "");
        if (id.contains(IMAGE) && prompt.contains(id)) {
            throw Failure.usage("the id '" + Text.brief(id) + "' holds " + IMAGE + ", which marks the place of"
                    + " the picture in a prompt; change the id, or leave it out of the template "
                    + style.templateName());
        }
        if (prompt.indexOf(IMAGE) != prompt.lastIndexOf(IMAGE)) {
            throw Failure.usage("the template " + style.templateName() + " shows the board more than once, but with"
                    + " --images a prompt has one picture");
        }
        return prompt.contains(IMAGE) ? prompt : IMAGE + "\n" + prompt;
    }

    private Map<String, @Nullable Object> values(DisplayRow puzzle, Scene scene) {
        Map<String, @Nullable Object> values = new HashMap<>();
        values.put("height", scene.height());
        values.put("width", scene.width());
        Iterator<String> symbols = style.symbols().asList().iterator();
        List.of("empty", "obstacle", "robot", "goal").forEach(cell -> values.put(cell, symbols.next()));
        Stream<Colour> colours = Stream.of(Colour.values()).limit(scene.robots().size());
        values.put(
                "colours", colours.map(c -> c.ordinal() + " (" + c.code() + ")").collect(Collectors.joining(", ")));
        values.put("images", style.images());
        values.put("count", style.ask() == Ask.COUNT);
        values.put("pass", game.rule() == GoalRule.PASS);
        values.put("robots", scene.fullGame());
        values.put("any_robot", scene.anyRobot());
        values.put("target", scene.target());
        values.put("must_turn", scene.mustTurn());
        values.put("path_question", game.wording().get("path_question"));
        values.put("id", puzzle.id());
        values.put("moves", puzzle.moves());
        values.put("path", puzzle.path());
        values.put("goal_rule", game.rule().code());
        values.put("tier", puzzle.tier());
        return values;
    }
}
