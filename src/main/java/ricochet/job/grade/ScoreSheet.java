package ricochet.job.grade;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import ricochet.support.Numbers;
import ricochet.support.Text;

/**
 * The scores of one group of samples, and what could not be graded.
 *
 * @param unknown the ids that no board has, and the samples with no id
 * @param ambiguous the ids that several boards have
 * @param unansweredBySplit the boards with no reply
 * @param inSeveralFiles the boards whose samples come from more than one file
 */
record ScoreSheet(
        String name,
        Scores scores,
        long unknown,
        long ambiguous,
        Map<String, Long> unansweredBySplit,
        long inSeveralFiles) {
    List<String> lines() {
        List<String> lines = new ArrayList<>();
        lines.add("Graded " + Numbers.count(scores.samples(), "sample") + " for "
                + Numbers.count(scores.boards(), "board") + ". Boards with no reply: " + describeUnanswered()
                + ". Ids that match no board: " + Numbers.whole(unknown) + "; several boards: "
                + Numbers.whole(ambiguous) + ".");
        List<Map.Entry<String, Scores>> tiers = new ArrayList<>(List.of(Map.entry("all", scores)));
        tiers.addAll(scores.byTier().entrySet());
        lines.addAll(ScoreTables.shares("tier", tiers));
        lines.addAll(ScoreTables.shares("moves", List.copyOf(scores.byMoves().entrySet())));
        if (!scores.passAtK().isEmpty()) {
            lines.addAll(ScoreTables.passAtK(scores.passAtK()));
        }
        return lines;
    }

    private String describeUnanswered() {
        String bySplit = unansweredBySplit.entrySet().stream()
                .map(split -> Numbers.whole(split.getValue()) + " " + Text.printable(split.getKey()))
                .collect(Collectors.joining(", ", " (", ")"));
        return Numbers.whole(unanswered()) + (unansweredBySplit.size() > 1 && unanswered() > 0 ? bySplit : "");
    }

    private long unanswered() {
        return unansweredBySplit.values().stream().mapToLong(Long::longValue).sum();
    }

    /** Adds the scores to an object of {@code --json}, and gives that object. */
    ObjectNode addTo(ObjectNode json) {
        scores.addTo(json);
        json.put("unmatched", unknown + ambiguous).put("ambiguous", ambiguous);
        json.put("unanswered", unanswered()).putPOJO("unanswered_by_split", unansweredBySplit);
        ArrayNode tiers = json.putArray("by_tier");
        scores.byTier().forEach((tier, part) -> part.addTo(tiers.addObject().put("tier", tier)));
        ArrayNode lengths = json.putArray("by_moves");
        scores.byMoves().forEach((moves, part) -> part.addTo(lengths.addObject().put("moves", moves)));
        return json.putPOJO("pass_at_k", scores.passAtK());
    }
}
