package ricochet.game.full;

import ricochet.core.Reason;
import ricochet.game.Wording;
import ricochet.render.Templates;

/** How the full game is explained. */
record FullWording() implements Wording {
    @Override
    public String explain(Reason reason) {
        return switch (reason) {
            case WALLED_OFF -> "Walls or obstacles part the goal from every robot that may take it.";
            case OUT_OF_REACH -> "Single steps would get there, but no moves of the robots solve the position.";
            case BAD_SYMBOL -> "A cell is none of the four symbols, nor H.";
            case ROBOT_COUNT -> "The drawing does not have exactly one R; the other robots are drawn as H.";
            default -> Wording.super.explain(reason);
        };
    }

    @Override
    public String rulesInBrief() {
        return "A move slides any one robot until a wall, an obstacle, the edge or another robot stops it.";
    }

    @Override
    public String solutionLegend() {
        return "Discs are the robots, and rings are where their moves end, in order. The last move ends on the goal <b>G</b>.";
    }

    @Override
    public String unreachableLegend() {
        return "";
    }

    @Override
    public String rulesForCard() {
        return """
                A `board` is a position as JSON, with cells as `[row, column]` from 0 and each wall on one side of a cell. A move slides
                any one robot down, left, right or up until a wall, an obstacle, the edge or another robot stops it; `1L` slides robot 1
                left. Robot 0, or the position's `target`, must come to rest on the goal; with `any_robot`, any robot may. With `must_turn`,
                it must have moved both along a row and along a column, and no robot may slide straight back until another has moved.""";
    }

    @Override
    public String layoutParts() {
        return "walls";
    }

    @Override
    public String exampleAnswer() {
        return "robot 0 down, left";
    }

    @Override
    public String rulesForPrompt() {
        return Templates.resource("/ricochet/game/full/rules.mustache");
    }

    @Override
    public String pathQuestion() {
        return "Find a solution with the fewest moves. End your reply with its moves inside <answer>...</answer>,"
                + " separated by spaces. Write each as the robot's number and D (down), L (left), R (right) or U (up),"
                + " so that 0U slides robot 0 up. If no move is needed, put 0 there.";
    }
}
