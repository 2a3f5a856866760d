package ricochet.folder.write;

import java.util.LinkedHashMap;
import java.util.Map;
import ricochet.game.Game;
import ricochet.result.Tally;

/** What {@code solve} or {@code generate} has counted, and the folder that it wrote. */
public record RunSummary(Game game, Tally tally, String folder) {

    /** The counts as the manifest has them. */
    public Map<String, Long> counts() {
        Map<String, Long> counts = new LinkedHashMap<>(Map.of("records", tally.records()));
        game.statuses().forEach(status -> counts.put(status.code(), tally.count(status)));
        return counts;
    }
}
