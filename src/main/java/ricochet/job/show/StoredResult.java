package ricochet.job.show;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;
import ricochet.game.Game;
import ricochet.job.query.LinePages;
import ricochet.render.board.Picture;
import ricochet.result.Result;
import ricochet.result.SolvedPuzzle;
import ricochet.result.Verdict;

/**
 * As much of a result as it takes to draw it, or to say why it is invalid.
 *
 * @param place where an invalid record is, or else its id
 * @param lowerBound the moves that are proven necessary, in a game whose search can end undecided
 */
public record StoredResult(
        @Nullable String id,
        Verdict verdict,
        @Nullable String board,
        int longerSide,
        @Nullable Integer moves,
        @Nullable String path,
        @Nullable Integer lowerBound,
        @Nullable String place,
        @Nullable String message) {
    /** The characters of an id that are shown and searched. An id can be as long as a record. */
    public static final int MAX_ID = 1000;

    static final String LOWER_BOUND = "lower_bound";

    private static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build());

    /** Takes what was found. */
    @FunctionalInterface
    public interface Sink {
        void accept(StoredResult found) throws IOException;
    }

    public static StoredResult of(Result result, Game game) {
        SolvedPuzzle finding = result.finding();
        String id = result.id() == null ? null : cut(result.id());
        if (finding == null) {
            return new StoredResult(
                    id,
                    result.verdict(),
                    null,
                    0,
                    null,
                    null,
                    null,
                    result.origin().toString(),
                    result.message());
        }
        Integer lowerBound = result.verdict() == Verdict.UNDECIDED ? lowerBound(result, game) : null;
        String board = StandardCharsets.UTF_8.decode(finding.board()).toString();
        int side = Math.max(finding.height(), finding.width());
        return new StoredResult(
                id, result.verdict(), board, side, finding.moves(), finding.path(), lowerBound, null, null);
    }

    private static @Nullable Integer lowerBound(Result result, Game game) {
        return game.columns(false, false).stream()
                .filter(column -> column.name().equals(LOWER_BOUND))
                .findFirst()
                .map(column -> (Integer) column.value().apply(result))
                .orElse(null);
    }

    /** The board of a valid record. */
    public Picture draw(Game game) {
        Picture picture = game.draw(id, Objects.requireNonNull(board), verdict, path);
        return verdict == Verdict.UNDECIDED && lowerBound != null ? picture.with(LOWER_BOUND, lowerBound) : picture;
    }

    /** What is wrong with an invalid record, and where. */
    public String complaint() {
        return place + ": " + message;
    }

    static String cut(String id) {
        return id.codePointCount(0, id.length()) <= MAX_ID ? id : id.substring(0, id.offsetByCodePoints(0, MAX_ID));
    }

    /** Brings lines of JSON to the driver, one at a time. */
    static void fetch(JavaRDD<String> lines, Sink sink) throws IOException {
        new LinePages(lines).forEach(line -> sink.accept(JSON.readValue(line, StoredResult.class)));
    }

    String toJson() {
        return JSON.valueToTree(this).toString();
    }
}
