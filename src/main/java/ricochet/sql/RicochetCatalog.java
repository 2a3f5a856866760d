package ricochet.sql;

import java.util.Arrays;
import java.util.Locale;
import org.apache.spark.sql.catalyst.analysis.NoSuchFunctionException;
import org.apache.spark.sql.connector.catalog.FunctionCatalog;
import org.apache.spark.sql.connector.catalog.Identifier;
import org.apache.spark.sql.connector.catalog.functions.UnboundFunction;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import ricochet.core.GoalRule;

/**
 * Gives a Spark session the functions {@code moves}, {@code solve}, {@code metrics} and {@code grade}. Register it with
 * {@code --conf spark.sql.catalog.ricochet=ricochet.sql.RicochetCatalog}; {@code spark.sql.catalog.ricochet.goal-rule}
 * sets the rule for calls that name none.
 */
public final class RicochetCatalog implements FunctionCatalog {
    private String name = "ricochet";
    private GoalRule defaultRule = GoalRule.STOP;

    @Override
    public void initialize(String catalogName, CaseInsensitiveStringMap options) {
        name = catalogName;
        defaultRule = GoalRule.of(options.getOrDefault("goal-rule", GoalRule.STOP.code()));
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Identifier[] listFunctions(String[] namespace) {
        return Arrays.stream(Operation.values())
                .filter(operation -> namespace.length == 0)
                .map(operation -> Identifier.of(namespace, operation.sqlName()))
                .toArray(Identifier[]::new);
    }

    @Override
    public UnboundFunction loadFunction(Identifier identifier) throws NoSuchFunctionException {
        for (Operation operation : Operation.values()) {
            if (identifier.namespace().length == 0
                    && operation.sqlName().equals(identifier.name().toLowerCase(Locale.ROOT))) {
                return new Signature(operation, defaultRule);
            }
        }
        throw new NoSuchFunctionException(identifier);
    }
}
