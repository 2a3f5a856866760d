package ricochet.read.record;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.catalyst.expressions.EvalMode;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.util.ArrayBasedMapData;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.catalyst.util.MapData;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.AtomicType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.IntegralType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import ricochet.support.Text;

/** Reads text as one of Spark's types: a single value as {@code try_cast} does, and a nested one from JSON. */
final class TypedText {
    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS, DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .build();

    /** As pandas writes the whole numbers of a column that has nulls. */
    private static final Pattern ZERO_FRACTION = Pattern.compile("(?<=\\d)\\.0+$");

    private final String timeZone;
    private final IdentityHashMap<DataType, Cast> casts = new IdentityHashMap<>();
    private final GenericInternalRow input = new GenericInternalRow(1);
    private boolean fits;

    TypedText(String timeZone) {
        this.timeZone = timeZone;
    }

    static boolean canRead(DataType type) {
        if (type instanceof ArrayType array) {
            return canRead(array.elementType());
        }
        if (type instanceof MapType map) {
            return map.keyType() instanceof AtomicType && canRead(map.keyType()) && canRead(map.valueType());
        }
        if (type instanceof StructType struct) {
            int names = Text.inAnyCase(struct.fieldNames()).size();
            return names > 0
                    && names == struct.length()
                    && Arrays.stream(struct.fields()).allMatch(field -> canRead(field.dataType()));
        }
        // A cast to VARIANT does not parse the text: it makes a variant that holds one string.
        return type instanceof AtomicType
                && !type.typeName().equals("variant")
                && Cast.canTryCast(DataTypes.StringType, type);
    }

    /** Spark's own value; null if the text, or any part of it, does not fit. */
    @Nullable
    Object read(String text, DataType type) {
        if (type instanceof AtomicType) {
            return cast(text, type);
        }
        fits = true;
        try {
            Object value = convert(JSON.readTree(text), type);
            return fits ? value : null;
        } catch (JsonProcessingException notJson) {
            return null;
        }
    }

    private @Nullable Object convert(JsonNode node, DataType type) {
        if (node.isNull()) {
            return null;
        }
        if (type instanceof ArrayType array) {
            fits &= node.isArray();
            return convertAll(node, array.elementType());
        }
        if (type instanceof MapType map) {
            return convertMap(node, map);
        }
        if (type instanceof StructType struct) {
            fits &= node.isObject();
            return new GenericInternalRow(Arrays.stream(struct.fields())
                    .map(field -> member(node, field))
                    .toArray());
        }
        Object value = cast(node.isValueNode() ? node.asText() : node.toString(), type);
        fits &= value != null;
        return value;
    }

    private @Nullable Object cast(String text, DataType type) {
        boolean hasFraction = type instanceof IntegralType && text.indexOf('.') >= 0;
        String plain = hasFraction ? ZERO_FRACTION.matcher(text).replaceFirst("") : text;
        input.update(0, UTF8String.fromString(plain));
        return casts.computeIfAbsent(type, this::castTo).eval(input);
    }

    /** Two names can become one key, as "1" and "01" do, and a map can't hold both. */
    private @Nullable MapData convertMap(JsonNode node, MapType type) {
        List<JsonNode> names = new ArrayList<>();
        node.fieldNames().forEachRemaining(name -> names.add(new TextNode(name)));
        ArrayData keys = convertAll(names, type.keyType());
        fits &= node.isObject() && Arrays.stream(keys.array()).distinct().count() == names.size();
        return fits ? new ArrayBasedMapData(keys, convertAll(node, type.valueType())) : null;
    }

    private ArrayData convertAll(Iterable<JsonNode> nodes, DataType type) {
        List<@Nullable Object> values = new ArrayList<>();
        nodes.forEach(node -> values.add(convert(node, type)));
        return new GenericArrayData(values.toArray());
    }

    private @Nullable Object member(JsonNode object, StructField field) {
        List<String> names = object.properties().stream().map(Map.Entry::getKey).toList();
        int index = Text.indexOf(names, field.name());
        return index < 0 ? null : convert(object.get(names.get(index)), field.dataType());
    }

    private Cast castTo(DataType type) {
        return new Cast(
                new BoundReference(0, DataTypes.StringType, false), type, scala.Option.apply(timeZone), EvalMode.TRY());
    }
}
