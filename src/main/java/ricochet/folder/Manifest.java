package ricochet.folder;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import ricochet.core.GoalRule;
import ricochet.core.Status;
import ricochet.game.Game;
import ricochet.game.GameSettings;
import ricochet.game.Games;
import ricochet.render.Templates;
import ricochet.support.Failure;
import ricochet.support.Json;
import ricochet.support.Text;
import ricochet.support.spark.Spark;
import ricochet.support.storage.Storage;

/**
 * {@code manifest.json}: what a finished run did. It is written last, so the tables beside it are whole.
 *
 * @param options every option that can change a row
 * @param counts the records of each status, or the prompts of each split
 * @param tableFiles how many files each table has, by its folder; null before release 1.3.0, and for prompts
 * @param inputFiles what {@code solve} read, as it was when it was listed; null before release 1.3.0
 */
@JsonIgnoreProperties(ignoreUnknown = true)
@JsonInclude(JsonInclude.Include.NON_NULL)
@JsonAutoDetect(isGetterVisibility = JsonAutoDetect.Visibility.NONE)
public record Manifest(
        @JsonProperty(value = "format_version", required = true)
        int formatVersion,

        @JsonProperty(value = "version", required = true) String version,

        @JsonProperty(value = "application_id", required = true)
        String applicationId,

        @JsonProperty(value = "command", required = true) String command,
        @JsonProperty(value = "options", required = true) JsonNode options,
        @JsonProperty(value = "inputs", required = true) List<String> inputs,
        @JsonProperty(value = "counts", required = true) Map<String, Long> counts,
        @JsonProperty(value = "started_at", required = true) String startedAt,

        @JsonProperty(value = "finished_at", required = true)
        String finishedAt,

        @JsonProperty("table_files") @Nullable Map<String, Long> tableFiles,
        @JsonProperty("input_files") @Nullable List<InputFile> inputFiles) {
    /** The command whose folders have the table {@link Table#CENSUS}. */
    public static final String CENSUS = "census";

    /** It is raised only when an earlier release could misread a folder. */
    private static final int FORMAT_VERSION = 1;

    /** A file of the input. {@code modified} is in milliseconds since 1970. */
    public record InputFile(String path, long length, long modified) {
        public static InputFile of(FileStatus file) {
            return new InputFile(Storage.display(file.getPath()), file.getLen(), file.getModificationTime());
        }
    }

    /** The manifests of earlier releases may hold passwords, which must not be passed on. */
    public Manifest {
        inputs = inputs.stream().map(Text::withoutPasswords).toList();
    }

    /** What is known of a run when it starts. */
    public record Start(String command, Game game, ObjectNode options, List<String> inputs, List<FileStatus> files) {
        /** The options as the manifest records them: the game's, and then the command's. */
        public ObjectNode allOptions() {
            ObjectNode all = Json.object().put("game", game.code());
            all.put("goal_rule", game.rule().code()).setAll(game.options());
            return all.setAll(options);
        }

        public Manifest finish(
                Spark spark, Instant started, boolean overwrite, Map<String, Long> counts, Map<String, Long> tables) {
            return new Manifest(
                    FORMAT_VERSION,
                    currentVersion(),
                    spark.context().sc().applicationId(),
                    command,
                    allOptions().put("overwrite", overwrite),
                    inputs,
                    counts,
                    started.truncatedTo(ChronoUnit.MILLIS).toString(),
                    Instant.now().truncatedTo(ChronoUnit.MILLIS).toString(),
                    tables.isEmpty() ? null : tables,
                    command.equals("solve") ? files.stream().map(InputFile::of).toList() : null);
        }
    }

    /** Reads the manifest of a folder. A usage failure if it is not ours, or is of a later format. */
    public static Manifest read(FileSystem storage, Path folder) throws IOException {
        Path path = new Path(folder, FolderLayout.MANIFEST);
        try {
            JsonNode root = readKnownFormat(storage, path);
            if (!root.path("format_version").isIntegralNumber()) {
                throw Failure.usage(Storage.display(path) + " is not a Ricochet manifest: it has no format_version");
            }
            return Json.MAPPER.treeToValue(root, Manifest.class);
        } catch (JsonProcessingException e) {
            throw Failure.failed(Storage.display(path) + " is damaged: " + e.getOriginalMessage());
        }
    }

    /** Refuses to replace a folder of a later format, whose layout is unknown. A damaged manifest may be replaced. */
    public static void requireReplaceable(FileSystem storage, Path folder) throws IOException {
        try {
            readKnownFormat(storage, new Path(folder, FolderLayout.MANIFEST));
        } catch (FileNotFoundException | JsonProcessingException e) {
            // The folder is unfinished or damaged, and a new run mends both.
        }
    }

    private static JsonNode readKnownFormat(FileSystem storage, Path path) throws IOException {
        try (Reader in = new InputStreamReader(storage.open(path), StandardCharsets.UTF_8)) {
            JsonNode root = Json.MAPPER.readTree(in);
            long format = root.path("format_version").asLong();
            if (format > FORMAT_VERSION) {
                throw Failure.usage(Storage.display(path) + " has format version " + format + ", but Ricochet "
                        + currentVersion() + " reads only up to " + FORMAT_VERSION + "; use a newer Ricochet");
            }
            return root;
        }
    }

    /** The version of this build. */
    public static String currentVersion() {
        return Templates.resource("/ricochet/folder/version.txt").strip();
    }

    /** A missing node if the run had no such option. */
    public JsonNode option(String name) {
        return options.path(name);
    }

    /** The game and goal rule, with other options at their defaults. Version 1.0.0 had one game, and did not name it. */
    public Game game() {
        return Games.of(GameSettings.of(
                option("game").asText(null), GoalRule.of(option("goal_rule").asText())));
    }

    /** Whether Ricochet made the boards itself. Such rows have no place in an input, and their ids are unique. */
    public boolean isGenerated() {
        return !command.equals("solve");
    }

    public boolean has(Table table) {
        return table != Table.CENSUS || command.equals(CENSUS);
    }

    /** Whether {@code results} has the columns of {@code --metrics}. */
    public boolean hasMetrics() {
        return isGenerated() || option("metrics").asBoolean();
    }

    /** Whether {@code results} has the board column. */
    public boolean hasBoards() {
        return !option("no_board").asBoolean();
    }

    /** The columns of {@code results} that came from {@code --keep} or {@code --keep-as}. */
    public List<String> keptColumns() {
        // Each entry is a name and a type. Version 1.0.0 had no types, and no way to rename a field.
        boolean typed = option("kept_columns").isArray();
        List<String> names = new ArrayList<>();
        for (JsonNode entry : option(typed ? "kept_columns" : "keep")) {
            names.add(typed ? entry.asText().replaceFirst("(?s) \\w+([<(].*)?$", "") : entry.asText());
        }
        return names;
    }

    public long records() {
        return counts.getOrDefault("records", 0L);
    }

    public long count(Status status) {
        return counts.getOrDefault(status.code(), 0L);
    }
}
