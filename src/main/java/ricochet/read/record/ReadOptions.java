package ricochet.read.record;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ricochet.core.Symbols;
import ricochet.read.decode.Encoding;
import ricochet.support.Failure;

/**
 * How to find boards in a file or table. Field names match in any letter case, and dots in them lead into nested
 * objects. Options that contradict each other are a usage failure.
 *
 * @param robotField the field with the robot's {@code [row, column]}; null if it is drawn on the board
 * @param goalField likewise for the goal
 * @param encoding of text without a byte-order mark
 * @param puzzleFields how many of the first kept fields are part of the puzzle, as the board is
 */
public record ReadOptions(
        Format format,
        String boardField,
        String idField,
        List<String> keep,
        Symbols symbols,
        @Nullable String robotField,
        @Nullable String goalField,
        Encoding encoding,
        int puzzleFields)
        implements Serializable {
    public static final ReadOptions DEFAULT = new ReadOptions(Format.AUTO, "board", "id", List.of(), Symbols.STANDARD);

    public ReadOptions {
        keep = List.copyOf(keep);
        if (keep.contains("")) {
            throw Failure.usage("a name in --keep is empty");
        }
        Map<String, String> options = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        claim(options, "--board-field", boardField);
        claim(options, "--id-field", idField);
        claim(options, "--robot-field", robotField);
        claim(options, "--goal-field", goalField);
    }

    public ReadOptions(
            Format format,
            String boardField,
            String idField,
            List<String> keep,
            Symbols symbols,
            @Nullable String robotField,
            @Nullable String goalField,
            Encoding encoding) {
        this(format, boardField, idField, keep, symbols, robotField, goalField, encoding, 0);
    }

    /** For UTF-8, with the robot and the goal drawn on the board. */
    public ReadOptions(Format format, String boardField, String idField, List<String> keep, Symbols symbols) {
        this(format, boardField, idField, keep, symbols, null, null, Encoding.UTF_8);
    }

    private static void claim(Map<String, String> options, String option, @Nullable String field) {
        if (field == null) {
            return;
        }
        if (field.isEmpty()) {
            throw Failure.usage("the name in " + option + " is empty");
        }
        String other = options.put(field, option);
        if (other != null) {
            throw Failure.usage(other + " and " + option + " both name '" + field + "'");
        }
    }

    /** These options with other kept fields in place of {@link #keep()}. */
    public ReadOptions withKeep(List<String> names) {
        return new ReadOptions(format, boardField, idField, names, symbols, robotField, goalField, encoding);
    }

    /** These options with a game's fields before the kept ones. Like the board, none of them may be given twice. */
    public ReadOptions withPuzzleFields(List<String> names) {
        List<String> all = Stream.concat(names.stream(), keep.stream()).toList();
        return new ReadOptions(
                format, boardField, idField, all, symbols, robotField, goalField, encoding, names.size());
    }

    public ReadOptions withFormat(Format other) {
        return new ReadOptions(
                other, boardField, idField, keep, symbols, robotField, goalField, encoding, puzzleFields);
    }

    /** Whether no field is wanted but the board and the id. */
    public boolean isBoardAndId() {
        return keep.isEmpty() && isDrawnWhole();
    }

    public boolean isDrawnWhole() {
        return robotField == null && goalField == null;
    }

    /** The fields that are read as text: the id, the kept ones, and the robot's and the goal's if they are named. */
    public List<String> textFields() {
        List<String> names = new ArrayList<>(keep);
        names.add(0, idField);
        Stream.of(robotField, goalField).filter(Objects::nonNull).forEach(names::add);
        return names;
    }

    /** Whether the one of {@link #textFields()} at this index is part of the puzzle. */
    public boolean isOfPuzzle(int index) {
        return index > keep.size() || (index > 0 && index <= puzzleFields);
    }

    /** Sorts out the values of {@link #textFields()}. */
    public Fields fields(@Nullable String[] texts) {
        int next = 1 + keep.size();
        return new Fields(
                texts[0],
                robotField == null ? null : texts[next],
                goalField == null ? null : texts[texts.length - 1],
                Arrays.asList(texts).subList(1, next));
    }
}
