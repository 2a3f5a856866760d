package ricochet.job.grade;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import ricochet.core.Grade;
import ricochet.render.AlignedTable;
import ricochet.support.Numbers;

/** The tables that {@code grade} prints. Each starts with an empty line. */
final class ScoreTables {
    private ScoreTables() {}

    /** A row for each part of the samples, with the share of each grade. The heading says what the parts are. */
    static List<String> shares(String heading, List<? extends Map.Entry<?, Scores>> parts) {
        List<String> names = new ArrayList<>(List.of(heading, "samples"));
        Arrays.stream(Grade.values()).forEach(grade -> names.add(grade.code() + " (95%)"));
        List<List<String>> rows = new ArrayList<>();
        for (Map.Entry<?, Scores> part : parts) {
            Scores scores = part.getValue();
            List<String> row = new ArrayList<>(List.of(part.getKey().toString(), Numbers.whole(scores.samples())));
            for (Grade grade : Grade.values()) {
                Scores.Share share = scores.share(grade);
                // Rounding must not close an interval at either end of the scale.
                String interval = "(" + percent(Math.min(share.low(), 0.999)) + "-"
                        + percent(Math.max(share.high(), 0.001)) + ")";
                row.add(String.format("%s %12s", Numbers.percent(share.count(), scores.samples()), interval));
            }
            rows.add(row);
        }
        return aligned(names, rows);
    }

    static List<String> passAtK(List<Scores.PassAtK> passes) {
        List<List<String>> rows = passes.stream()
                .map(pass -> List.of("" + pass.k(), Numbers.whole(pass.boards()), percent(pass.share()) + "%"))
                .toList();
        return aligned(List.of("k", "boards", "pass@k"), rows);
    }

    /** {@code label} gives the text that stands for a group's name. */
    static List<String> comparisons(List<Comparison> comparisons, UnaryOperator<String> label) {
        List<List<String>> rows = new ArrayList<>();
        for (Comparison comparison : comparisons) {
            rows.add(List.of(
                    label.apply(comparison.other()),
                    Numbers.whole(comparison.boards()),
                    percent(comparison.difference()),
                    percent(comparison.low()) + " to " + percent(comparison.high())));
        }
        String best = label.apply(comparisons.get(0).best());
        return aligned(List.of("group", "boards in common", "points behind " + best, "95% interval"), rows);
    }

    /** A table with an empty line above it. */
    private static List<String> aligned(List<String> names, List<List<String>> rows) {
        List<String> lines = new ArrayList<>(List.of(""));
        lines.addAll(AlignedTable.lines(names, rows));
        return lines;
    }

    private static String percent(@Nullable Double share) {
        return share == null ? "?" : Numbers.tenths(100 * share);
    }
}
