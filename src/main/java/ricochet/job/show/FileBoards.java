package ricochet.job.show;

import java.io.IOException;
import java.io.Serializable;
import java.time.Instant;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;
import ricochet.core.Status;
import ricochet.core.Symbols;
import ricochet.game.Game;
import ricochet.job.census.Counts;
import ricochet.job.solve.InputWarnings;
import ricochet.read.Input;
import ricochet.read.OpenedInput;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadNotes;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.ReadSettings;
import ricochet.read.record.Records;
import ricochet.result.DisplayRow;
import ricochet.result.Tally;
import ricochet.support.Json;
import ricochet.support.spark.JavaSerialization;
import ricochet.support.spark.Spark;

/** The boards of an input file, read as {@code solve} reads them. Only a table needs Spark to be started. */
public final class FileBoards extends BoardSource {
    /** Turns records into the items that a caller wants. It runs on the driver, or in a task if Spark reads them. */
    private interface Scan<T> extends Serializable {
        Stream<T> over(Records records);
    }

    private final Spark spark;
    private final String name;
    private final Game game;
    private final OpenedInput source;
    private boolean warned;

    public FileBoards(Spark spark, String path, Game game, ReadOptions options) throws IOException {
        Input input = new Input.Paths(List.of(path));
        this.spark = spark;
        this.name = input.names(spark).get(0);
        this.game = game;
        this.source =
                input.open(spark, ReadSettings.of(options, List.of(), game.isSlow(), spark.hadoop()), output -> false);
    }

    @Override
    public Game game() {
        return game;
    }

    @Override
    public Map<String, Instant> inputs() {
        return Map.of(name, Instant.now());
    }

    /** Every record, in order. */
    public void all(IOConsumer<DisplayRow> sink) throws IOException {
        solve(null, sink);
    }

    @Override
    public void withId(String id, IOConsumer<DisplayRow> sink) throws IOException {
        solve(id, sink);
    }

    @Override
    public Counts easiest(int count, int maxSide, IOConsumer<DisplayRow> sink) throws IOException {
        Tally tally = new Tally();
        AtomicLong tooLarge = new AtomicLong();
        all(result -> {
            tally.add(result.status(), result.reason(), 1);
            boolean solved = result.status() == Status.SOLVED;
            if (solved && result.longerSide() > maxSide) {
                tooLarge.incrementAndGet();
            } else if (solved || result.board() == null) {
                sink.accept(result);
            }
        });
        return new Counts(tally, tooLarge.get());
    }

    @Override
    List<String> idsFrom(String prefix) throws IOException {
        TreeSet<String> ids = new TreeSet<>();
        Scan<String> matching = records -> records.stream()
                .map(InputRecord::id)
                .filter(id -> id != null && id.startsWith(prefix))
                .map(DisplayRow::shortId);
        scan(matching, String.class, id -> {
            if (ids.add(id) && ids.size() > IDS_NAMED) {
                ids.pollLast();
            }
        });
        return List.copyOf(ids);
    }

    /** Solves the records that have this id, or all if it is null. */
    private void solve(@Nullable String id, IOConsumer<DisplayRow> sink) throws IOException {
        Game played = game;
        Symbols symbols = source.options().symbols();
        Scan<DisplayRow> solved = records -> {
            Game.Engine engine = played.engine(symbols, /* metrics= */ false, () -> {});
            return records.stream()
                    .filter(record -> id == null || (record.id() != null && id.equals(DisplayRow.shortId(record.id()))))
                    .map(engine::resultOf)
                    .map(DisplayRow::of);
        };
        scan(solved, DisplayRow.class, sink);
    }

    private <T> void scan(Scan<T> scan, Class<T> type, IOConsumer<T> sink) throws IOException {
        Optional<Records> local = source.withoutSpark();
        if (local.isEmpty()) {
            JavaRDD<Records> tasks = source.tasks(List.of());
            tasks.map(FileBoards::notesOfFirstRecord)
                    .take(1)
                    .forEach(notes -> warnOnce(JavaSerialization.unpack(notes)));
            fetch(tasks.flatMap(records -> scan.over(records).map(Json::write).iterator()), type, sink);
            return;
        }
        try (Records records = local.get()) {
            for (Iterator<T> items = scan.over(records).iterator(); items.hasNext(); ) {
                sink.accept(items.next());
            }
            warnOnce(records.notes());
        }
    }

    private static byte[] notesOfFirstRecord(Records records) {
        records.next();
        return JavaSerialization.pack(records.notes());
    }

    private void warnOnce(ReadNotes notes) {
        if (!warned) {
            InputWarnings.of(game, source.options(), source.outputFolders(), notes)
                    .forEach(spark.feedback()::warn);
        }
        warned = true;
    }

    @Override
    public String toString() {
        return name;
    }
}
