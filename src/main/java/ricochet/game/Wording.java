package ricochet.game;

import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;

/** The sentences in which a game is explained to people and to models. */
public interface Wording {
    /** Why a record has no solution. One that has no reason either is undecided. */
    default String explainUnsolved(@Nullable Reason reason) {
        return reason == null ? "The search used up --max-states before it had an answer." : explain(reason);
    }

    /** What a reason means. A game overrides those that mean something else in it. */
    default String explain(Reason reason) {
        return switch (reason) {
            case NO_BACKSTOP -> "No obstacle or edge touches the goal, so nothing can stop there.";
            case WALLED_OFF -> "Obstacles part the robot from the goal: not even single steps get there.";
            case SLIDES_PAST -> "The robot can slide across the goal, but never towards its backstop.";
            case OUT_OF_REACH -> "Single steps would get there, but no slide touches the goal.";
            case TOO_LARGE -> "The record is past a size limit.";
            case BAD_JSON -> "The record is not JSON.";
            case NO_BOARD -> "The record holds no board.";
            case RAGGED_ROWS -> "The rows differ in length.";
            case BAD_SYMBOL -> "A cell is none of the four symbols.";
            case ROBOT_COUNT -> "There is not exactly one robot.";
            case GOAL_COUNT -> "There is not exactly one goal.";
            case BAD_POSITION -> "A robot, the goal, a wall or an obstacle is where it can't be.";
        };
    }

    /** The rules in a sentence of HTML, for the head of the report. */
    String rulesInBrief();

    /** How to read the drawing of a solution, in HTML. */
    String solutionLegend();

    /** How to read the drawing of an unreachable puzzle, in HTML; empty if it shows only the puzzle. */
    String unreachableLegend();

    /** The {@code board} column and the rules in Markdown, for a dataset's card. */
    String rulesForCard();

    /** What a layout consists of, such as {@code obstacles}. */
    String layoutParts();

    /** An answer as a model might word it. */
    String exampleAnswer();

    /** The rules as a Mustache template, with the names that a prompt's template has. */
    String rulesForPrompt();

    /** The sentences of a prompt that ask for a shortest solution, and say how to write it. */
    String pathQuestion();
}
