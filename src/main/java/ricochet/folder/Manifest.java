package ricochet.folder;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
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
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import ricochet.core.GoalRule;
import ricochet.game.Game;
import ricochet.result.RecordStatus;
import ricochet.result.Tally;
import ricochet.support.Failure;
import ricochet.support.spark.Spark;
import ricochet.support.storage.Storage;

/** {@code manifest.json}: what a finished run did. It is written last, and so vouches for the tables beside it. */
public final class Manifest {
    /** Raised only when an earlier release could misread a folder. */
    private static final int FORMAT_VERSION = 1;

    private static final ObjectMapper JSON = new ObjectMapper();

    private final JsonNode root;

    /** What is known of a run when it starts. */
    public record Start(String command, Game game, Map<String, ?> options, List<String> inputs, Instant time) {
        public Manifest finish(Spark spark, Tally tally) {
            Map<String, Long> counts = new LinkedHashMap<>(Map.of("records", tally.records()));
            game.statuses().forEach(status -> counts.put(status.code(), tally.count(status)));
            return finish(spark, counts);
        }

        public Manifest finish(Spark spark, Map<String, Long> counts) {
            ObjectNode root = JSON.createObjectNode()
                    .put("format_version", FORMAT_VERSION)
                    .put("version", currentVersion())
                    .put("application_id", spark.context().sc().applicationId())
                    .put("command", command);
            ObjectNode all = root.putObject("options")
                    .put("game", game.code())
                    .put("goal_rule", game.rule().code());
            all.setAll(JSON.<ObjectNode>valueToTree(game.options()));
            all.setAll(JSON.<ObjectNode>valueToTree(options));
            root.set("inputs", JSON.valueToTree(inputs));
            root.set("counts", JSON.valueToTree(counts));
            root.put("started_at", time.truncatedTo(ChronoUnit.MILLIS).toString());
            root.put("finished_at", Instant.now().truncatedTo(ChronoUnit.MILLIS).toString());
            return new Manifest(root);
        }
    }

    private Manifest(JsonNode root) {
        this.root = root;
    }

    public static Manifest read(FileSystem storage, Path path) throws IOException {
        String file = Storage.display(path);
        JsonNode root;
        try (InputStream in = storage.open(path)) {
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

    public String toJson() throws IOException {
        return JSON.writerWithDefaultPrettyPrinter().writeValueAsString(root) + "\n";
    }

    /** A missing node if the run had no such option. */
    public JsonNode option(String name) {
        return root.path("options").path(name);
    }

    /** The game and goal rule; other options are left at their defaults. */
    public Game game() {
        return Game.of(
                option("game").asText("solo"), GoalRule.of(option("goal_rule").asText()), null);
    }

    public String command() {
        return root.path("command").asText();
    }

    public boolean isGenerated() {
        return command().equals("generate");
    }

    /** Whether {@code results} has the columns of {@code --metrics}. */
    public boolean hasMetrics() {
        return isGenerated() || option("metrics").asBoolean();
    }

    /** Whether {@code results} has the board column. */
    public boolean hasBoards() {
        return !option("no_board").asBoolean();
    }

    public long count(RecordStatus status) {
        return root.path("counts").path(status.code()).asLong();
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
