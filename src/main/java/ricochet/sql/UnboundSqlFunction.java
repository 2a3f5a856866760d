package ricochet.sql;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.sql.connector.catalog.functions.BoundFunction;
import org.apache.spark.sql.connector.catalog.functions.UnboundFunction;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import ricochet.sql.RicochetCatalog.CatalogSettings;
import ricochet.support.Text;

/** Checks a call's arguments while the query is analysed. Spark turns a refusal into an analysis error. */
record UnboundSqlFunction(SqlFunction function, CatalogSettings settings) implements UnboundFunction {
    @Override
    public String name() {
        return function.qualifiedName;
    }

    @Override
    public String description() {
        return usage() + ": " + function.description;
    }

    private String usage() {
        String parameters = function.parameters.stream().map(Text::code).collect(Collectors.joining(", "));
        return name() + "(" + parameters.replace(", goal_rule", "[, goal_rule]") + ")";
    }

    @Override
    public BoundFunction bind(StructType arguments) {
        StructField[] given = arguments.fields();
        List<Parameter> parameters = function.parameters;
        int required = parameters.size() - (parameters.contains(Parameter.GOAL_RULE) ? 1 : 0);
        if (given.length < required || given.length > parameters.size()) {
            throw new UnsupportedOperationException("expected " + usage());
        }
        List<DataType> types = IntStream.range(0, given.length)
                .mapToObj(i -> parameters.get(i).castTarget(given[i].dataType()))
                .toList();
        return new BoundSqlFunction(function, types, settings);
    }
}
