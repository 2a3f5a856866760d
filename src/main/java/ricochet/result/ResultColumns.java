package ricochet.result;

import static ricochet.result.Column.ofInt;
import static ricochet.result.Column.ofLabel;
import static ricochet.result.Column.ofLong;
import static ricochet.result.Column.ofText;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The columns of {@code results} that every game has. */
public final class ResultColumns {
    /** The answer to a record. They are also the fields of {@code ricochet.solve}. */
    public static final List<Column<ResultRow>> OUTCOME = List.of(
            ofLabel("status", r -> r.status().code()),
            ofInt("moves", ofPuzzle(SolvedPuzzle::moves)),
            ofText("path", ofPuzzle(SolvedPuzzle::path)),
            ofLabel("reason", r -> r.reason() == null ? null : r.reason().code()),
            ofText("message", ResultRow::message));

    private static final List<Column<ResultRow>> SHAPE = List.of(
            ofInt("height", ofPuzzle(SolvedPuzzle::height)),
            ofInt("width", ofPuzzle(SolvedPuzzle::width)),
            ofInt("obstacles", ofPuzzle(SolvedPuzzle::obstacles)));

    private static final List<Column<ResultRow>> SOURCE = List.of(
            ofLabel("source_file", r -> r.origin().file()),
            ofLong("source_offset", r -> Origin.orNull(r.origin().offset())));

    private ResultColumns() {}

    /** The game says what its {@code board} column is like, since each writes its puzzles differently; null leaves it out. */
    public static List<Column<ResultRow>> common(Column.@Nullable Contents board) {
        List<Column<ResultRow>> columns = new ArrayList<>(List.of(ofText("id", ResultRow::id)));
        columns.addAll(OUTCOME);
        columns.addAll(SHAPE);
        if (board != null) {
            columns.add(new Column<>("board", Column.Type.STRING, board, ofPuzzle(SolvedPuzzle::board)));
        }
        columns.addAll(SOURCE);
        return columns;
    }

    /** The value of a column that is null for an invalid record. */
    private static Function<ResultRow, @Nullable Object> ofPuzzle(Function<SolvedPuzzle, @Nullable Object> value) {
        return result -> result.puzzle() == null ? null : value.apply(result.puzzle());
    }
}
