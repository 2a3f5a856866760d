package ricochet.render;

/** The ways to print the rows of a query. */
public enum TableFormat {
    TABLE,
    CSV,
    JSONL
}
