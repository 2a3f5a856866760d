package ricochet.support;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.apache.commons.io.function.Uncheck;

/** Jackson, set up once. A caller that needs another feature derives a reader or a writer from the mapper. */
public final class Json {
    public static final ObjectMapper MAPPER = new ObjectMapper(factory());

    private Json() {}

    /** Like Python, it reads NaN and Infinity. Jackson's own limits are lifted, because the readers enforce ours. */
    public static JsonFactory factory() {
        return JsonFactory.builder()
                .disable(JsonFactory.Feature.CHARSET_DETECTION)
                .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
                .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                .streamReadConstraints(noLimits())
                .build();
    }

    /** A new object with no fields. */
    public static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    /** The JSON text of a value, on one line. */
    public static String write(Object value) {
        return Uncheck.get(() -> MAPPER.writeValueAsString(value));
    }

    /** Parses a text that is known to be a JSON object. */
    public static ObjectNode readObject(String json) {
        return (ObjectNode) Uncheck.get(() -> MAPPER.readTree(json));
    }

    private static StreamReadConstraints noLimits() {
        StreamReadConstraints.Builder limits = StreamReadConstraints.builder()
                .maxStringLength(Integer.MAX_VALUE)
                .maxNumberLength(Integer.MAX_VALUE);
        try {
            limits.getClass().getMethod("maxNameLength", int.class).invoke(limits, Integer.MAX_VALUE);
        } catch (ReflectiveOperationException e) {
            // The Jackson of Spark 3.5 has no limit on names.
        }
        return limits.build();
    }
}
