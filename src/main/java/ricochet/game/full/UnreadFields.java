package ricochet.game.full;

import static org.apache.commons.lang3.StringUtils.startsWithIgnoreCase;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.RecordMessages;
import ricochet.result.Column;
import ricochet.result.ResultRow;
import ricochet.support.Text;

/**
 * Warns of fields that nothing reads. A field such as {@code target_robot} or {@code barriers} was meant as a part of
 * the position, and without it another puzzle is solved.
 */
final class UnreadFields {
    private UnreadFields() {}

    /**
     * One warning for all such fields, if there are any.
     *
     * @param firstFields the fields of the input's first records, each with the name of a record that has it
     * @param results the columns of {@code results}, which an input has if an earlier run wrote it
     */
    static Optional<String> warning(
            Map<String, String> firstFields, ReadOptions options, List<Column<ResultRow>> results) {
        Set<String> known = Text.inAnyCase(options.boardField(), "split");
        known.addAll(options.idAndFields());
        results.forEach(column -> known.add(column.name()));
        // A dotted name reads a part of the field that it starts with.
        List<String> unread = new ArrayList<>(firstFields.keySet());
        unread.removeIf(field -> known.stream().anyMatch(name -> startsWithIgnoreCase(name + ".", field + ".")));
        if (unread.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of("nothing reads " + RecordMessages.list(unread) + " (see " + firstFields.get(unread.get(0))
                + "); a position is made of board, " + String.join(", ", PositionReader.FIELDS)
                + ", and --keep copies any other field");
    }
}
