package ricochet.output;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import ricochet.core.GoalRule;
import ricochet.core.Status;
import ricochet.error.Failure;
import ricochet.schema.Tally;

/** {@code manifest.json}: what a finished run did. It is written last, and so vouches for the tables beside it. */
public final class Manifest {
    /** Raised only when an earlier release could misread a folder. */
    static final int FORMAT_VERSION = 1;

    private static final ObjectMapper JSON = new ObjectMapper();

    private final JsonNode root;

    /** What is known of a run before it ends. The options must hold {@code goal_rule}. */
    public record Run(String command, Map<String, ?> options, List<String> inputs, Instant startedAt) {}

    private Manifest(JsonNode root) {
        this.root = root;
    }

    public static Manifest of(Run run, String applicationId, Tally tally) {
        Map<String, Object> counts = new LinkedHashMap<>();
        counts.put("records", tally.records());
        for (Status status : Status.values()) {
            counts.put(status.code(), tally.count(status));
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("format_version", FORMAT_VERSION);
        fields.put("version", currentVersion());
        fields.put("application_id", applicationId);
        fields.put("command", run.command());
        fields.put("options", run.options());
        fields.put("inputs", run.inputs());
        fields.put("counts", counts);
        fields.put("started_at", run.startedAt().truncatedTo(ChronoUnit.MILLIS).toString());
        fields.put("finished_at", Instant.now().truncatedTo(ChronoUnit.MILLIS).toString());
        return new Manifest(JSON.valueToTree(fields));
    }

    static Manifest read(InputStream in, String file) throws IOException {
        JsonNode root;
        try {
            root = JSON.readTree(in);
        } catch (JsonProcessingException e) {
            throw Failure.failed(file + " is damaged: " + e.getOriginalMessage());
        }
        JsonNode format = root.path("format_version");
        if (!format.isIntegralNumber()) {
            throw Failure.usage(file + " is not a Ricochet manifest: it has no format_version");
        }
        if (format.asLong() > FORMAT_VERSION) {
            throw Failure.usage(file + " has format version " + format + ", but Ricochet " + currentVersion()
                    + " reads only up to " + FORMAT_VERSION + "; use a newer Ricochet");
        }
        return new Manifest(root);
    }

    /** The version of this build. */
    public static String currentVersion() {
        try (InputStream in = Objects.requireNonNull(Manifest.class.getResourceAsStream("version.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String toJson() throws IOException {
        return JSON.writerWithDefaultPrettyPrinter().writeValueAsString(root) + "\n";
    }

    public GoalRule goalRule() {
        return GoalRule.of(root.path("options").path("goal_rule").asText());
    }

    /** Whether {@code results} has the difficulty columns. */
    public boolean hasMetrics() {
        return isGenerated() || root.path("options").path("metrics").asBoolean();
    }

    /** Whether {@code results} has the board column. */
    public boolean hasBoards() {
        return !root.path("options").path("no_board").asBoolean();
    }

    public boolean isGenerated() {
        return root.path("command").asText().equals("generate");
    }

    public String version() {
        return root.path("version").asText();
    }

    public String finishedAt() {
        return root.path("finished_at").asText();
    }

    public List<String> inputs() {
        List<String> inputs = new ArrayList<>();
        root.path("inputs").forEach(input -> inputs.add(input.asText()));
        return inputs;
    }
}
