package ricochet.input;

/** What a record may cost. One past a limit is {@code too_large}. */
final class Limits {
    static final int RECORD_BYTES = 64 << 20;
    static final int DEPTH = 100;

    static final String TOO_LONG = "the record is longer than the limit of 64 MiB";
    static final String TOO_DEEP = "the record is nested deeper than the limit of " + DEPTH + " levels";

    private Limits() {}
}
