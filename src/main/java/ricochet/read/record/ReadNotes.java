package ricochet.read.record;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import ricochet.game.Game;
import ricochet.result.Origin;
import ricochet.support.Numbers;

/** What tasks notice while they read. Notes merge in any order. */
public final class ReadNotes implements Serializable {
    private static final long serialVersionUID = 1L;

    private final long[] values;
    private final long[] misfits;

    /** For each file, the lines of each split that ends inside it, by the split's end. */
    private final Map<String, SortedMap<Long, Long>> lines = new HashMap<>();

    private @Nullable String otherGame;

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

    /** Takes note of fields that only the full game plays, unless they are read. */
    public void sawFields(String source, Collection<String> names, Game game) {
        for (String name : List.of("walls", "robots")) {
            if (otherGame == null
                    && !game.fields().contains(name)
                    && names.stream().anyMatch(name::equalsIgnoreCase)) {
                otherGame = source + " has a field '" + name + "', which the one-robot game ignores; for several"
                        + " robots and walls between cells, give --game robots";
            }
        }
    }

    /** Adds the other notes to these, and returns these. */
    public ReadNotes merge(ReadNotes other) {
        Arrays.setAll(values, i -> values[i] + other.values[i]);
        Arrays.setAll(misfits, i -> misfits[i] + other.misfits[i]);
        other.lines.forEach((file, splits) -> splits.forEach((end, count) -> endedSplit(file, end, count)));
        otherGame = otherGame == null ? other.otherGame : otherGame;
        return this;
    }

    /** The same place with its line counted from the start of the file, which needs the notes of all tasks. */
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

    public List<String> warnings(List<KeptField> kept) {
        List<String> warnings = new ArrayList<>();
        if (otherGame != null) {
            warnings.add(otherGame);
        }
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
