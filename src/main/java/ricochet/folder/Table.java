package ricochet.folder;

import java.util.Locale;

/** The tables of an output folder. */
public enum Table {
    RESULTS("results"),
    REJECTS("rejects"),
    SUMMARY(FolderLayout.STATISTICS + "/summary"),
    MOVES(FolderLayout.STATISTICS + "/moves"),
    REASONS(FolderLayout.STATISTICS + "/reasons"),
    SHAPES(FolderLayout.STATISTICS + "/shapes"),
    /** Only the folder of a census has this one. */
    CENSUS("census");

    private final String folder;

    Table(String folder) {
        this.folder = folder;
    }

    /** Where the table's files are, within the output folder. */
    public String folder() {
        return folder;
    }

    /** The table's name in {@code query}. */
    public String view() {
        return name().toLowerCase(Locale.ROOT);
    }
}
