package ricochet.sql;

import java.util.List;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import ricochet.core.StopLabels.Stop;
import ricochet.result.Column;
import ricochet.support.spark.InternalRows;

/** The result of {@code ricochet.stops}: an array with a struct for each stop. */
final class StopRows {
    private static final List<Column<Stop>> COLUMNS = List.of(
            Column.ofInt("row", "counted from 0", Stop::row),
            Column.ofInt("column", "counted from 0", Stop::column),
            Column.ofInt("from_start", "the fewest moves to get there", Stop::fromStart),
            Column.ofInt("to_goal", "the fewest moves from there, or -1", Stop::toGoal),
            Column.ofLabel("best_moves", "the first moves of all shortest ways from there", Stop::bestMoves));

    static final DataType TYPE = DataTypes.createArrayType(InternalRows.schema(COLUMNS));

    private StopRows() {}

    static ArrayData of(List<Stop> stops) {
        return new GenericArrayData(
                stops.stream().map(stop -> InternalRows.of(COLUMNS, stop)).toArray());
    }
}
