package ricochet.game.solo;

import ricochet.core.GoalRule;
import ricochet.game.Wording;
import ricochet.render.Templates;

/** How the game of one robot is explained. */
record SoloWording(GoalRule rule) implements Wording {
    @Override
    public String rulesInBrief() {
        return "The robot slides until an obstacle or the edge stops it, and "
                + (rule == GoalRule.PASS ? "wins as soon as it enters the goal" : "must come to rest on the goal")
                + " (goal rule <code>" + rule.code() + "</code>).";
    }

    @Override
    public String solutionLegend() {
        return "From the robot <b class=\"robot\">R</b> by the numbered stops to the goal <b class=\"goal\">G</b>.";
    }

    @Override
    public String unreachableLegend() {
        return "<b class=\"reach\">Orange</b> shows where the robot can slide, and its dots where it can stop.";
    }

    @Override
    public String rulesForCard() {
        return """
                A board is a rectangle of `.` (empty), `D` (obstacle), one `R` (robot) and one `G` (goal). A move slides the robot
                down, left, right or up (`D`, `L`, `R`, `U`; the first row is the top) until an obstacle or the edge stops it.
                """
                + (rule == GoalRule.PASS
                        ? "The goal rule is `pass`: a slide that enters `G` ends there."
                        : "The goal rule is `stop`: the robot must come to rest on `G`, and sliding across it does not count.");
    }

    @Override
    public String layoutParts() {
        return "obstacles";
    }

    @Override
    public String exampleAnswer() {
        return "down, left";
    }

    @Override
    public String rulesForPrompt() {
        return Templates.resource("/ricochet/game/solo/rules.mustache");
    }

    @Override
    public String pathQuestion() {
        return "Find a solution with the fewest moves. End your reply with its moves inside <answer>...</answer>,"
                + " one letter for each move: D (down), L (left), R (right) or U (up).";
    }
}
