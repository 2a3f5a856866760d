package ricochet.read.record;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import ricochet.result.Origin;
import ricochet.support.Failure;
import ricochet.support.Numbers;
import ricochet.support.Text;

/** What tasks notice while they read. Notes merge in any order, apart from that of {@link #columns()}. */
public final class ReadNotes implements Serializable {
    /** The field in which a record can state the goal rule that it was made for. */
    public static final String GOAL_RULE = "goal_rule";

    private static final int MAX_NAMES = 1000;
    private static final int FILES_NAMED = 5;

    /** For each kept column, how many records have a value, and how many of those values do not fit its type. */
    private final long[] values;

    private final long[] misfits;

    /** For each file, the lines of each split that ends inside it, by the split's end. */
    private final Map<String, SortedMap<Long, Long>> lines = new HashMap<>();

    /** The fields that the first record of some split or table has, each with the name of such a record. */
    private final Map<String, String> firstFields = new LinkedHashMap<>();

    /** Likewise the goal rules that those records state. */
    private final Map<String, String> goalRules = new LinkedHashMap<>();

    /** The names in the headers of files whose records were asked for whole, in order. */
    private final Set<String> columns = new LinkedHashSet<>();

    /** A hash of the first bytes of each file that was opened more than once. */
    private final Map<String, Integer> heads = new HashMap<>();

    private final SortedSet<String> grownFiles = new TreeSet<>();
    private final SortedSet<String> corruptFiles = new TreeSet<>();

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

    /** A failure if the file has been seen with other first bytes, for then its records are a mix of two files. */
    public void sawHead(String file, int hash) {
        if (heads.computeIfAbsent(file, unused -> hash) != hash) {
            throw changed(file, "was replaced during the run");
        }
    }

    /** The failure for an input file that is not what it was, so that records may be missing or doubled. */
    public static Failure changed(String file, String how) {
        return Failure.failed(file + " " + how + "; run again when it is complete, and the same on every host");
    }

    public void sawGrowth(String file) {
        grownFiles.add(file);
    }

    public void sawCorruptFile(String file) {
        corruptFiles.add(file);
    }

    public void sawColumns(List<String> names) {
        columns.addAll(names);
    }

    public Set<String> columns() {
        return columns;
    }

    /** Takes note of a first record, which {@code source} names. Its fields have their values where those are text. */
    public void sawFirstRecord(String source, Map<String, ? extends @Nullable String> fields) {
        fields.forEach((name, value) -> {
            remember(firstFields, name, source);
            if (value != null && name.equalsIgnoreCase(GOAL_RULE)) {
                remember(goalRules, value.strip().toLowerCase(Locale.ROOT), source);
            }
        });
    }

    /** A record can have any number of fields, with names of any length, and notes must stay small. */
    private static void remember(Map<String, String> sources, String text, String source) {
        if (sources.size() < MAX_NAMES) {
            sources.putIfAbsent(Text.brief(text), source);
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
        other.heads.forEach(this::sawHead);
        columns.addAll(other.columns);
        grownFiles.addAll(other.grownFiles);
        corruptFiles.addAll(other.corruptFiles);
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

    /** Warns of the files that may hold records that were not read. */
    public List<String> fileWarnings() {
        List<String> warnings = new ArrayList<>();
        if (!grownFiles.isEmpty()) {
            warnings.add(Numbers.count(grownFiles.size(), "input file")
                    + " grew during the run, so the newest records may be missing: "
                    + Text.firstFew(FILES_NAMED, grownFiles));
        }
        if (!corruptFiles.isEmpty()) {
            warnings.add(Numbers.count(corruptFiles.size(), "file")
                    + " could not be read to the end, and the rest of each counts as one invalid record: "
                    + Text.firstFew(FILES_NAMED, corruptFiles));
        }
        return warnings;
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
