package ricochet.job.show;

import java.io.IOException;
import java.io.Serializable;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOStream;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;
import ricochet.core.Status;
import ricochet.core.Symbols;
import ricochet.game.Game;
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
    /** It runs on the driver, or in a task if Spark reads the records. */
    private interface RecordFilter extends Predicate<InputRecord>, Serializable {}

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
        solve(game, record -> true, sink);
    }

    @Override
    public void withId(String id, IOConsumer<DisplayRow> sink) throws IOException {
        solve(game, record -> record.id() != null && id.equals(DisplayRow.shortId(record.id())), sink);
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
        // Each task has a copy of the set, and so solves and sends only the few records that enter its own.
        RecordFilter entering = record -> enters(record.id(), prefix, ids);
        solve(game.withoutLongSearches(), entering, result -> enters(result.id(), prefix, ids));
        return List.copyOf(ids);
    }

    /** Adds an id that has the prefix, and tells whether it is new among the first few. */
    private static boolean enters(@Nullable String id, String prefix, NavigableSet<String> first) {
        String shown = id == null || !id.startsWith(prefix) ? null : DisplayRow.shortId(id);
        return shown != null && first.add(shown) && (first.size() <= IDS_NAMED || !shown.equals(first.pollLast()));
    }

    private void solve(Game played, RecordFilter wanted, IOConsumer<DisplayRow> sink) throws IOException {
        Symbols symbols = source.options().symbols();
        Optional<Records> local = source.withoutSpark();
        if (local.isPresent()) {
            try (Records records = local.get()) {
                IOStream.adapt(solve(records, played, symbols, wanted)).forEach(sink);
                warnOnce(records.notes());
            }
            return;
        }
        JavaRDD<Records> tasks = source.tasks(List.of());
        tasks.map(FileBoards::notesOfFirstRecord).take(1).forEach(notes -> warnOnce(JavaSerialization.unpack(notes)));
        JavaRDD<DisplayRow> rows =
                tasks.flatMap(records -> solve(records, played, symbols, wanted).iterator());
        fetch(rows.map(Json::write), sink);
    }

    private static Stream<DisplayRow> solve(Records records, Game game, Symbols symbols, RecordFilter wanted) {
        Game.Engine engine = game.engine(symbols, /* metrics= */ false, Spark::stopIfKilled);
        return records.stream().filter(wanted).map(engine::resultOf).map(DisplayRow::of);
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
