package ricochet.job.show;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.concat_ws;
import static org.apache.spark.sql.functions.count;
import static org.apache.spark.sql.functions.expr;
import static org.apache.spark.sql.functions.greatest;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.not;
import static org.apache.spark.sql.functions.when;
import static org.apache.spark.sql.functions.xxhash64;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import ricochet.core.Reason;
import ricochet.core.Status;
import ricochet.folder.Manifest;
import ricochet.folder.Table;
import ricochet.folder.open.FolderTables;
import ricochet.game.Game;
import ricochet.job.query.Query;
import ricochet.result.DisplayRow;
import ricochet.result.Tally;

/**
 * The boards of output folders. A board can be megabytes, so rows are first ranked by their small columns, and then only
 * the chosen boards are fetched, one at a time.
 */
public final class FolderBoards extends BoardSource {
    private final FolderTables tables;
    private final Dataset<Row> results;
    private final boolean generated;

    public FolderBoards(FolderTables tables) {
        this(tables, tables.read(Table.RESULTS));
    }

    /** Only these rows of the folders' results. */
    public FolderBoards(FolderTables tables, Dataset<Row> results) {
        this.tables = tables;
        this.results = results;
        this.generated = tables.folders().all(Manifest::isGenerated);
    }

    /** Only the rows for which a condition in SQL holds; a usage failure if it is no such condition. */
    public FolderBoards where(String condition) throws IOException {
        // Some faults, such as a failing cast, show only in the values.
        Query.withUsersSql(() -> results.where(condition).count());
        return new FolderBoards(tables, results.where(condition));
    }

    @Override
    public Game game() {
        return tables.folders().game();
    }

    @Override
    public Map<String, Instant> inputs() {
        return tables.folders().inputsWithTimes();
    }

    @Override
    List<String> idsFrom(String prefix) {
        Dataset<Row> ids = results.where(col("id").startsWith(prefix))
                .select(LongIds.shortened().as("id"));
        return LongIds.read(
                tables, () -> ids.distinct().orderBy("id").as(Encoders.STRING()).takeAsList(IDS_NAMED));
    }

    @Override
    public void withId(String id, IOConsumer<DisplayRow> sink) throws IOException {
        fetch(col("id").startsWith(id).and(LongIds.shortened().equalTo(id)), List.of(), Long.MAX_VALUE, sink);
    }

    /** The solved boards with the most moves. */
    public void hardest(int count, IOConsumer<DisplayRow> sink) throws IOException {
        List<Column> order = List.of(col("moves").desc());
        fetch(first(count, col("moves").geq(0), order), order, count, sink);
    }

    /** Every row, those with the most moves first. */
    public void all(IOConsumer<DisplayRow> sink) throws IOException {
        fetch(lit(true), List.of(col("moves").desc()), Long.MAX_VALUE, sink);
    }

    @Override
    public Counts easiest(int count, int maxSide, IOConsumer<DisplayRow> sink) throws IOException {
        Column solved = col("moves").geq(0);
        Column fits = greatest(col("height"), col("width")).leq(maxSide);
        List<Column> order =
                tables.folders().hasTiers() ? List.of(col("moves"), col("guess_bits")) : List.of(col("moves"));
        fetch(first(count, solved.and(fits), order), order, count, sink);
        Tally tally = new Tally();
        long tooLarge = 0;
        for (Row row : results.groupBy("status", "reason")
                .agg(count(lit(1)), count(when(solved.and(not(fits)), 1)))
                .collectAsList()) {
            Reason reason = row.isNullAt(1) ? null : Reason.ofCode(row.getString(1));
            tally.add(Status.ofCode(row.getString(0)), reason, row.getLong(2));
            tooLarge += row.getLong(3);
        }
        return new Counts(tally, tooLarge);
    }

    /**
     * A condition that picks the first rows of an order by their place in the input. It also picks other rows that have
     * the same place, as when one file was solved on two days.
     */
    private Column first(int count, Column where, List<Column> order) {
        Column key = generated ? col("id") : concat_ws(":", col("source_file"), col("source_offset"));
        List<Row> chosen = top(count, where, inInputOrder(order), key);
        if (!generated && chosen.stream().anyMatch(row -> row.isNullAt(1))) {
            // The rows of a table have no offset, so they are told apart by their boards.
            key = xxhash64(key, col("board"));
            chosen = top(count, where, inInputOrder(order), key);
        } else if (!generated) {
            // The offsets let Parquet skip most row groups.
            where = where.and(col("source_offset").isin(values(chosen, 1)));
        }
        return where.and(key.isin(values(chosen, 0)));
    }

    private List<Row> top(int count, Column where, Column[] order, Column key) {
        return results.where(where)
                .withColumn("ricochet_key", key)
                .orderBy(order)
                .select("ricochet_key", "source_offset")
                .takeAsList(count);
    }

    private static Object[] values(List<Row> rows, int column) {
        return rows.stream().map(row -> row.get(column)).toArray();
    }

    private Column[] inInputOrder(List<Column> before) {
        Stream<Column> input = generated ? Stream.of(col("id")) : Stream.of(col("source_file"), col("source_offset"));
        return Stream.concat(before.stream(), input).toArray(Column[]::new);
    }

    private void fetch(Column where, List<Column> order, long most, IOConsumer<DisplayRow> sink) throws IOException {
        // One partition: sorting across many would read the boards a second time, to sample them.
        Dataset<Row> sorted = results.where(where)
                .withColumn("id", LongIds.shortened())
                .repartition(1)
                .sortWithinPartitions(inInputOrder(order));
        Column json = asDisplayRow(game(), /* hasTier= */ false);
        JavaRDD<String> lines = LongIds.read(
                tables, () -> sorted.select(json).as(Encoders.STRING()).javaRDD());
        AtomicLong given = new AtomicLong();
        fetch(lines, row -> {
            if (given.getAndIncrement() < most) {
                sink.accept(row);
            }
        });
    }

    @Override
    public String toString() {
        return tables.folders().toString();
    }

    /** A row of results as the JSON of a {@link DisplayRow}. */
    public static Column asDisplayRow(Game game, boolean hasTier) {
        String bound = game.statuses().contains(Status.UNDECIDED) ? ", lower_bound as lowerBound" : "";
        return expr("to_json(struct(id, upper(status) as status, upper(reason) as reason, board, moves, path, message,"
                + " id as place, nvl(greatest(height, width), 0) as longerSide" + bound
                + (hasTier ? ", tier))" : "))"));
    }
}
