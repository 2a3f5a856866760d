package ricochet.datasource;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.connector.catalog.TableCatalog;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import ricochet.job.solve.SolveOptions;
import ricochet.job.solve.SolveSettings;
import ricochet.support.Failure;
import ricochet.support.Json;
import ricochet.support.Text;
import ricochet.support.spark.Feedback;
import ricochet.support.spark.Spark;

/** One use of the data source: the caller's session, the paths, and the other options. */
final class SourceCall {
    /** A host has no terminal of ours, but it has a log, and Spark's own progress. */
    static final Feedback LOG = (message, details) -> LoggerFactory.getLogger("ricochet")
            .warn(Stream.concat(Stream.of(message), details.stream())
                    .map(line -> Text.printable(Text.withoutPasswords(line)))
                    .collect(Collectors.joining("\n")));

    private final Spark spark;
    private final Map<String, String> options = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final List<String> paths = new ArrayList<>();

    SourceCall(SparkSession session, Map<String, String> given) {
        spark = Spark.of(session, LOG);
        // A null value is an option that was not given, as None is in PySpark.
        given.forEach((name, value) -> options.compute(name, (same, earlier) -> value));
        if (options.getOrDefault("provider", "").toLowerCase(Locale.ROOT).startsWith("ricochet")) {
            keepOnlyOptionsOfTable();
        }
        Optional.ofNullable(take("path")).ifPresent(paths::add);
        try {
            paths.addAll(
                    List.of(Json.MAPPER.readValue(Objects.requireNonNullElse(take("paths"), "[]"), String[].class)));
        } catch (JsonProcessingException e) {
            throw Failure.usage("the option 'paths' must be a JSON array of strings");
        }
    }

    /** For a table of the catalog, Spark passes all of its properties. The options among them have a prefix. */
    private void keepOnlyOptionsOfTable() {
        Map<String, String> properties = Map.copyOf(options);
        options.clear();
        properties.forEach((name, value) -> {
            if (name.startsWith(TableCatalog.OPTION_PREFIX)) {
                options.put(name.substring(TableCatalog.OPTION_PREFIX.length()), value);
            }
        });
        Optional.ofNullable(properties.getOrDefault("path", properties.get(TableCatalog.PROP_LOCATION)))
                .ifPresent(location -> options.put("path", location));
    }

    Spark spark() {
        return spark;
    }

    List<String> paths() {
        return paths;
    }

    /** Removes an option that only reading or only writing has. */
    @Nullable
    String take(String name) {
        return options.remove(name);
    }

    /** Removes an option that is true or false, and false if it is not given. */
    boolean takeSwitch(String name) {
        String value = Objects.requireNonNullElse(take(name), "false");
        if (!value.matches("(?i)true|false")) {
            throw Failure.usage("the option '" + name + "' must be true or false, not '" + value + "'");
        }
        return Boolean.parseBoolean(value);
    }

    void requireNoOtherOptions(String why) {
        Failure.require(options.isEmpty(), why + ", not '" + String.join("', '", options.keySet()) + "'");
    }

    /** All the options that have not been taken. */
    SolveSettings settings() {
        return SolveOptions.parse(options);
    }
}
