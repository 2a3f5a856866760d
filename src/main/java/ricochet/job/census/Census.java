package ricochet.job.census;

import java.io.Serializable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import ricochet.core.GoalRule;
import ricochet.game.Game;
import ricochet.game.GameSettings;
import ricochet.game.Games;
import ricochet.game.generate.Range;
import ricochet.support.Failure;
import ricochet.support.Numbers;

/**
 * A request to solve every board of a grid, and how it is divided into tasks.
 *
 * @param hardest how many of the boards with the most moves to keep, for each count of obstacles
 */
public record Census(Grid grid, Range obstacles, GoalRule rule, int hardest) implements Serializable {
    /** One to three seconds of work, beside which the start of a task costs little. */
    private static final long LAYOUTS_PER_TASK = 1L << 24;

    /** A census that would need more tasks gets longer ones, so that the driver's memory does not grow with it. */
    private static final int MAX_TASKS = 10_000;

    Game game() {
        return Games.of(GameSettings.of(null, rule));
    }

    /** Refuses a request that is impossible, or that has more than {@code maxLayouts} layouts. */
    public void requirePossible(long maxLayouts) {
        Failure.require(hardest >= 0, "--hardest must be 0 or more, not " + hardest);
        if (obstacles.max() > grid.mostObstacles()) {
            throw Failure.usage("--obstacles " + obstacles + " leaves no two free cells for the robot and the goal: "
                    + grid + " has " + grid.cells() + " cells, and room for at most "
                    + Numbers.count(grid.mostObstacles(), "obstacle"));
        }
        BigInteger boards = sum(Layouts::boards);
        String found = String.format(Locale.ROOT, "%,d layouts and %,d boards", layouts(), boards);
        String size = grid + " with --obstacles " + obstacles + " has " + found;
        if (boards.bitLength() >= Long.SIZE) {
            throw Failure.usage(size + ", which is more boards than a 64-bit count holds; narrow --obstacles");
        }
        if (layouts().longValueExact() > maxLayouts) {
            throw Failure.usage(size + ", and --max-layouts is " + Numbers.whole(maxLayouts)
                    + "; narrow --obstacles, or give --max-layouts " + layouts());
        }
    }

    /** How many tasks to run. They all cost about the same, so a multiple of the cores leaves none idle at the end. */
    int tasks(int cores) {
        long layouts = layouts().longValueExact();
        long rounds = 1 + Math.min(MAX_TASKS, layouts / LAYOUTS_PER_TASK) / cores;
        return (int) Math.min(rounds * cores, 1 + layouts / Layouts.RANGE);
    }

    List<Integer> obstacleCounts() {
        return IntStream.rangeClosed(obstacles.min(), obstacles.max()).boxed().toList();
    }

    /** Does the work of one task out of several. */
    ArrayList<Subtotal> count(int task, int tasks) {
        return new ArrayList<>(obstacleCounts().stream()
                .map(number -> count(number, task, tasks))
                .toList());
    }

    /** Solves the layouts with so many obstacles that fall to one task out of several. */
    public Subtotal count(int obstacleCount, int task, int tasks) {
        Symmetries symmetries = new Symmetries(grid);
        LayoutSolver solver = new LayoutSolver(grid, rule);
        Counts counts = new Counts();
        HardestLayouts hardestLayouts = new HardestLayouts(hardest);
        layouts(obstacleCount).forEach(task, tasks, layout -> {
            int weight = symmetries.weight(layout);
            if (weight > 0) {
                hardestLayouts.offer(layout, solver.solve(layout, weight, counts));
            }
        });
        return new Subtotal(obstacleCount, counts, hardestLayouts);
    }

    /** Fails unless the tasks together counted as many boards as there are. */
    void requireComplete(Subtotal total) {
        long expected = layouts(total.obstacles()).boards().longValueExact();
        long counted = total.counts().boards();
        if (counted != expected) {
            String found = Numbers.count(counted, "board") + " of " + grid + " with "
                    + Numbers.count(total.obstacles(), "obstacle");
            throw Failure.failed("the census counted " + found + ", but there are " + Numbers.whole(expected));
        }
    }

    private Layouts layouts(int obstacleCount) {
        return new Layouts(grid.cells(), obstacleCount);
    }

    private BigInteger layouts() {
        return sum(layouts -> BigInteger.valueOf(layouts.count()));
    }

    private BigInteger sum(Function<Layouts, BigInteger> figure) {
        return obstacleCounts().stream().map(this::layouts).map(figure).reduce(BigInteger.ZERO, BigInteger::add);
    }
}
