package ricochet.folder;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * The names in an output folder. The tables are listed in {@link Table}.
 *
 * <pre>
 * .ricochet               marks the folder as Ricochet's own
 * .ricochet-owns-NAME     marks a further name, such as README.md, as written by a run
 * manifest.json           is written last, and so shows that the run has finished
 * results/ rejects/ stats/
 * census/                 holds the counts of a census
 * report.html             is added by the report command
 * _staging/               holds the output of a run until it is complete
 * _failed/                holds the error and the rejects of a run that wrote no results
 * </pre>
 */
public final class FolderLayout {
    public static final String MARKER = ".ricochet";
    public static final String OWNS = ".ricochet-owns-";

    /** How version 1.0.0 marked a dataset's card, and its export if there was one. */
    public static final String OLD_DATASET_MARKER = ".ricochet-dataset";

    public static final String MANIFEST = "manifest.json";
    public static final String STATISTICS = "stats";
    public static final String REPORT = "report.html";
    public static final String STAGING = "_staging";
    public static final String FAILED = "_failed";
    public static final String FAILED_ERROR = FAILED + "/error.txt";
    public static final String FAILED_REJECTS = FAILED + "/rejects";

    /** The card of a dataset. */
    public static final String CARD = "README.md";

    /** The folder of {@code generate --export}. */
    public static final String EXPORT = "boards";

    /** The names that every run replaces, with no marker for each. */
    public static final List<String> USUAL_NAMES =
            List.of(Table.RESULTS.folder(), Table.REJECTS.folder(), STATISTICS, REPORT, FAILED);

    private static final int MANIFEST_HEAD = 1024;

    private FolderLayout() {}

    /** The folder of one split's files, within an output folder. */
    public static String splitFolder(String split) {
        return Table.RESULTS.folder() + "/split=" + split;
    }

    /** Whether a folder that holds these names was certainly written by Ricochet. A copy may have lost the hidden marker. */
    public static boolean isOutputFolder(FileSystem storage, Path folder, Predicate<String> holds) throws IOException {
        if (holds.test(MARKER)) {
            return true;
        }
        Path manifest = new Path(folder, MANIFEST);
        boolean hasBoth = holds.test(MANIFEST) && holds.test(Table.RESULTS.folder());
        if (!hasBoth || !storage.getFileStatus(manifest).isFile()) {
            return false;
        }
        try (InputStream in = storage.open(manifest)) {
            String head = new String(in.readNBytes(MANIFEST_HEAD), StandardCharsets.UTF_8);
            return head.contains("\"format_version\"") && head.contains("\"application_id\"");
        }
    }

    /** Whether these names may be what is left of an output folder: a run that was killed has no manifest. */
    static boolean mayBeOutputFolder(Set<String> names) {
        return names.contains(MARKER) || names.containsAll(List.of(Table.RESULTS.folder(), STATISTICS));
    }
}
