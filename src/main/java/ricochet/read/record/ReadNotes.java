package ricochet.read.record;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import ricochet.result.Origin;
import ricochet.support.Numbers;
import ricochet.support.Text;

/** What tasks notice while they read. Notes merge in any order. */
public final class ReadNotes implements Serializable {
    private static final long serialVersionUID = 1L;

    /** The field in which a record can state the goal rule that it was made for. */
    public static final String GOAL_RULE = "goal_rule";

    private static final int MAX_NAMES = 1000;
    private static final int MAX_NAME_LENGTH = 60;

    /** For each kept column, how many records have a value, and how many of those values do not fit its type. */
    private final long[] values;

    private final long[] misfits;

    /** For each file, the lines of each split that ends inside it, by the split's end. */
    private final Map<String, SortedMap<Long, Long>> lines = new HashMap<>();

    /** The fields that the first record of some split or table has, each with the name of such a record. */
    private final Map<String, String> firstFields = new LinkedHashMap<>();

    /** Likewise the goal rules that those records state. */
    private final Map<String, String> goalRules = new LinkedHashMap<>();

    public ReadNotes(int keptColumns) {
        this.values = new long[keptColumns];
        this.misfits = new long[keptColumns];
    }

    void sawValue(int column, boolean fits) {
        values[column]++;
        misfits[column] += fits ? 0 : 1;
    }

    public void endedSplit(String file, long end, long count) {
        lines.computeIfAbsent(file, unused -> new TreeMap<>()).put(end, count);
    }

    /** Takes note of a first record, which {@code source} names. Its fields have their values where those are text. */
    public void sawFirstRecord(String source, Map<String, ? extends @Nullable String> fields) {
        fields.forEach((name, value) -> {
            remember(firstFields, name, source);
            if (value != null && name.equalsIgnoreCase(GOAL_RULE)) {
                remember(goalRules, value, source);
            }
        });
    }

    /** A record can have any number of fields, with names of any length, and notes must stay small. */
    private static void remember(Map<String, String> sources, String text, String source) {
        if (sources.size() < MAX_NAMES) {
            sources.putIfAbsent(Text.brief(text, MAX_NAME_LENGTH), source);
        }
    }

    public Map<String, String> firstFields() {
        return firstFields;
    }

    public Map<String, String> goalRules() {
        return goalRules;
    }

    /** Adds the other notes to these, and returns these. */
    public ReadNotes merge(ReadNotes other) {
        Arrays.setAll(values, i -> values[i] + other.values[i]);
        Arrays.setAll(misfits, i -> misfits[i] + other.misfits[i]);
        other.lines.forEach((file, splits) -> splits.forEach((end, count) -> endedSplit(file, end, count)));
        other.firstFields.forEach((name, source) -> remember(firstFields, name, source));
        other.goalRules.forEach((rule, source) -> remember(goalRules, rule, source));
        return this;
    }

    /** Recounts the line of an origin from the start of its file. That takes the merged notes of all tasks. */
    public UnaryOperator<Origin> numbering() {
        Map<String, Map<Long, Long>> before = new HashMap<>();
        lines.forEach((file, splits) -> {
            long sum = 0;
            for (Map.Entry<Long, Long> split : splits.entrySet()) {
                sum += split.getValue();
                before.computeIfAbsent(file, unused -> new HashMap<>()).put(split.getKey(), sum);
            }
        });
        return origin -> {
            long earlier = before.getOrDefault(origin.file(), Map.of()).getOrDefault(origin.splitStart(), 0L);
            return new Origin(origin.file(), origin.offset(), earlier + origin.line(), 0);
        };
    }

    /** Warns of kept fields that no record has, and of values that do not fit their type. */
    public List<String> keptWarnings(List<KeptField> kept) {
        List<String> warnings = new ArrayList<>();

        for (int i = 0; i < kept.size(); i++) {
            KeptField column = kept.get(i);
            if (values[i] == 0) {
                warnings.add(
                        "no record has a value for the kept field '" + column.field() + "', so its column is all null");
            } else if (misfits[i] > 0) {
                warnings.add("the kept field '" + column.field() + "' has " + Numbers.count(misfits[i], "value")
                        + " that can't be " + column.type().sql() + "; null is written instead");
            }
        }
        return warnings;
    }
}
