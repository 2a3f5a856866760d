package ricochet.game.solo.generate;

import java.util.Arrays;
import java.util.function.IntConsumer;
import ricochet.core.Board;
import ricochet.game.generate.SeededRandom;

/** Obstacles and a robot that a search can edit. Cells are indexes into a grid that has a wall around it. */
final class ObstacleGrid {
    final int height;
    final int width;
    final int stride;
    final boolean[] blocked;
    final int robot;

    /** Every cell but the robot's. The obstacles come first, so that a random cell of either kind is one look-up. */
    private final int[] cells;

    private int obstacles;
    private IntConsumer watcher = cell -> {};

    ObstacleGrid(int height, int width, int obstacleCount, SeededRandom random) {
        this.height = height;
        this.width = width;
        this.stride = width + 2;
        this.blocked = new boolean[(height + 2) * stride];
        this.robot = (1 + random.below(height)) * stride + 1 + random.below(width);
        this.cells = new int[height * width - 1];
        Arrays.fill(blocked, true);
        int count = 0;
        for (int row = 1; row <= height; row++) {
            for (int cell = row * stride + 1; cell <= row * stride + width; cell++) {
                blocked[cell] = false;
                if (cell != robot) {
                    cells[count++] = cell;
                }
            }
        }
        while (obstacles < obstacleCount) {
            add(random);
        }
    }

    int obstacles() {
        return obstacles;
    }

    /** From now on, tells of each cell that has become an obstacle or has ceased to be one. */
    void watch(IntConsumer newWatcher) {
        watcher = newWatcher;
    }

    /** A random empty cell. */
    int randomEmptyCell(SeededRandom random) {
        return cells[obstacles + random.below(cells.length - obstacles)];
    }

    /** Puts an obstacle on a random empty cell. Each edit gives the action that undoes it. */
    Runnable add(SeededRandom random) {
        swap(obstacles, obstacles + random.below(cells.length - obstacles));
        flip(cells[obstacles++]);
        return () -> flip(cells[--obstacles]);
    }

    /** Takes a random obstacle away. */
    Runnable remove(SeededRandom random) {
        swap(obstacles - 1, random.below(obstacles));
        flip(cells[--obstacles]);
        return () -> flip(cells[obstacles++]);
    }

    /** Moves a random obstacle to a random empty cell. */
    Runnable move(SeededRandom random) {
        swap(obstacles - 1, random.below(obstacles));
        swap(obstacles, obstacles + random.below(cells.length - obstacles));
        exchangeLastObstacleAndFirstEmptyCell();
        return this::exchangeLastObstacleAndFirstEmptyCell;
    }

    private void exchangeLastObstacleAndFirstEmptyCell() {
        swap(obstacles - 1, obstacles);
        flip(cells[obstacles - 1]);
        flip(cells[obstacles]);
    }

    private void flip(int cell) {
        blocked[cell] = !blocked[cell];
        watcher.accept(cell);
    }

    private void swap(int i, int j) {
        int cell = cells[i];
        cells[i] = cells[j];
        cells[j] = cell;
    }

    Board withGoal(int goal) {
        byte[] text = new byte[height * (width + 1)];
        int at = 0;
        for (int row = 1; row <= height; row++) {
            for (int cell = row * stride + 1; cell <= row * stride + width; cell++) {
                text[at++] = (byte) (cell == robot ? 'R' : cell == goal ? 'G' : blocked[cell] ? 'D' : '.');
            }
            text[at++] = '\n';
        }
        return Board.ofExact(text, height, width).orElseThrow();
    }
}
