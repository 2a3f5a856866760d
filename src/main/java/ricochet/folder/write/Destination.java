package ricochet.folder.write;

/** Where a job is to write, and whether it may replace earlier results. */
public record Destination(String folder, boolean overwrite) {}
