package ricochet.folder.write;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ricochet.folder.Statistics;
import ricochet.game.Game;
import ricochet.render.Summary;
import ricochet.result.Tally;

/** What a run has counted, and the folder that it wrote. */
public record RunSummary(Game game, Tally tally, String folder) {
    /** The counts as the manifest has them. */
    public Map<String, Long> counts() {
        Map<String, Long> counts = new LinkedHashMap<>(Map.of("records", tally.records()));
        game.statuses().forEach(status -> counts.put(status.code(), tally.count(status)));
        return counts;
    }

    /** The row of {@code stats/summary}. */
    public Map<String, @Nullable Object> summary() {
        Map<String, @Nullable Object> summary = new LinkedHashMap<>();
        Statistics.summary(game.statuses())
                .forEach(column -> summary.put(column.name(), column.value().apply(tally)));
        return summary;
    }

    public Map<String, Long> reasons() {
        Map<String, Long> reasons = new LinkedHashMap<>();
        tally.reasons().forEach(reason -> reasons.put(reason.code(), tally.count(reason)));
        return reasons;
    }

    /** What a person is told. */
    public List<String> lines(Duration took) {
        return Summary.lines(tally, game.statuses(), took, folder);
    }
}
