package ricochet.sql;

import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;
import ricochet.core.StopLabels.Stop;
import ricochet.result.Column;
import ricochet.support.spark.InternalRows;

/**
 * The result of {@code ricochet.stops}: an array with a struct for each stop. The rows of a large board would not fit the
 * heap, so each is made when it is read.
 */
final class StopRows extends GenericArrayData {
    private static final List<Column<Stop>> COLUMNS = List.of(
            Column.ofInt("row", Stop::row),
            Column.ofInt("column", Stop::column),
            Column.ofInt("from_start", Stop::fromStart),
            Column.ofInt("to_goal", Stop::toGoal),
            Column.ofLabel("best_moves", Stop::bestMoves));

    static final DataType TYPE = DataTypes.createArrayType(InternalRows.schema(COLUMNS));

    private final List<Stop> stops;
    private transient Object @Nullable [] allRows;

    StopRows(List<Stop> stops) {
        super(new Object[0]);
        this.stops = stops;
    }

    @Override
    public int numElements() {
        return stops.size();
    }

    @Override
    public boolean isNullAt(int index) {
        return false;
    }

    @Override
    public InternalRow getStruct(int index, int fields) {
        return InternalRows.of(COLUMNS, stops.get(index));
    }

    @Override
    public Object get(int index, DataType type) {
        return getStruct(index, COLUMNS.size());
    }

    /** Spark's other methods, such as {@code copy} and {@code equals}, ask for all the rows at once. */
    @Override
    public Object[] array() {
        if (allRows == null) {
            allRows = stops.stream().map(stop -> InternalRows.of(COLUMNS, stop)).toArray();
        }
        return allRows;
    }
}
