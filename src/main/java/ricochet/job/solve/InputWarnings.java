package ricochet.job.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import ricochet.core.GoalRule;
import ricochet.folder.FinishedFolder;
import ricochet.game.Game;
import ricochet.read.record.ReadNotes;
import ricochet.read.record.ReadOptions;
import ricochet.support.Numbers;
import ricochet.support.Text;

/** Tells the user of whatever in the input suggests that a run did not solve the puzzles that were meant. */
public final class InputWarnings {
    private InputWarnings() {}

    /** {@code folders} are the output folders of earlier runs that were read as input. */
    public static List<String> of(Game game, ReadOptions options, List<FinishedFolder> folders, ReadNotes notes) {
        List<String> warnings = new ArrayList<>(notes.fileWarnings());
        game.warnOfUnreadFields(notes.firstFields(), options).ifPresent(warnings::add);
        otherGoalRule(game, folders, notes).ifPresent(warnings::add);
        return warnings;
    }

    /** A warning about the columns that earlier runs kept, and that a run over their results would drop. */
    static Optional<String> columnsLeftBehind(List<FinishedFolder> folders, SolveSettings settings) {
        Set<String> used =
                Text.inAnyCase(settings.read().idField(), settings.read().boardField());
        settings.kept().forEach(kept -> used.add(kept.field()));
        List<String> dropped = folders.stream()
                .flatMap(folder -> folder.manifest().keptColumns().stream())
                .filter(column -> !used.contains(column))
                .distinct()
                .toList();
        if (dropped.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of("the input has " + Numbers.count(dropped.size(), "kept column")
                + " that this run leaves behind; to keep " + (dropped.size() == 1 ? "it" : "them") + ", add --keep "
                + Text.shellWord(String.join(",", dropped)));
    }

    private static Optional<String> otherGoalRule(Game game, List<FinishedFolder> folders, ReadNotes notes) {
        Map<String, String> sources = new LinkedHashMap<>();
        for (FinishedFolder folder : folders) {
            sources.putIfAbsent(
                    folder.manifest().option(ReadNotes.GOAL_RULE).asText(), folder + " was made with the goal rule ");
        }
        notes.goalRules().forEach((rule, record) -> sources.putIfAbsent(rule, record + " has the goal_rule "));
        return Arrays.stream(GoalRule.values())
                .filter(rule -> rule != game.rule() && sources.containsKey(rule.code()))
                .map(rule -> sources.get(rule.code()) + rule.code() + ", but this run uses "
                        + game.rule().code() + "; to play by that rule, give --goal-rule " + rule.code())
                .findFirst();
    }
}
