package ricochet.input;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import ricochet.core.Symbols;

/** How to find boards in a file. Field names match in any letter case, and dots in them lead into nested objects. */
public record ReadOptions(Format format, String boardField, String idField, List<String> keep, Symbols symbols)
        implements Serializable {
    public static final ReadOptions DEFAULT = new ReadOptions(Format.AUTO, "board", "id", List.of(), Symbols.STANDARD);

    /** The fields that are read as text: the id, then the kept ones. */
    List<String> textFields() {
        List<String> names = new ArrayList<>(keep);
        names.add(0, idField);
        return names;
    }
}
