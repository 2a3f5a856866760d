package ricochet.read.decode;

/** What a record may cost. One past a limit is {@code too_large}. */
public final class Limits {
    public static final int RECORD_BYTES = 64 << 20;
    public static final int DEPTH = 100;

    public static final String TOO_LONG = "the record is longer than the limit of 64 MiB";
    public static final String TOO_DEEP = "the record is nested deeper than the limit of " + DEPTH + " levels";

    private Limits() {}
}
