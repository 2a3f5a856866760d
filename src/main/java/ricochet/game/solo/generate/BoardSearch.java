package ricochet.game.solo.generate;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.Metrics;
import ricochet.core.Solver;
import ricochet.core.Tier;
import ricochet.game.generate.Density;
import ricochet.game.generate.Pruning;
import ricochet.game.generate.Quota;
import ricochet.game.generate.Range;
import ricochet.game.generate.SeededRandom;
import ricochet.game.generate.WorkBudget;

/** Finds boards for any quota but the unreachable one, one after another, while its budget lasts. */
record BoardSearch(BoardRecipe recipe, Quota quota, Solver solver, SeededRandom random, WorkBudget budget) {
    private static final Density RANDOM_DENSITY = new Density(0.05, 0.30);

    /**
     * Where annealing starts if no density is asked for. It is the same for every quota, so that a board's density does
     * not tell how hard it is.
     */
    private static final Density STARTING_DENSITY = new Density(0.10, 0.30);

    private static final Density ALLOWED_DENSITY = new Density(0, 0.6);
    private static final int ATTEMPTS_AT_ONE_DENSITY = 4;

    @Nullable
    Board next() {
        Board board = null;
        for (int attempt = 0; board == null && budget.isLeft(); attempt++) {
            board = switch (quota.kind()) {
                case MOVES -> anneal(quota.moves(), attempt);
                case TIER -> anneal(typicalMoves(quota.tier()).draw(random), attempt / 4);
                default -> sample();
            };
        }
        return board != null && recipe.minimal() ? withoutNeedlessObstacles(board) : board;
    }

    private @Nullable Board sample() {
        ObstacleGrid grid = randomGrid(RANDOM_DENSITY);
        Board board = grid.withGoal(grid.randomEmptyCell(random));
        int moves = solver.solve(board).moves();
        budget.sawSolution(moves);
        return quota.kind() == Quota.Kind.ANY || (moves > 0 && flaws(board) == 0) ? board : null;
    }

    /**
     * Each attempt starts from a new grid and lasts longer than the one before. In the first few, the number of
     * obstacles stays near where it started.
     */
    private @Nullable Board anneal(int moves, int attempt) {
        ObstacleGrid grid = randomGrid(STARTING_DENSITY);
        Range allowed =
                Objects.requireNonNullElse(recipe.density(), ALLOWED_DENSITY).obstacles(grid.height * grid.width);
        Range near = new Range(allowed.clamp(grid.obstacles() - 2), allowed.clamp(grid.obstacles() + 2));
        long searches = (long) ((100 + 2.0 * moves * moves) * StrictMath.pow(1.5, attempt));
        return new Annealing(grid, attempt < ATTEMPTS_AT_ONE_DENSITY ? near : allowed, moves, random, budget)
                .run(recipe, searches, this::flaws);
    }

    /**
     * This always runs to its end, whatever budget is left. The obstacles are tried in a random order, so that no part
     * of the board empties first.
     */
    private Board withoutNeedlessObstacles(Board board) {
        int moves = solver.solve(board).moves();
        BoardDraft bare = new BoardDraft(board);
        List<Integer> obstacles = random.shuffled(bare.obstacles());
        obstacles.forEach(bare::flip);
        return bare.withFlipped(Pruning.needed(obstacles, fewer -> {
            Board pruned = bare.withFlipped(fewer);
            budget.spendOn(board.height(), board.width());
            return solver.solve(pruned).moves() == moves && flaws(pruned) == 0;
        }));
    }

    /** How far a board is from the tier and the filters that are asked for: 0 if it meets them all. */
    private int flaws(Board board) {
        if (quota.kind() != Quota.Kind.TIER && !recipe.uniqueSolution() && !recipe.noDeadEnds()) {
            return 0;
        }
        budget.spendOn(board.height(), board.width());
        Metrics metrics = solver.measure(board);
        return (quota.kind() == Quota.Kind.TIER && metrics.tier() != quota.tier() ? 1 : 0)
                + (recipe.uniqueSolution() && metrics.optimalSolutions() != 1 ? 1 : 0)
                + (recipe.noDeadEnds() ? metrics.deadEnds() : 0);
    }

    private ObstacleGrid randomGrid(Density usual) {
        int height;
        int width;
        do {
            height = recipe.size().heights().draw(random);
            width = recipe.size().widths().draw(random);
        } while (height * width < 2);
        Range counts = Objects.requireNonNullElse(recipe.density(), usual).obstacles(height * width);
        budget.spendOn(height, width);
        return new ObstacleGrid(height, width, counts.draw(random), random);
    }

    /** The lengths at which boards of a tier are common. A move adds one to two bits to {@code guess_bits}. */
    private static Range typicalMoves(Tier tier) {
        return switch (tier) {
            case EASY -> new Range(1, 4);
            case MEDIUM -> new Range(4, 9);
            case HARD -> new Range(8, 17);
            case EXPERT -> new Range(16, 30);
        };
    }
}
