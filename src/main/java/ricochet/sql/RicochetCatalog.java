package ricochet.sql;

import java.io.Serializable;
import java.util.Arrays;
import org.apache.spark.sql.catalyst.analysis.NoSuchFunctionException;
import org.apache.spark.sql.connector.catalog.FunctionCatalog;
import org.apache.spark.sql.connector.catalog.Identifier;
import org.apache.spark.sql.connector.catalog.functions.UnboundFunction;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import ricochet.core.GoalRule;
import ricochet.robots.PositionSolver;

/**
 * Gives a Spark session the functions {@code moves}, {@code solve}, {@code metrics}, {@code stops}, {@code grade},
 * {@code board} and {@code answer}, and those of the full game in the namespace {@code robots}. Register it with
 * {@code --conf spark.sql.catalog.ricochet=ricochet.sql.RicochetCatalog}. {@code spark.sql.catalog.ricochet.goal-rule}
 * sets the rule for calls that name none, and {@code spark.sql.catalog.ricochet.max-states} the limit of the full game.
 */
public final class RicochetCatalog implements FunctionCatalog {
    private String name = "ricochet";
    private CatalogSettings settings = CatalogSettings.of(CaseInsensitiveStringMap.empty());

    @Override
    public void initialize(String catalogName, CaseInsensitiveStringMap options) {
        name = catalogName;
        settings = CatalogSettings.of(options);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Identifier[] listFunctions(String[] namespace) {
        return Arrays.stream(SqlFunction.values())
                .map(SqlFunction::identifier)
                .filter(found -> Arrays.equals(found.namespace(), namespace, String.CASE_INSENSITIVE_ORDER))
                .toArray(Identifier[]::new);
    }

    @Override
    public UnboundFunction loadFunction(Identifier identifier) throws NoSuchFunctionException {
        for (SqlFunction function : SqlFunction.values()) {
            if (function.identifier().toString().equalsIgnoreCase(identifier.toString())) {
                return new UnboundSqlFunction(function, settings);
            }
        }
        throw new NoSuchFunctionException(identifier);
    }

    /** The values of {@code spark.sql.catalog.ricochet.goal-rule} and {@code .max-states}. */
    record CatalogSettings(GoalRule rule, int maxStates) implements Serializable {
        static CatalogSettings of(CaseInsensitiveStringMap options) {
            GoalRule rule = GoalRule.of(options.getOrDefault("goal-rule", GoalRule.STOP.code()));
            return new CatalogSettings(rule, options.getInt("max-states", PositionSolver.DEFAULT_MAX_STATES));
        }
    }
}
