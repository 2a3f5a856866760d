package ricochet.job.grade;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.Serializable;
import java.util.List;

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

    /** Whether a record that has no reply says that its request failed. */
    static boolean reportsFailure(JsonNode record) {
        return record.path("response").isNull()
                || record.at("/response/status_code").asInt(HTTP_OK) != HTTP_OK
                || REASONS_FOR_NO_REPLY.stream()
                        .map(record::at)
                        .anyMatch(reason -> !reason.isMissingNode() && !reason.isNull());
    }
}
