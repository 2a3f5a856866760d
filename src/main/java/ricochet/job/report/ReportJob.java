package ricochet.job.report;

import static org.apache.spark.sql.functions.col;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.spark.sql.Row;
import ricochet.core.Tier;
import ricochet.folder.FinishedFolder;
import ricochet.folder.FolderSet;
import ricochet.folder.Manifest;
import ricochet.folder.Table;
import ricochet.folder.open.FolderTables;
import ricochet.job.show.BoardSource;
import ricochet.job.show.FolderBoards;
import ricochet.render.report.Report;
import ricochet.result.Origin;
import ricochet.result.RecordStatus;
import ricochet.result.Reject;
import ricochet.result.StoredResult;
import ricochet.result.Tally;
import ricochet.result.Verdict;

/** {@code report}: gathers a folder's statistics and a few of its boards. */
public final class ReportJob {
    private static final int LONGEST = 6;

    private final FolderTables tables;

    public ReportJob(FolderTables tables) {
        this.tables = tables;
    }

    /** The page. */
    public String render() throws IOException {
        FolderSet set = tables.folders();
        List<Manifest> manifests =
                set.folders().stream().map(FinishedFolder::manifest).toList();
        Manifest last = Collections.max(manifests, Comparator.comparing(Manifest::finishedAt));
        Tally tally = new Tally().merge(tables.tally());
        if (set.hasTiers()) {
            for (Row row : tables.read(Table.RESULTS)
                    .where("tier is not null")
                    .groupBy("tier")
                    .count()
                    .collectAsList()) {
                tally.add(Tier.valueOf(row.getString(0).toUpperCase(Locale.ROOT)), row.getLong(1));
            }
        }

        Report report = new Report(
                new Report.Provenance(
                        set.root().getName(), set.inputs(), manifests.size(), last.version(), last.finishedAt()),
                set.game().wording(),
                tally);
        if (set.all(Manifest::hasBoards)) {
            FolderBoards finder = new FolderBoards(tables);
            BoardSource.Sink<StoredResult> draw =
                    result -> report.add(set.game().draw(result));
            finder.hardest(LONGEST, draw);
            List<Verdict> unsolved = new ArrayList<>(reasons(RecordStatus.UNREACHABLE));
            if (tally.count(Verdict.UNDECIDED) > 0) {
                unsolved.add(Verdict.UNDECIDED);
            }
            finder.examples(unsolved, draw);
        }
        for (Verdict reason : reasons(RecordStatus.INVALID)) {
            report.add(firstReject(reason));
        }
        return report.render();
    }

    private Reject firstReject(Verdict reason) {
        Row row = tables.read(Table.REJECTS)
                .where(col("reason").equalTo(reason.code()))
                .selectExpr("source_file", "nvl(source_offset, -1) source_offset", "nvl(line, -1)", "message")
                .orderBy("source_file", "source_offset")
                .first();
        return new Reject(
                new Origin(row.getString(0), row.getLong(1), row.getLong(2), 0), null, reason, row.getString(3));
    }

    private List<Verdict> reasons(RecordStatus status) {
        return tables.tally().reasons().stream()
                .filter(reason -> reason.status() == status)
                .toList();
    }
}
