package ricochet.job.report;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.expr;

import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.function.IOConsumer;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;
import ricochet.core.Status;
import ricochet.core.Tier;
import ricochet.folder.FolderSet;
import ricochet.folder.Manifest;
import ricochet.folder.Table;
import ricochet.folder.open.FolderTables;
import ricochet.job.show.FolderBoards;
import ricochet.job.show.LongIds;
import ricochet.result.DisplayRow;
import ricochet.result.Tally;
import ricochet.support.spark.InternalRows;
import ricochet.support.spark.JavaSerialization;
import ricochet.support.storage.Storage;

/**
 * What a report needs from {@code results}, found in one pass: the count of each tier, the longest solutions, and an
 * example of each reason. A board can be megabytes, so the pass keeps only where the chosen ones are stored.
 */
final class Highlights implements Serializable {
    private static final int LONGEST = 6;

    /** An example of about 49 cells is large enough to be typical, and small enough to take in. */
    private static final String RANK = "if(moves >= 0, -moves, abs(height * width - 49))";

    private static final String ROW_HASH = "xxhash64(source_file, source_offset, board)";

    /** The lowest rank is the best, and then the first in the input. */
    private static final Comparator<Candidate> BEST_FIRST = Comparator.comparingInt(Candidate::rank)
            .thenComparing(Candidate::source)
            .thenComparingLong(Candidate::offset)
            .thenComparing(Candidate::storedIn)
            .thenComparingLong(Candidate::rowHash);

    private record Candidate(int rank, String source, long offset, String storedIn, long rowHash, long boardHash)
            implements Serializable {}

    private final Tally tiers = new Tally();

    /** The best rows of each kind, which is a reason or else a status. */
    private final Map<String, List<Candidate>> best = new HashMap<>();

    static Highlights of(FolderTables tables) {
        FolderSet folders = tables.folders();
        Dataset<Row> results = tables.read(Table.RESULTS).where("status != 'invalid'");
        boolean hasBoards = folders.all(Manifest::hasBoards);
        JavaRDD<Highlights> ofTasks = (hasBoards ? results : results.withColumn("board", expr("null")))
                .selectExpr(
                        RANK,
                        folders.all(Manifest::isGenerated) ? "id" : "nvl(source_file, '')",
                        "nvl(source_offset, -1)",
                        "input_file_name()",
                        ROW_HASH,
                        folders.all(Manifest::hasMetrics) ? "xxhash64(canonical_id)" : "xxhash64(board)",
                        "nvl(reason, status)",
                        folders.hasTiers() ? "tier" : "null")
                .javaRDD()
                .mapPartitions(rows -> List.of(ofRows(rows)).iterator());
        return JavaSerialization.collect(ofTasks, found -> found).reduce(new Highlights(), Highlights::merge);
    }

    private static Highlights ofRows(Iterator<Row> rows) {
        Highlights found = new Highlights();
        rows.forEachRemaining(row -> {
            Candidate candidate = new Candidate(
                    row.getInt(0), row.getString(1), row.getLong(2), row.getString(3), row.getLong(4), row.getLong(5));
            found.offer(row.getString(6), candidate);
            if (!row.isNullAt(7)) {
                found.tiers.add(Tier.valueOf(row.getString(7).toUpperCase(Locale.ROOT)), 1);
            }
        });
        return found;
    }

    private Highlights merge(Highlights other) {
        tiers.merge(other.tiers);
        other.best.forEach((kind, candidates) -> candidates.forEach(candidate -> offer(kind, candidate)));
        return this;
    }

    /** A board that several records hold is kept once. */
    private void offer(String kind, Candidate candidate) {
        int limit = kind.equals(Status.SOLVED.code()) ? LONGEST : 1;
        List<Candidate> kept = best.computeIfAbsent(kind, unused -> new ArrayList<>());
        if (kept.size() < limit || BEST_FIRST.compare(candidate, kept.get(limit - 1)) < 0) {
            kept.add(candidate);
            kept.sort(BEST_FIRST);
            Set<Long> boards = new HashSet<>();
            kept.removeIf(next -> !boards.add(next.boardHash()) || boards.size() > limit);
        }
    }

    Tally tiers() {
        return tiers;
    }

    /** Gives the chosen boards, the longest solution first. It opens only the files that hold them. */
    void fetch(FolderTables tables, IOConsumer<DisplayRow> sink) throws IOException {
        List<Candidate> chosen = best.values().stream().flatMap(List::stream).toList();
        String[] files = chosen.stream()
                .map(row -> Storage.literal(new Path(URI.create(row.storedIn()))))
                .distinct()
                .toArray(String[]::new);
        // The offsets let Parquet skip most of each file. The rows of a table have none.
        Column offset = col("source_offset");
        Object[] offsets = chosen.stream().map(Candidate::offset).toArray();
        Object[] hashes = chosen.stream().map(Candidate::rowHash).toArray();
        StructType schema =
                InternalRows.schema(tables.folders().game().columns(/* board= */ true, /* metrics= */ false));
        Dataset<Row> stored = tables.session().read().schema(schema).parquet(files);
        Dataset<Row> rows = stored.where(offset.isNull().or(offset.isin(offsets)))
                .withColumn("row_hash", expr(ROW_HASH))
                .where(col("row_hash").isin(hashes))
                .withColumn("id", LongIds.shortened())
                .dropDuplicates("row_hash");
        new FolderBoards(tables, rows).all(sink);
    }
}
