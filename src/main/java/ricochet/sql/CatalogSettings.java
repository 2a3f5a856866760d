package ricochet.sql;

import java.io.Serializable;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import ricochet.core.GoalRule;
import ricochet.robots.PositionSolver;

/** The values of {@code spark.sql.catalog.ricochet.goal-rule} and {@code .max-states}. */
record CatalogSettings(GoalRule rule, int maxStates) implements Serializable {
    static CatalogSettings of(CaseInsensitiveStringMap options) {
        return new CatalogSettings(
                GoalRule.of(options.getOrDefault("goal-rule", GoalRule.STOP.code())),
                options.getInt("max-states", PositionSolver.DEFAULT_MAX_STATES));
    }
}
