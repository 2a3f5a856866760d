package ricochet.job.report;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.expr;

import java.io.IOException;
import java.net.URI;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Row;
import ricochet.core.Reason;
import ricochet.core.Status;
import ricochet.core.Tier;
import ricochet.folder.FinishedFolder;
import ricochet.folder.FolderSet;
import ricochet.folder.Manifest;
import ricochet.folder.Table;
import ricochet.folder.open.FolderTables;
import ricochet.folder.open.StoredTally;
import ricochet.job.show.BoardSource;
import ricochet.job.show.FolderBoards;
import ricochet.job.show.LongIds;
import ricochet.render.report.Report;
import ricochet.result.DisplayRow;
import ricochet.result.Origin;
import ricochet.result.Reject;
import ricochet.result.Tally;
import ricochet.support.spark.Spark;

/** {@code report}: gathers the statistics of one or more folders, a few of their boards and their first rejects. */
public final class ReportJob {
    private static final int LONGEST_DRAWN = 6;
    private static final int REJECTS_LISTED_PER_REASON = 5;

    private final FolderSet folders;
    private final FolderTables tables;
    private final Configuration hadoop;

    public ReportJob(Spark spark, FolderSet folders) {
        this.folders = folders;
        this.tables = new FolderTables(spark, folders);
        this.hadoop = spark.hadoop();
    }

    /** The page. */
    public String render() throws IOException {
        Report report = new Report(provenance(), folders.game(), tallyWithTiers());
        if (folders.all(Manifest::hasBoards)) {
            addBoards(report);
        }
        for (Reason reason : reasons(Status.INVALID)) {
            addRejects(reason, report);
        }
        return report.render();
    }

    private Report.Provenance provenance() {
        Manifest last = Collections.max(
                folders.folders().stream().map(FinishedFolder::manifest).toList(),
                Comparator.comparing(Manifest::finishedAt));
        List<Report.Folder> each = folders.folders().parallelStream()
                .map(folder -> new Report.Folder(
                        relativeName(folder.path()),
                        StoredTally.of(folder, hadoop),
                        folder.manifest().hasMetrics()))
                .sorted(Comparator.comparing(Report.Folder::name))
                .toList();
        return new Report.Provenance(
                folders.root().getName(), folders.inputs(), each, last.version(), last.finishedAt());
    }

    /** A folder's path below the one that the user named, such as {@code dt=2026-12-01}. */
    private String relativeName(Path folder) {
        String root = folders.root().toUri().getPath();
        return folder.toUri().getPath().substring(root.length()).replaceFirst("^/", "");
    }

    /** A folder's statistics have no tiers, so those are counted in its results. */
    private Tally tallyWithTiers() {
        Tally tally = new Tally().merge(tables.tally());
        if (folders.hasTiers()) {
            for (Row row : tables.read(Table.RESULTS)
                    .where("tier is not null")
                    .groupBy("tier")
                    .count()
                    .collectAsList()) {
                tally.add(Tier.valueOf(row.getString(0).toUpperCase(Locale.ROOT)), row.getLong(1));
            }
        }
        return tally;
    }

    private void addBoards(Report report) throws IOException {
        FolderBoards boards = new FolderBoards(tables);
        BoardSource.Sink<DisplayRow> draw = result -> report.add(folders.game().draw(result));
        boards.hardestDistinct(LONGEST_DRAWN, draw);
        boards.examples(reasons(Status.UNREACHABLE), tables.tally().count(Status.UNDECIDED) > 0, draw);
    }

    private void addRejects(Reason reason, Report report) {
        List<Row> first = LongIds.read(
                tables,
                () -> tables.read(Table.REJECTS)
                        .where(col("reason").equalTo(reason.code()))
                        .select(
                                // The file that a row is read from is FOLDER/rejects/PART.
                                expr("regexp_replace(input_file_name(), '/[^/]*/[^/]*$', '')")
                                        .as("folder"),
                                col("source_file"),
                                expr("nvl(source_offset, -1)").as("source_offset"),
                                expr("nvl(line, -1)"),
                                LongIds.shortened().as("id"),
                                col("message"))
                        .orderBy("folder", "source_file", "source_offset", "id")
                        .takeAsList(REJECTS_LISTED_PER_REASON));
        for (Row row : first) {
            Origin origin = new Origin(row.getString(1), row.getLong(2), row.getLong(3), 0);
            report.add(
                    relativeName(new Path(URI.create(row.getString(0)))),
                    new Reject(origin, row.getString(4), reason, row.getString(5)));
        }
    }

    private List<Reason> reasons(Status status) {
        return tables.tally().reasons().stream()
                .filter(reason -> reason.status() == status)
                .toList();
    }
}
