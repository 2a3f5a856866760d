package ricochet.job.show;

import java.io.IOException;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;
import ricochet.core.Symbols;
import ricochet.game.Game;
import ricochet.read.Input;
import ricochet.read.OpenedInput;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.ReadSettings;
import ricochet.read.record.Records;
import ricochet.result.Verdict;
import ricochet.support.spark.Spark;

/** The boards of an input file, read as {@code solve} reads them. Only a table needs Spark to be started. */
public final class FileBoards extends BoardSource {
    /** What is made of records, on the driver or in a task. */
    private interface Scan extends Serializable {
        Stream<StoredResult> over(Records records);
    }

    private final Spark spark;
    private final String name;
    private final ReadSettings reading;
    private final OpenedInput source;
    private boolean warned;

    public FileBoards(Spark spark, String path, Game game, ReadOptions options) throws IOException {
        this.spark = spark;
        Input input = new Input.Paths(List.of(path));
        this.name = input.names(spark).get(0);
        this.reading = ReadSettings.of(game, options, List.of(), spark.hadoop());
        this.source = input.open(spark, reading, output -> false);
    }

    @Override
    public Game game() {
        return reading.game();
    }

    /** Every record, in order. */
    public void all(StoredResult.Sink sink) throws IOException {
        solve(null, sink);
    }

    @Override
    public void withId(String id, StoredResult.Sink sink) throws IOException {
        solve(id, sink);
    }

    @Override
    public Sizes easiest(int count, int maxSide, StoredResult.Sink sink) throws IOException {
        long[] sizes = new long[2];
        all(found -> {
            boolean solved = found.verdict() == Verdict.SOLVED;
            boolean fits = found.longerSide() <= maxSide;
            sizes[fits ? 0 : 1] += solved ? 1 : 0;
            if (found.board() == null || (solved && fits)) {
                sink.accept(found);
            }
        });
        return new Sizes(sizes[0], sizes[1]);
    }

    @Override
    List<String> idsFrom(String prefix) throws IOException {
        TreeSet<String> ids = new TreeSet<>();
        Scan unsolved = records -> stream(records)
                .map(InputRecord::id)
                .filter(id -> id != null && id.startsWith(prefix))
                .map(id -> new StoredResult(
                        StoredResult.cut(id), Verdict.UNDECIDED, null, 0, null, null, null, null, null));
        scan(unsolved, found -> {
            if (ids.add(found.id()) && ids.size() > IDS_NAMED) {
                ids.pollLast();
            }
        });
        return List.copyOf(ids);
    }

    private void solve(@Nullable String id, StoredResult.Sink sink) throws IOException {
        Game game = game();
        Symbols symbols = reading.options().symbols();
        Scan solved = records -> {
            Game.Engine engine = game.engine(symbols, /* metrics= */ false, () -> {});
            return stream(records)
                    .filter(record -> id == null || (record.id() != null && id.equals(StoredResult.cut(record.id()))))
                    .map(record -> Objects.requireNonNullElseGet(records.rejected(), () -> engine.solve(record)))
                    .map(result -> StoredResult.of(result.from(records.origin(), List.of()), game));
        };
        scan(solved, sink);
    }

    private void scan(Scan scan, StoredResult.Sink sink) throws IOException {
        Optional<Records> here = source.withoutSpark();
        if (here.isEmpty()) {
            StoredResult.fetch(
                    source.tasks(List.of()).flatMap(records -> {
                        TaskContext.get().addTaskCompletionListener((TaskCompletionListener)
                                done -> IOUtils.closeQuietly(records));
                        return scan.over(records).map(StoredResult::toJson).iterator();
                    }),
                    sink);
            return;
        }
        try (Records records = here.get()) {
            for (Iterator<StoredResult> found = scan.over(records).iterator(); found.hasNext(); ) {
                sink.accept(found.next());
            }
            if (!warned) {
                records.notes()
                        .warnings(List.of())
                        .forEach(warning -> spark.feedback().warn(warning, List.of()));
            }
            warned = true;
        }
    }

    private static Stream<InputRecord> stream(Records records) {
        return Stream.generate(records::next).takeWhile(Objects::nonNull);
    }

    @Override
    public String toString() {
        return name;
    }
}
