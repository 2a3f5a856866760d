package ricochet.datasource;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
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
    static final Feedback LOG = new Feedback() {
        @Override
        public void warn(String message, List<String> details) {
            LoggerFactory.getLogger("ricochet")
                    .warn(Stream.concat(Stream.of(message), details.stream())
                            .map(Text::printable)
                            .collect(Collectors.joining("\n")));
        }

        @Override
        public void progress(String step, double done, @Nullable Duration left) {}

        @Override
        public void endProgress() {}
    };

    private final Spark spark;
    private final Map<String, String> options = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final List<String> paths = new ArrayList<>();

    SourceCall(SparkSession session, Map<String, String> given) {
        spark = Spark.of(session, LOG);
        options.putAll(given);
        if (take("provider") != null) {
            // For a table of the catalog, Spark passes the table's properties, with a second copy of each option.
            Optional.ofNullable(take("location")).ifPresent(location -> options.putIfAbsent("path", location));
            options.keySet()
                    .removeIf(name -> name.matches("option\\..*|owner|comment|external|collation|is_managed_location"));
        }
        Optional.ofNullable(take("path")).ifPresent(paths::add);
        try {
            paths.addAll(
                    List.of(Json.MAPPER.readValue(Objects.requireNonNullElse(take("paths"), "[]"), String[].class)));
        } catch (JsonProcessingException e) {
            throw Failure.usage("the option 'paths' must be a JSON array of strings");
        }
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

    /** All the options that have not been taken. */
    SolveSettings settings() {
        return SolveOptions.parse(options);
    }
}
