package ricochet.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import ricochet.core.Status;
import ricochet.folder.write.RunSummary;
import ricochet.game.Game;
import ricochet.support.Numbers;
import ricochet.support.Text;

/** The end of a summary that says how to go on with undecided rows. */
final class UndecidedAdvice {
    private static final String MAX_STATES = "--max-states";
    private static final String OVERWRITE = "--overwrite";
    private static final double GIGABYTE = 1 << 30;

    private UndecidedAdvice() {}

    /** {@code arguments} are those of the run, with the name of its command. No lines if nothing is undecided. */
    static List<String> lines(RunSummary run, List<String> arguments) {
        long undecided = run.tally().count(Status.UNDECIDED);
        if (undecided == 0) {
            return List.of();
        }
        String cause = "The search used up " + MAX_STATES + " on " + Numbers.count(undecided, "position");
        Game.LongerSearch longer = run.game().longerSearch().orElse(null);
        if (longer == null) {
            return List.of("", cause + ", and there is no higher limit.");
        }
        long heap = (long) Math.ceil(longer.heapBytes() / GIGABYTE);
        String command = withLimit(arguments, longer.maxStates()).stream()
                .map(Text::shellWord)
                .collect(Collectors.joining(" "));
        return List.of(
                "",
                cause + ". A longer search needs a heap of " + heap + " GB (on a cluster, as --executor-memory):",
                "  ./run.sh --driver-memory " + heap + "g " + Text.printable(Text.withoutPasswords(command)));
    }

    /** The new options follow the command's name, since a {@code --} further on would make them inputs. */
    private static List<String> withLimit(List<String> arguments, long maxStates) {
        List<String> words = new ArrayList<>(arguments);
        int given = words.indexOf(MAX_STATES);
        if (given >= 0) {
            words.subList(given, given + 2).clear();
        }
        words.removeIf(word -> word.startsWith(MAX_STATES + "=") || word.equals(OVERWRITE));
        words.addAll(words.indexOf("solve") + 1, List.of(MAX_STATES, Long.toString(maxStates), OVERWRITE));
        return words;
    }
}
