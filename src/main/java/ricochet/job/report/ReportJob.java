package ricochet.job.report;

import static org.apache.spark.sql.functions.expr;

import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Row;
import ricochet.core.Reason;
import ricochet.core.Status;
import ricochet.folder.FinishedFolder;
import ricochet.folder.FolderSet;
import ricochet.folder.Manifest;
import ricochet.folder.Table;
import ricochet.folder.open.FolderTables;
import ricochet.folder.open.StoredTally;
import ricochet.job.show.LongIds;
import ricochet.render.report.Report;
import ricochet.result.Origin;
import ricochet.result.Reject;

/** {@code report}: gathers the statistics of one or more folders, a few of their boards and examples of their rejects. */
public record ReportJob(FolderTables tables) {
    private static final int REJECTS_LISTED_PER_REASON = 5;

    /** The folder with the most rejects of a reason comes first, and in it the most frequent message. */
    private static final String MOST_FIRST = "in_folder desc, folder, alike desc, first";

    /** The page. {@code typed} is the user's name for the folders, for the commands that the page suggests. */
    public String render(String typed, Configuration hadoop) throws IOException {
        FolderSet folders = tables.folders();
        boolean hasBoards = folders.all(Manifest::hasBoards);
        Highlights highlights = hasBoards || folders.hasTiers() ? Highlights.of(tables) : new Highlights();
        Report report = new Report(
                provenance(folders, typed), folders.game(), highlights.tiers().merge(tables.tally()));
        if (hasBoards) {
            highlights.fetch(tables, result -> report.add(folders.game().draw(result)));
        }
        for (FinishedFolder census : folders.having(Table.CENSUS).folders()) {
            report.addCensus(census.manifest().option("size").asText(), StoredTally.byObstacles(census, hadoop));
        }
        if (tables.tally().count(Status.INVALID) > 0) {
            LongIds.read(tables, this::rejectExamples).forEach(row -> addReject(row, report));
        }
        return report.render();
    }

    private Report.Provenance provenance(FolderSet folders, String typed) {
        Manifest last = Collections.max(folders.manifests().toList(), Comparator.comparing(Manifest::finishedAt));
        List<Report.Folder> each = new ArrayList<>();
        tables.tallies()
                .forEach((folder, tally) -> each.add(new Report.Folder(
                        relativeName(folder.path()), tally, folder.manifest().hasMetrics())));
        each.sort(Comparator.comparing(Report.Folder::name));
        Map<String, String> skipped = new TreeMap<>();
        folders.skipped().forEach(folder -> skipped.put(relativeName(folder.path()), folder.cause()));
        List<String> inputs = List.copyOf(folders.inputsWithTimes().keySet());
        String name = folders.root().getName();
        return new Report.Provenance(name, typed, inputs, each, skipped, last.version(), last.finishedAt());
    }

    /** A folder's path below the one that the user named, such as {@code dt=2026-12-01}. */
    private String relativeName(Path folder) {
        String root = tables.folders().root().toUri().getPath();
        return folder.toUri().getPath().substring(root.length()).replaceFirst("^/", "");
    }

    /** The first record of each message in each folder. No message comes twice until each has come once. */
    private List<Row> rejectExamples() {
        Column first = expr("min(struct(source_file, nvl(source_offset, -1), nvl(line, -1), id)) as first");
        return tables.read(Table.REJECTS)
                .withColumn("id", LongIds.shortened())
                // The file that a row is read from is FOLDER/rejects/PART.
                .withColumn("folder", expr("regexp_replace(input_file_name(), '/[^/]*/[^/]*$', '')"))
                .groupBy("reason", "folder", "message")
                .agg(expr("count(*) as alike"), first)
                .withColumn("in_folder", expr("sum(alike) over (partition by reason, folder)"))
                .withColumn("turn", expr("rank() over (partition by reason, message order by " + MOST_FIRST + ")"))
                .withColumn("place", expr("row_number() over (partition by reason order by turn, " + MOST_FIRST + ")"))
                .where("place <= " + REJECTS_LISTED_PER_REASON)
                .orderBy("place")
                .selectExpr("first.*", "reason", "message", "folder", "alike")
                .collectAsList();
    }

    private void addReject(Row row, Report report) {
        Origin origin = new Origin(row.getString(0), row.getLong(1), row.getLong(2), 0);
        Reject reject = new Reject(origin, row.getString(3), Reason.ofCode(row.getString(4)), row.getString(5));
        report.add(reject, relativeName(new Path(URI.create(row.getString(6)))), row.getLong(7));
    }
}
