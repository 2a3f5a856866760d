package ricochet.job.grade;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import ricochet.support.Failure;

/** Takes the text of each sample out of a reply: a text, a message, a conversation, a list of parts, or a list of those. */
final class ReplyTexts {
    private static final Set<String> MODEL_ROLES = Set.of("assistant", "model");
    private static final Set<String> TEXT_TYPES = Set.of("text", "output_text");

    /** The types of the parts that are no text, such as {@code redacted_thinking} and {@code function_call}. */
    private static final Pattern SILENT_TYPES = Pattern.compile("thinking|reasoning|refusal|tool|call");

    private ReplyTexts() {}

    /** At least one sample. A sample is null if the model gave no text. */
    static List<@Nullable String> samples(JsonNode reply) {
        List<@Nullable String> samples = new ArrayList<>();
        addSamples(reply, samples);
        return samples;
    }

    private static void addSamples(JsonNode reply, List<@Nullable String> samples) {
        if (!reply.isArray()) {
            samples.add(text(reply));
        } else if (elements(reply).anyMatch(element -> element.hasNonNull("role"))) {
            samples.add(text(lastMessageOfModel(reply)));
        } else if (elements(reply).allMatch(ReplyTexts::isTypedPart)) {
            samples.add(textOfParts(reply));
        } else {
            reply.forEach(sample -> addSamples(sample, samples));
        }
    }

    private static boolean isTypedPart(JsonNode element) {
        String type = element.path("type").asText();
        return TEXT_TYPES.contains(type) || SILENT_TYPES.matcher(type).find();
    }

    private static JsonNode lastMessageOfModel(JsonNode conversation) {
        return elements(conversation)
                .filter(message -> MODEL_ROLES.contains(message.path("role").asText()))
                .reduce(MissingNode.getInstance(), (earlier, later) -> later);
    }

    /** The text of a string, a number or a message. */
    private static @Nullable String text(JsonNode value) {
        if (!value.isObject()) {
            return value.asText(null);
        }
        JsonNode content = value.has("content") ? value.get("content") : value.path("parts");
        if (content.isMissingNode() && !value.has("role") && !value.isEmpty()) {
            // Grading the object's JSON as text would give a wrong score.
            throw Failure.usage(
                    "it is no text and no message, but an object with the fields " + ReplyNotes.fieldNames(value)
                            + "; name the field that holds the text with --reply-field, as in a.b, a[0].b or a[*].b");
        }
        return content.isArray() ? textOfParts(content) : text(content);
    }

    /** Joins the parts that the model says aloud. Reasoning has another type, or is marked as a thought. */
    private static @Nullable String textOfParts(JsonNode parts) {
        StringBuilder text = new StringBuilder();
        for (JsonNode part : parts) {
            if (TEXT_TYPES.contains(part.path("type").asText("text"))
                    && !part.path("thought").asBoolean()) {
                text.append((part.isObject() ? part.path("text") : part).asText(""));
            }
        }
        return text.isEmpty() ? null : text.toString();
    }

    private static Stream<JsonNode> elements(JsonNode list) {
        return StreamSupport.stream(list.spliterator(), false);
    }
}
