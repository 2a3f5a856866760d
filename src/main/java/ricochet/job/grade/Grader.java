package ricochet.job.grade;

import java.io.Serializable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import ricochet.core.Grade;
import ricochet.game.Game;
import ricochet.job.prompts.Ask;

/** Finds and grades the answers of one game. {@code ricochet_task.py} does the same. */
record Grader(Game game, Ask ask) implements Serializable {
    private static final Pattern COUNT = Pattern.compile("-1|\\d+");

    @Nullable
    String answer(@Nullable String reply) {
        return game.findAnswer(reply);
    }

    Grade grade(String board, int moves, @Nullable String answer) {
        // A robot that starts on the goal has no moves to list, so 0 stands for its path.
        if (ask == Ask.COUNT || (moves == 0 && "0".equals(answer))) {
            if (answer == null || !COUNT.matcher(answer).matches()) {
                return Grade.UNREADABLE;
            }
            return answer.equals(Integer.toString(moves)) ? Grade.OPTIMAL : Grade.WRONG;
        }
        return game.grade(board, moves, answer);
    }
}
