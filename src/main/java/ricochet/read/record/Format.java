package ricochet.read.record;

import ricochet.read.decode.Compression;

/** How records are laid out in a file. */
public enum Format {
    /** Decided for each file from its name and its first bytes. */
    AUTO,
    JSONL,
    JSON,
    TEXT,
    PARQUET,
    /** With a header, and commas, semicolons or tabs. */
    CSV;

    /** This format; or for {@link #AUTO}, the one that a file's name shows, if any. */
    public Format forName(String fileName) {
        if (this != AUTO) {
            return this;
        }
        String name = Compression.plainName(fileName);
        return switch (name.substring(Math.max(0, name.lastIndexOf('.')))) {
            case ".txt" -> TEXT;
            case ".csv", ".tsv" -> CSV;
            default -> AUTO;
        };
    }
}
