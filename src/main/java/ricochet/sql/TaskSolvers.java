package ricochet.sql;

import java.util.EnumMap;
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
    private @Nullable PositionSolver positionSolver;

    private TaskSolvers() {}

    /** A task's is dropped when the task ends. The driver, which works out constants, keeps none. */
    static TaskSolvers get() {
        TaskSolvers bench = OF_THREAD.get();
        if (bench == null) {
            bench = new TaskSolvers();
            TaskContext task = TaskContext.get();
            if (task != null) {
                OF_THREAD.set(bench);
                task.addTaskCompletionListener((TaskCompletionListener) done -> OF_THREAD.remove());
            }
        }
        return bench;
    }

    static boolean isKilled() {
        TaskContext task = TaskContext.get();
        return task != null && task.isInterrupted();
    }

    Solver solver(GoalRule rule) {
        return solvers.computeIfAbsent(rule, key -> new Solver(key));
    }

    PositionSolver positionSolver(int maxStates) {
        if (positionSolver == null || positionSolver.maxStates() != maxStates) {
            positionSolver = new PositionSolver(maxStates);
        }
        return positionSolver;
    }
}
