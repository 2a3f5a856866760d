package ricochet.query;

import static org.apache.spark.sql.functions.col;

import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;
import ricochet.core.Status;
import ricochet.core.Tier;
import ricochet.output.FinishedFolder;
import ricochet.output.Manifest;
import ricochet.render.Report;
import ricochet.schema.Reject;
import ricochet.schema.Table;
import ricochet.schema.Tally.Shape;

/** {@code report}: gathers a folder's statistics and a few of its boards. */
public final class ReportJob {
    private static final int LONGEST = 6;

    private final Tables tables;

    public ReportJob(Tables tables) {
        this.tables = tables;
    }

    /** Writes the report into the folder, and gives its path. */
    public String run() throws IOException {
        FinishedFolder folder = tables.folder();
        Manifest manifest = folder.manifest();
        Map<Reason, Long> reasons =
                counts(Reason.class, tables.read(Table.REASONS).select("reason", "boards"));
        Map<Tier, Long> tiers = manifest.hasMetrics()
                ? counts(
                        Tier.class,
                        tables.read(Table.RESULTS)
                                .where("tier is not null")
                                .groupBy("tier")
                                .count())
                : Map.of();
        Report report = new Report(
                new Report.Run(
                        folder.name(),
                        manifest.inputs(),
                        manifest.goalRule(),
                        manifest.version(),
                        manifest.finishedAt()),
                new Report.Counts(moves(), reasons, shapes(), tiers));
        if (manifest.hasBoards()) {
            BoardFinder finder = new BoardFinder(tables);
            finder.hardest(LONGEST, report::add);
            finder.examples(only(Status.UNREACHABLE, reasons), report::add);
        }
        for (Reason reason : only(Status.INVALID, reasons)) {
            report.add(firstReject(reason));
        }
        return folder.writeReport(report.render());
    }

    private Report.@Nullable Moves moves() {
        SortedMap<Integer, Long> histogram = new TreeMap<>();
        for (Row row : tables.read(Table.MOVES).select("moves", "boards").collectAsList()) {
            histogram.put(row.getInt(0), row.getLong(1));
        }
        if (histogram.isEmpty()) {
            return null;
        }
        Row summary = tables.read(Table.SUMMARY)
                .select("median_moves", "mean_moves", "p99_moves")
                .first();
        return new Report.Moves(histogram, summary.getInt(0), summary.getDouble(1), summary.getInt(2));
    }

    private List<Shape> shapes() {
        return tables
                .read(Table.SHAPES)
                .selectExpr(
                        "height",
                        "width",
                        "density_bucket",
                        "boards",
                        "unreachable",
                        "nvl(round(mean_moves * (boards - unreachable)), 0)")
                .collectAsList()
                .stream()
                .map(r -> new Shape(
                        r.getInt(0), r.getInt(1), r.getInt(2), r.getLong(3), r.getLong(4), (long) r.getDouble(5)))
                .toList();
    }

    private Reject firstReject(Reason reason) {
        Row row = tables.read(Table.REJECTS)
                .where(col("reason").equalTo(reason.code()))
                .select("source_file", "source_offset", "line", "message")
                .orderBy("source_file", "source_offset")
                .first();
        return new Reject(row.getString(0), row.getLong(1), row.getLong(2), null, reason, row.getString(3));
    }

    private static List<Reason> only(Status status, Map<Reason, Long> reasons) {
        return reasons.keySet().stream()
                .filter(reason -> reason.status() == status)
                .toList();
    }

    private static <E extends Enum<E>> Map<E, Long> counts(Class<E> type, Dataset<Row> codesAndCounts) {
        Map<E, Long> counts = new EnumMap<>(type);
        for (Row row : codesAndCounts.collectAsList()) {
            counts.put(Enum.valueOf(type, row.getString(0).toUpperCase(Locale.ROOT)), row.getLong(1));
        }
        return counts;
    }
}
