package ricochet.folder.write;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import ricochet.game.Game;
import ricochet.read.record.KeptField;
import ricochet.result.Column;
import ricochet.result.ResultRow;
import ricochet.support.spark.InternalRows;

/** The columns that one run's {@code results} has. */
public record ResultTable(Game game, boolean board, boolean metrics, List<KeptField> kept) implements Serializable {
    /** The table of boards that Ricochet has made itself: it has all of the game's columns, and no kept ones. */
    public static ResultTable ofGenerated(Game game) {
        return new ResultTable(game, /* board= */ true, /* metrics= */ true, List.of());
    }

    /** A kept column of a nested or rare type gives Spark's own values, and only {@link #schema()} has its type. */
    public List<Column<ResultRow>> columns() {
        List<Column<ResultRow>> columns = new ArrayList<>(game.columns(board, metrics));
        for (int i = 0; i < kept.size(); i++) {
            KeptField field = kept.get(i);
            int index = i;
            Column.Type type = InternalRows.columnType(field.type()).orElse(Column.Type.STRING);
            Function<ResultRow, @Nullable Object> value = row -> row.kept().get(index);
            columns.add(new Column<>(field.column(), type, Column.Contents.MANY, value));
        }
        return columns;
    }

    public StructType schema() {
        StructType schema = InternalRows.schema(game.columns(board, metrics));
        for (KeptField column : kept) {
            schema = schema.add(column.column(), column.type());
        }
        return schema;
    }
}
