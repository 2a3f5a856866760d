package ricochet.job.solve;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import ricochet.core.GoalRule;
import ricochet.folder.FinishedFolder;
import ricochet.game.Game;
import ricochet.read.record.ReadNotes;
import ricochet.read.record.ReadOptions;

/** Tells the user of whatever in the input suggests that a run did not solve the puzzles that were meant. */
public final class InputWarnings {
    private InputWarnings() {}

    /** {@code folders} are the output folders of earlier runs that were read as input. */
    public static List<String> of(Game game, ReadOptions options, List<FinishedFolder> folders, ReadNotes notes) {
        return Stream.of(game.warnOfUnreadFields(notes.firstFields(), options), otherGoalRule(game, folders, notes))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<String> otherGoalRule(Game game, List<FinishedFolder> folders, ReadNotes notes) {
        Map<String, String> sources = new LinkedHashMap<>();
        for (FinishedFolder folder : folders) {
            sources.putIfAbsent(
                    folder.manifest().option(ReadNotes.GOAL_RULE).asText(), folder + " was made with the goal rule ");
        }
        notes.goalRules()
                .forEach((rule, record) ->
                        sources.putIfAbsent(rule.strip().toLowerCase(Locale.ROOT), record + " has the goal_rule "));
        return Arrays.stream(GoalRule.values())
                .filter(rule -> rule != game.rule() && sources.containsKey(rule.code()))
                .map(rule -> sources.get(rule.code()) + rule.code() + ", but this run uses "
                        + game.rule().code() + "; to play by that rule, give --goal-rule " + rule.code())
                .findFirst();
    }
}
