package ricochet.job.grade;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ricochet.support.Failure;
import ricochet.support.Json;
import ricochet.support.Text;

/** Takes the id and the samples out of a record of replies. Names are in any letter case, and dotted if nested. */
public record ReplyRecords(String idField, String replyField) implements Serializable {
    private static final ObjectMapper JSON = new ObjectMapper(Json.factory())
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .setNodeFactory(JsonNodeFactory.withExactBigDecimals(true));

    /** A sample is null if the model gave no text. */
    record Replies(@Nullable String id, List<@Nullable String> samples) {}

    Replies read(String record) throws IOException {
        JsonNode root = JSON.readTree(record);
        JsonNode id = field(root, idField);
        List<@Nullable String> samples = new ArrayList<>();
        collect(field(root, replyField), samples);
        return new Replies(id.isValueNode() ? id.asText(null) : null, samples);
    }

    /** The names of a record's fields, and those of the two that it has nested or in another letter case. */
    String[] outline(String record) throws IOException {
        JsonNode root = JSON.readTree(record);
        return Stream.concat(
                        root.properties().stream().map(Map.Entry::getKey),
                        Stream.of(idField, replyField)
                                .filter(name -> !field(root, name).isMissingNode()))
                .toArray(String[]::new);
    }

    /** A usage failure unless each field is in the {@link #outline} of one of the first records. */
    void requireFields(List<String[]> outlines) {
        if (outlines.isEmpty()) {
            throw Failure.fellShort("the replies hold no record");
        }
        List<String> names =
                outlines.stream().flatMap(Arrays::stream).distinct().toList();
        for (String name : List.of(idField, replyField)) {
            if (!names.contains(name)) {
                throw Failure.usage("the replies have no field '" + name + "', only "
                        + Text.brief(String.join(", ", names), 200) + "; name the right one with "
                        + (name.equals(idField) ? "--id-field" : "--reply-field"));
            }
        }
    }

    private static JsonNode field(JsonNode object, String name) {
        if (object.has(name)) {
            return object.get(name);
        }
        for (Map.Entry<String, JsonNode> field : object.properties()) {
            String prefix = field.getKey() + ".";
            if (field.getKey().equalsIgnoreCase(name)) {
                return field.getValue();
            } else if (name.regionMatches(true, 0, prefix, 0, prefix.length())) {
                return field(field.getValue(), name.substring(prefix.length()));
            }
        }
        return MissingNode.getInstance();
    }

    /** Messages with roles are one conversation, of which the assistant's last counts; any other list holds samples. */
    private static void collect(JsonNode reply, List<@Nullable String> samples) {
        if (!reply.isArray()) {
            samples.add(text(reply));
        } else if (reply.path(0).has("role")) {
            JsonNode said = MissingNode.getInstance();
            for (JsonNode message : reply) {
                said = message.path("role").asText().equals("assistant") ? message : said;
            }
            samples.add(text(said));
        } else {
            reply.forEach(sample -> collect(sample, samples));
        }
    }

    /** An object that is no message is the model's own JSON. */
    private static @Nullable String text(JsonNode sample) {
        JsonNode content = sample.has("content") ? sample.get("content") : sample;
        if (content.isArray()) {
            StringBuilder parts = new StringBuilder();
            content.forEach(part -> parts.append(part.path("text").asText("")));
            return parts.toString();
        }
        return content.isObject() ? content.toString() : content.asText(null);
    }
}
