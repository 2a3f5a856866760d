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
            ofLabel(
                    "status",
                    "`solved`, `unreachable` or `invalid`",
                    r -> r.status().code()),
            ofInt("moves", "fewest moves; -1 if unreachable", ofPuzzle(SolvedPuzzle::moves)),
            ofText(
                    "path",
                    "the alphabetically first shortest solution, such as `DLUR`; null unless solved",
                    ofPuzzle(SolvedPuzzle::path)),
            ofLabel(
                    "reason",
                    "why the board is not solved, such as `slides_past`; null if solved",
                    ResultRow::reasonCode),
            ofText("message", "what is wrong with an invalid record; else null", ResultRow::message));

    private static final List<Column<ResultRow>> SHAPE = List.of(
            ofInt("height", "rows", ofPuzzle(SolvedPuzzle::height)),
            ofInt("width", "columns", ofPuzzle(SolvedPuzzle::width)),
            ofInt("obstacles", "cells that are obstacles", ofPuzzle(SolvedPuzzle::obstacles)));

    private static final List<Column<ResultRow>> SOURCE = List.of(
            ofLabel(
                    "source_file",
                    "the input file; null for a generated board",
                    r -> r.origin().file()),
            ofLong(
                    "source_offset",
                    "the byte where the record starts; null for a generated board",
                    r -> r.origin().offsetOrNull()));

    private ResultColumns() {}

    /** The game supplies the {@code board} column, since each writes its puzzles differently; null leaves it out. */
    public static List<Column<ResultRow>> common(@Nullable Column<ResultRow> board) {
        List<Column<ResultRow>> columns = new ArrayList<>(List.of(ofText("id", "the board's name", ResultRow::id)));
        columns.addAll(OUTCOME);
        columns.addAll(SHAPE);
        if (board != null) {
            columns.add(board);
        }
        columns.addAll(SOURCE);
        return columns;
    }

    /** The value of a column that is null for an invalid record. */
    public static Function<ResultRow, @Nullable Object> ofPuzzle(Function<SolvedPuzzle, @Nullable Object> value) {
        return result -> result.puzzle() == null ? null : value.apply(result.puzzle());
    }
}
