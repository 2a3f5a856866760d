package ricochet.read.record;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import ricochet.support.storage.PartitionFolders;

/** Gives one task's records the values of their kept columns. */
public final class KeptValues {
    private final List<KeptField> kept;
    private final TypedText typed;
    private final ReadNotes notes;

    private @Nullable String file;
    private Map<String, String> folderValues = Map.of();

    public KeptValues(ReadSettings reading, ReadNotes notes) {
        this.kept = reading.kept();
        this.typed = new TypedText(reading.timeZone());
        this.notes = notes;
    }

    /** For each column, {@code fields} gives text, a value of Spark's that has the right type, or null. */
    public List<@Nullable Object> of(IntFunction<@Nullable Object> fields, @Nullable String recordFile) {
        if (kept.isEmpty()) {
            return List.of();
        }
        if (!Objects.equals(file, recordFile)) {
            file = recordFile;
            folderValues = file == null ? Map.of() : PartitionFolders.valuesAbove(file);
        }
        List<@Nullable Object> values = new ArrayList<>(kept.size());
        for (int i = 0; i < kept.size(); i++) {
            Object field = fields.apply(i);
            values.add(convert(field == null ? folderValues.get(kept.get(i).field()) : field, i));
        }
        return values;
    }

    private @Nullable Object convert(@Nullable Object field, int column) {
        if (field == null) {
            return null;
        }
        KeptField target = kept.get(column);
        Object value = field instanceof String text && !target.isText() ? typed.read(text, target.type()) : field;
        notes.sawValue(column, value != null);
        return value;
    }
}
