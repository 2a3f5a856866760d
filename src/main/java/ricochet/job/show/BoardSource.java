package ricochet.job.show;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.io.function.IOConsumer;
import org.apache.spark.api.java.JavaRDD;
import ricochet.game.Game;
import ricochet.job.query.LinePages;
import ricochet.result.DisplayRow;
import ricochet.result.Tally;
import ricochet.support.Failure;
import ricochet.support.Json;
import ricochet.support.Text;

/** Where {@code show} and {@code play} get their boards: output folders, or a file that is solved as it is read. */
public abstract sealed class BoardSource permits FolderBoards, FileBoards {
    /** How many of the ids that a prefix fits are named, if it fits several. */
    static final int IDS_NAMED = 3;

    /** How many records there are of each status and reason, and how many of the solved ones have a side past a limit. */
    public record Counts(Tally tally, long tooLarge) {}

    public abstract Game game();

    /** The files that the boards come from, or came from before they were solved, and when they were read. */
    public abstract Map<String, Instant> inputs();

    /** Every record with this id, in the order of the input. */
    public abstract void withId(String id, IOConsumer<DisplayRow> sink) throws IOException;

    /**
     * Gives the solved boards with no side past {@code maxSide}: at least the {@code count} easiest, in any order.
     * A file's invalid records come too, so that the user can be warned; a folder's were reported when it was solved.
     */
    public abstract Counts easiest(int count, int maxSide, IOConsumer<DisplayRow> sink) throws IOException;

    /** The first {@link #IDS_NAMED} different ids that start with a text, in sorted order. */
    abstract List<String> idsFrom(String prefix) throws IOException;

    /** The whole id that the user means: the one that they typed, or else the only one that starts with it. */
    public String resolve(String typed) throws IOException {
        String prefix = DisplayRow.shortId(typed);
        List<String> ids = idsFrom(prefix);
        Failure.require(!ids.isEmpty(), "no board in " + this + " has the id '" + typed + "'");
        if (ids.size() > 1 && !ids.get(0).equals(prefix)) {
            throw Failure.usage("no board in " + this + " has the id '" + typed
                    + "', and several ids start with it, such as "
                    + ids.stream().map(Text::brief).collect(Collectors.joining(", ")));
        }
        return ids.get(0);
    }

    /** Brings rows to the driver as lines of JSON, a few at a time. */
    static void fetch(JavaRDD<String> lines, IOConsumer<DisplayRow> sink) throws IOException {
        new LinePages(lines).forEach(line -> sink.accept(Json.MAPPER.readValue(line, DisplayRow.class)));
    }
}
