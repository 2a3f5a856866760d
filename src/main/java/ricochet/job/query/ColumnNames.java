package ricochet.job.query;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.expressions.Alias;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.trees.Origin;
import scala.runtime.AbstractPartialFunction;

/**
 * The headings of a query's result. Spark names a call of a catalog's function after its own means of calling it, as in
 * {@code invoke(ricochet.moves.invoke(board))}. Such a column is headed by its expression as the user typed it.
 */
final class ColumnNames extends AbstractPartialFunction<Expression, Expression> {
    private static final Pattern CALL = Pattern.compile("ricochet\\.[a-z.]+\\.invoke|applyfunctionexpression\\(");

    private final Map<String, String> typed = new HashMap<>();

    private ColumnNames() {}

    static List<String> of(Dataset<Row> rows) {
        ColumnNames visitor = new ColumnNames();
        rows.queryExecution().analyzed().transformAllExpressions(visitor);
        return Arrays.stream(rows.columns())
                .map(name -> visitor.typed.getOrDefault(name, name))
                .toList();
    }

    @Override
    public boolean isDefinedAt(Expression expression) {
        return expression instanceof Alias alias && CALL.matcher(alias.name()).find();
    }

    /** Notes the text that the expression was parsed from, and leaves the plan as it is. */
    @Override
    public Expression apply(Expression expression) {
        Alias alias = (Alias) expression;
        Origin origin = alias.child().origin();
        if (origin.sqlText().isDefined()
                && origin.startIndex().isDefined()
                && origin.stopIndex().isDefined()) {
            int[] sql = origin.sqlText().get().codePoints().toArray();
            int start = (Integer) origin.startIndex().get();
            typed.put(
                    alias.name(),
                    new String(sql, start, (Integer) origin.stopIndex().get() + 1 - start));
        }
        return alias;
    }
}
