package ricochet.job.grade;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Where a record of replies has the board's id and the model's reply. */
record ReplyFormat(FieldPath id, FieldPath reply) implements Serializable {
    static final ReplyFormat PLAIN = new ReplyFormat("id", "reply");

    private static final List<ReplyFormat> KNOWN = List.of(
            new ReplyFormat("custom_id", "response.body.choices[*].message"), // OpenAI's chat batches, and vLLM
            new ReplyFormat("custom_id", "response.body.output"), // OpenAI's batches of responses
            new ReplyFormat("custom_id", "result.message"), // Anthropic
            new ReplyFormat("key", "response.candidates[*].content"), // Gemini
            new ReplyFormat("doc.id", "resps")); // lm-evaluation-harness

    /** The places where those programs say why a request has no reply, as JSON pointers. */
    private static final List<String> REASONS_FOR_NO_REPLY = List.of(
            "/error",
            "/response/body/error",
            "/result/type",
            "/status/code",
            "/response/promptFeedback",
            "/response/candidates/0/finishReason");

    /** Where they say why a model stopped, in a reply or in an object around it. */
    private static final List<JsonPointer> REASONS_TO_STOP = Stream.of(
                    "/finish_reason", "/finishReason", "/stop_reason", "/incomplete_details/reason")
            .map(JsonPointer::compile)
            .toList();

    private static final Set<String> TOKEN_LIMITS =
            Set.of("length", "max_tokens", "max_output_tokens", "model_context_window_exceeded");

    private static final int HTTP_OK = 200;

    ReplyFormat(String id, String reply) {
        this(new FieldPath(id), new FieldPath(reply));
    }

    /** The format of one record. Each record is judged alone, so that one run can grade the files of several programs. */
    static ReplyFormat of(JsonNode record) {
        if (PLAIN.reply.isIn(record)) {
            return PLAIN;
        }
        List<ReplyFormat> withId =
                KNOWN.stream().filter(format -> format.id.isIn(record)).toList();
        return withId.stream()
                .filter(format -> format.reply.isIn(record))
                .findFirst()
                .orElse(!withId.isEmpty() && reportsFailure(record) ? withId.get(0) : PLAIN);
    }

    /** Whether the model was stopped at a limit on tokens. Each of a record's several replies may have its own reason. */
    static boolean isCutOff(FieldPath.Place reply) {
        for (FieldPath.Place place = reply; place != null; place = place.parent()) {
            for (JsonPointer reason : REASONS_TO_STOP) {
                if (TOKEN_LIMITS.contains(place.value().at(reason).asText().toLowerCase(Locale.ROOT))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether a record that has no reply says that its request failed. */
    static boolean reportsFailure(JsonNode record) {
        return record.path("response").isNull()
                || record.at("/response/status_code").asInt(HTTP_OK) != HTTP_OK
                || REASONS_FOR_NO_REPLY.stream()
                        .map(record::at)
                        .anyMatch(reason -> !reason.isMissingNode() && !reason.isNull());
    }
}
