package ricochet.job.generate;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.function.Function;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;
import ricochet.core.Symbols;
import ricochet.folder.FolderLayout;
import ricochet.folder.SplitShares;
import ricochet.folder.write.FileSet;
import ricochet.folder.write.Staging;
import ricochet.result.SolvedPuzzle;
import ricochet.support.Json;

/**
 * The files in which a dataset has its boards a second time, for other programs and for {@code solve}.
 *
 * @param form null if there are to be none
 */
public record Export(@Nullable Form form, Order order, Symbols symbols) implements Serializable {
    /** The kinds of file. Text is only for a game whose exported board is a list of rows. */
    public enum Form {
        JSONL,
        TEXT
    }

    /** The order of exported boards. The rows of {@code results} are always in the random one. */
    public enum Order {
        RANDOM,

        /** By moves, and then by {@link SolvedPuzzle#difficulty()}. */
        MOVES
    }

    /** Each task writes a file for each split that it has boards of. */
    void write(Staging staging, JavaRDD<SolvedPuzzle> puzzles, @Nullable SplitShares splits) throws IOException {
        staging.write(puzzles, (partition, files) -> writeTask(partition, splits, files), Long::sum);
    }

    private long writeTask(Iterator<SolvedPuzzle> puzzles, @Nullable SplitShares splits, FileSet files)
            throws IOException {
        Map<@Nullable String, OutputStream> streams = new HashMap<>();
        String extension = form == Form.JSONL ? ".jsonl" : ".txt";
        Function<@Nullable String, OutputStream> create = split ->
                files.create(FolderLayout.EXPORT + "/" + files.numbered(split == null ? "part" : split) + extension);
        long count = 0;
        for (; puzzles.hasNext(); count++) {
            SolvedPuzzle puzzle = puzzles.next();
            String split = splits == null ? null : splits.of(puzzle.layoutId());
            String text = form == Form.JSONL ? jsonLine(puzzle, split) : drawing(puzzle);
            streams.computeIfAbsent(split, create).write(text.getBytes(StandardCharsets.UTF_8));
        }
        return count;
    }

    private String jsonLine(SolvedPuzzle puzzle, @Nullable String split) {
        ObjectNode record = Json.object().put("id", puzzle.canonicalId());
        record.setAll(puzzle.export(symbols));
        if (split != null) {
            record.put("split", split);
        }
        return Json.write(record) + "\n";
    }

    private String drawing(SolvedPuzzle puzzle) {
        StringBuilder text = new StringBuilder("; " + puzzle.canonicalId() + "\n");
        ObjectNode record = puzzle.export(symbols);
        record.get("board").forEach(row -> text.append(row.asText()).append('\n'));
        return text.append('\n').toString();
    }
}
