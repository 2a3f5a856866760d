package ricochet.render.report;

import java.util.List;
import java.util.Map;
import ricochet.core.Status;
import ricochet.result.Tally;
import ricochet.support.Numbers;
import ricochet.support.Text;

/** The report's table with a row for each output folder, which in a pipeline is a row for each day. */
final class FolderTable {
    private static final String NONE = "–";

    private FolderTable() {}

    static Map<String, ?> of(List<Report.Folder> folders, List<Status> statuses) {
        return Map.of(
                "statuses", statuses.stream().map(Status::code).toList(),
                "rows", folders.stream().map(folder -> row(folder, statuses)).toList());
    }

    private static Map<String, ?> row(Report.Folder folder, List<Status> statuses) {
        Tally tally = folder.tally();
        Integer median = tally.percentile(50);
        Integer most = tally.percentile(100);
        return Map.of(
                "name",
                Text.printable(folder.name()),
                "records",
                Numbers.whole(tally.records()),
                "counts",
                statuses.stream()
                        .map(status -> Numbers.whole(tally.count(status)))
                        .toList(),
                "rate",
                tally.decided() == 0 ? NONE : Numbers.percent(tally.count(Status.UNREACHABLE), tally.decided()),
                "median",
                median == null ? NONE : Numbers.whole(median),
                "most",
                most == null ? NONE : Numbers.whole(most));
    }
}
