package ricochet.job.grade;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import ricochet.core.Grade;
import ricochet.render.AlignedTable;
import ricochet.support.Numbers;

/** What {@code grade} prints, for people and as JSON. */
public final class ScoreSheet {
    /**
     * What could not be graded.
     *
     * @param unknown ids that no board has, and samples with no id
     * @param ambiguous ids that several boards have
     * @param unanswered boards with no reply
     */
    record Gaps(long unknown, long ambiguous, long unanswered) {}

    private final Scores scores;
    private final Gaps gaps;

    ScoreSheet(Scores scores, Gaps gaps) {
        this.scores = scores;
        this.gaps = gaps;
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        lines.add("Graded " + Numbers.count(scores.samples(), "sample") + " for "
                + Numbers.count(scores.boards(), "board")
                + ". Boards with no reply: " + Numbers.whole(gaps.unanswered()) + ". Ids that match no board: "
                + Numbers.whole(gaps.unknown()) + "; several boards: " + Numbers.whole(gaps.ambiguous()) + ".");
        Map<String, Scores> tiers = new LinkedHashMap<>(Map.of("all", scores));
        tiers.putAll(scores.byTier());
        lines.addAll(table("tier", tiers));
        lines.addAll(table("moves", scores.byMoves()));
        if (!scores.passAtK().isEmpty()) {
            lines.addAll(aligned(
                    List.of("k", "boards", "pass@k"),
                    scores.passAtK().stream()
                            .map(pass -> List.of(
                                    Long.toString(pass.k()), Numbers.whole(pass.boards()), percent(pass.share()) + "%"))
                            .toList()));
        }
        return lines;
    }

    private static List<String> table(String key, Map<?, Scores> parts) {
        List<String> names = new ArrayList<>(List.of(key, "samples"));
        Arrays.stream(Grade.values()).forEach(grade -> names.add(grade.code() + " (95%)"));
        List<List<String>> rows = new ArrayList<>();
        parts.forEach((name, part) -> {
            List<String> row = new ArrayList<>(List.of(name.toString(), Numbers.whole(part.samples())));
            for (Grade grade : Grade.values()) {
                Scores.Share share = part.share(grade);
                // Rounding must not close an interval at either end of the scale.
                String interval = "(" + percent(Math.min(share.low(), 0.999)) + "-"
                        + percent(Math.max(share.high(), 0.001)) + ")";
                row.add(String.format("%s %12s", Numbers.percent(share.count(), part.samples()), interval));
            }
            rows.add(row);
        });
        return aligned(names, rows);
    }

    private static List<String> aligned(List<String> names, List<List<String>> rows) {
        boolean[] numeric = new boolean[names.size()];
        Arrays.fill(numeric, 1, numeric.length, true);
        int[] widths = new int[names.size()];
        rows.forEach(row ->
                Arrays.setAll(widths, i -> Math.max(widths[i], row.get(i).length())));
        AlignedTable table = new AlignedTable(names, numeric, widths);
        List<String> lines = new ArrayList<>(List.of(""));
        lines.addAll(table.header());
        rows.forEach(row -> lines.add(table.row(row)));
        return lines;
    }

    private static String percent(double share) {
        return Numbers.tenths(100 * share);
    }

    public Map<String, Object> json() {
        Map<String, Object> json = counts(scores);
        json.put("unmatched", gaps.unknown() + gaps.ambiguous());
        json.put("ambiguous", gaps.ambiguous());
        json.put("unanswered", gaps.unanswered());
        json.put("by_tier", json("tier", scores.byTier()));
        json.put("by_moves", json("moves", scores.byMoves()));
        json.put("pass_at_k", scores.passAtK());
        return json;
    }

    private static List<Map<String, Object>> json(String key, Map<?, Scores> parts) {
        List<Map<String, Object>> rows = new ArrayList<>();
        parts.forEach((name, part) -> {
            Map<String, Object> row = new LinkedHashMap<>(Map.of(key, name));
            row.putAll(counts(part));
            rows.add(row);
        });
        return rows;
    }

    private static Map<String, Object> counts(Scores part) {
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
