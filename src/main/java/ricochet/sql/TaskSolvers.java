package ricochet.sql;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;
import ricochet.core.GoalRule;
import ricochet.core.Solver;
import ricochet.robots.PositionSolver;

/** The solvers of one task. All its calls share them, since their working memory grows with the largest puzzle. */
final class TaskSolvers {
    private static final ThreadLocal<@Nullable TaskSolvers> OF_THREAD = new ThreadLocal<>();

    private final Map<GoalRule, Solver> solvers = new EnumMap<>(GoalRule.class);
    private final Map<Integer, PositionSolver> positionSolvers = new HashMap<>();

    private TaskSolvers() {}

    /** The solvers of the current task, which are dropped when it ends. The driver gets new ones for each call. */
    static TaskSolvers get() {
        TaskSolvers current = OF_THREAD.get();
        if (current == null) {
            current = new TaskSolvers();
            TaskContext task = TaskContext.get();
            if (task != null) {
                OF_THREAD.set(current);
                task.addTaskCompletionListener((TaskCompletionListener) done -> OF_THREAD.remove());
            }
        }
        return current;
    }

    Solver solver(GoalRule rule) {
        return solvers.computeIfAbsent(rule, key -> new Solver(key));
    }

    PositionSolver positionSolver(int maxStates) {
        return positionSolvers.computeIfAbsent(maxStates, PositionSolver::new);
    }
}
