package ricochet.job.query;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.expressions.Alias;
import org.apache.spark.sql.catalyst.trees.Origin;
import ricochet.support.spark.Scala;

/**
 * The headings of a query's result. Spark names a call of a catalog's function after its own means of calling it, as in
 * {@code invoke(ricochet.moves.invoke(board))}. Such a column is headed by its expression as the user typed it.
 */
final class ColumnNames {
    private static final Pattern CALL = Pattern.compile("ricochet\\.[a-z.]+\\.invoke|applyfunctionexpression\\(");

    private ColumnNames() {}

    static List<String> of(Dataset<Row> rows) {
        Map<String, String> typed = new HashMap<>();
        rows.queryExecution().analyzed().transformAllExpressions(Scala.visitor(expression -> {
            if (expression instanceof Alias alias && CALL.matcher(alias.name()).find()) {
                typed.put(alias.name(), asTyped(alias));
            }
        }));
        return Arrays.stream(rows.columns())
                .map(name -> typed.getOrDefault(name, name))
                .toList();
    }

    private static String asTyped(Alias alias) {
        Origin origin = alias.child().origin();
        if (origin.sqlText().isEmpty()
                || origin.startIndex().isEmpty()
                || origin.stopIndex().isEmpty()) {
            return alias.name();
        }
        // Spark's parser counts code points, not chars.
        int[] sql = origin.sqlText().get().codePoints().toArray();
        int start = (Integer) origin.startIndex().get();
        return new String(sql, start, (Integer) origin.stopIndex().get() + 1 - start);
    }
}
