package ricochet.read.record;

import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ricochet.core.Symbols;
import ricochet.read.decode.Encoding;
import ricochet.support.Failure;

/**
 * How to find records in a file or table, and what to take from them. Field names match in any letter case, and dots
 * in them lead into nested objects. Options that contradict each other are a usage failure.
 *
 * @param encoding of text without a byte-order mark
 * @param puzzleFields the fields that the game reads besides the board
 * @param keep the fields that are copied into the results
 * @param whole whether each record is wanted as one text of JSON, in place of its id, board and fields
 */
public record ReadOptions(
        Format format,
        Encoding encoding,
        Symbols symbols,
        String boardField,
        String idField,
        List<PuzzleField> puzzleFields,
        List<String> keep,
        boolean whole)
        implements Serializable {
    public static final ReadOptions DEFAULT = new ReadOptions(
            Format.AUTO, Encoding.UTF_8, Symbols.STANDARD, "board", "id", List.of(), List.of(), /* whole= */ false);

    /**
     * A field that is part of the puzzle. Like the board, it must not be given twice.
     *
     * @param option the option by which the user named it; null for a field that can stand in for the board
     */
    public record PuzzleField(String name, @Nullable String option) implements Serializable {}

    public ReadOptions {
        puzzleFields = List.copyOf(puzzleFields);
        keep = List.copyOf(keep);
        Failure.require(!keep.contains(""), "a name in --keep is empty");
        Map<String, String> options = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        claim(options, "--board-field", boardField);
        claim(options, "--id-field", idField);
        for (PuzzleField field : puzzleFields) {
            if (field.option() != null) {
                claim(options, field.option(), field.name());
            }
        }
    }

    private static void claim(Map<String, String> options, String option, String field) {
        Failure.require(!field.isEmpty(), "the name in " + option + " is empty");
        String other = options.put(field, option);
        Failure.require(other == null, other + " and " + option + " both name '" + field + "'");
    }

    static ReadOptions wholeRecords(Encoding encoding) {
        return new ReadOptions(Format.AUTO, encoding, Symbols.STANDARD, "board", "id", List.of(), List.of(), true);
    }

    public ReadOptions withKeep(List<String> names) {
        return new ReadOptions(format, encoding, symbols, boardField, idField, puzzleFields, names, whole);
    }

    /** The fields that a record brings as text: the puzzle's, and then the kept ones. */
    public List<String> fields() {
        return Stream.concat(puzzleFields.stream().map(PuzzleField::name), keep.stream())
                .toList();
    }

    public List<String> idAndFields() {
        return Stream.concat(Stream.of(idField), fields().stream()).toList();
    }

    /** The columns that a table must have, given those that it has, each with the option that names it. */
    public Map<String, String> requiredColumns(Predicate<String> hasColumn) {
        Map<String, String> required = new LinkedHashMap<>();
        boolean hasStandIn =
                puzzleFields.stream().anyMatch(field -> field.option() == null && hasColumn.test(field.name()));
        if (!hasStandIn && !whole) {
            required.put(boardField, "--board-field");
        }
        if (!idField.equals(DEFAULT.idField)) {
            required.put(idField, "--id-field");
        }
        for (PuzzleField field : puzzleFields) {
            if (field.option() != null) {
                required.put(field.name(), field.option());
            }
        }
        return required;
    }
}
