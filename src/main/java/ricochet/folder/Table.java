package ricochet.folder;

import ricochet.support.Text;

/** The tables of an output folder. */
public enum Table {
    RESULTS,
    REJECTS,
    SUMMARY,
    MOVES,
    REASONS,
    SHAPES,
    /** Only the folder of a census has this one. */
    CENSUS;

    public boolean isStatistics() {
        return this != RESULTS && this != REJECTS && this != CENSUS;
    }

    /** Where the table's files are, within the output folder. */
    public String folder() {
        return isStatistics() ? FolderLayout.STATISTICS + "/" + view() : view();
    }

    /** The table's name in {@code query}. */
    public String view() {
        return Text.code(this);
    }
}
