package ricochet.read.decode;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;

/** What a record may cost. One past a limit is {@code too_large}. */
public final class Limits {
    public static final int RECORD_BYTES = 64 << 20;
    public static final int DEPTH = 100;

    public static final String TOO_LONG = "the record is longer than the limit of 64 MiB";
    public static final String TOO_DEEP = "the record is nested deeper than the limit of " + DEPTH + " levels";

    private Limits() {}

    /** For records that are known to be within the limits: it takes what {@link JsonSyntax} takes, on any Spark. */
    public static JsonFactory jsonFactory() {
        return JsonFactory.builder()
                .disable(JsonFactory.Feature.CHARSET_DETECTION)
                .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
                .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                .streamReadConstraints(noLimits())
                .build();
    }

    private static StreamReadConstraints noLimits() {
        StreamReadConstraints.Builder limits = StreamReadConstraints.builder()
                .maxStringLength(Limits.RECORD_BYTES)
                .maxNumberLength(Limits.RECORD_BYTES);
        try {
            limits.getClass().getMethod("maxNameLength", int.class).invoke(limits, Limits.RECORD_BYTES);
        } catch (ReflectiveOperationException e) {
            // The Jackson of Spark 3.5 has no limit on names.
        }
        return limits.build();
    }
}
