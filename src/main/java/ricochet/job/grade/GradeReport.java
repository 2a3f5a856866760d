package ricochet.job.grade;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import ricochet.job.grade.ReplyNotes.Problem;
import ricochet.support.Json;
import ricochet.support.Text;

/** All that {@code grade} prints, for people or as JSON. The groups come best first; there are none without {@code --by}. */
public record GradeReport(ScoreSheet pooled, List<ScoreSheet> groups, List<Comparison> comparisons, ReplyNotes notes) {
    /** With groups, it ends with their summary, which is what stays in view. */
    public List<String> lines() {
        if (groups.isEmpty()) {
            return pooled.lines();
        }
        List<String> lines = new ArrayList<>();
        for (ScoreSheet group : groups) {
            lines.add("== " + Text.printable(group.name()));
            lines.addAll(group.lines());
            lines.add("");
        }
        lines.add("== Side by side");
        String prefix = commonFolder();
        UnaryOperator<String> label = name -> Text.printable(name.substring(prefix.length()));
        Stream<Map.Entry<String, Scores>> rows =
                groups.stream().map(group -> Map.entry(label.apply(group.name()), group.scores()));
        lines.addAll(ScoreTables.shares("group", rows.toList()));
        if (!comparisons.isEmpty()) {
            lines.addAll(ScoreTables.comparisons(comparisons, label));
        }
        return lines;
    }

    /** The folder that the names of all groups start with, if they are paths. It would only widen the summary. */
    private String commonFolder() {
        String prefix = StringUtils.getCommonPrefix(
                groups.stream().map(ScoreSheet::name).toArray(String[]::new));
        return prefix.substring(0, prefix.lastIndexOf('/') + 1);
    }

    public ObjectNode json() {
        ObjectNode json = pooled.addTo(Json.object());
        json.put("invalid_records", notes.count(Problem.INVALID_RECORD));
        json.put("failed_requests", notes.count(Problem.FAILED_REQUEST));
        json.put("cut_off", notes.count(Problem.CUT_OFF));
        if (!groups.isEmpty()) {
            ArrayNode named = json.putArray("groups");
            groups.forEach(group -> group.addTo(named.addObject().put("name", group.name())));
            json.putPOJO("comparisons", comparisons);
        }
        return json;
    }
}
