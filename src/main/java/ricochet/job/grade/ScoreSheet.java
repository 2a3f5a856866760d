package ricochet.job.grade;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import ricochet.core.Grade;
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

    Map<String, Object> json() {
        Map<String, Object> json = countsAndShares(scores);
        json.put("unmatched", unknown + ambiguous);
        json.put("ambiguous", ambiguous);
        json.put("unanswered", unanswered());
        json.put("unanswered_by_split", unansweredBySplit);
        json.put("by_tier", jsonRows("tier", scores.byTier()));
        json.put("by_moves", jsonRows("moves", scores.byMoves()));
        json.put("pass_at_k", scores.passAtK());
        return json;
    }

    private static List<Map<String, Object>> jsonRows(String key, Map<?, Scores> parts) {
        List<Map<String, Object>> rows = new ArrayList<>();
        parts.forEach((value, part) -> {
            Map<String, Object> row = new LinkedHashMap<>(Map.of(key, value));
            row.putAll(countsAndShares(part));
            rows.add(row);
        });
        return rows;
    }

    private static Map<String, Object> countsAndShares(Scores part) {
        Map<String, Object> counts = new LinkedHashMap<>(Map.of("boards", part.boards()));
        Map<String, Scores.Share> shares = new LinkedHashMap<>();
        counts.put("samples", part.samples());
        for (Grade grade : Grade.values()) {
            counts.put(grade.code(), part.share(grade).count());
            shares.put(grade.code(), part.share(grade));
        }
        counts.put("shares", shares);
        return counts;
    }
}
