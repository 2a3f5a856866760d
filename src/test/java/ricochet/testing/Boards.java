package ricochet.testing;

import java.util.Arrays;
import java.util.SplittableRandom;

/** Boards for tests and benchmarks. */
public final class Boards {
    public static final String[] SEVEN_MOVES = {"...D..R", ".D.G...", "....D.D", "D....D.", "..D...."};
    public static final String[] NO_BACKSTOP = {".D.R", "....", ".G..", "...D"};

    private Boards() {}

    public static String[] random(SplittableRandom random, int height, int width, double density) {
        char[][] cells = new char[height][width];
        for (char[] row : cells) {
            for (int column = 0; column < width; column++) {
                row[column] = random.nextDouble() < density ? 'D' : '.';
            }
        }
        int robot = random.nextInt(height * width);
        int goal = (robot + 1 + random.nextInt(height * width - 1)) % (height * width);
        cells[robot / width][robot % width] = 'R';
        cells[goal / width][goal % width] = 'G';
        return rows(cells);
    }

    /** One path that turns at every cell, from the top left to the bottom right: 2 (side - 1) moves. */
    public static String[] staircase(int side) {
        char[][] cells = filled(side, 'D');
        for (int i = 0; i < side; i++) {
            cells[i][i] = '.';
            cells[i][Math.min(i + 1, side - 1)] = '.';
        }
        cells[0][0] = 'R';
        cells[side - 1][side - 1] = 'G';
        return rows(cells);
    }

    /** One corridor that winds from the top left to the middle. */
    public static String[] spiral(int side) {
        char[][] cells = filled(side, 'D');
        int[] at = {0, 0};
        for (int turn = 0, length = side - 1; length > 0; length -= turn >= 2 && turn % 2 == 0 ? 2 : 0, turn++) {
            for (int step = 0; step < length; step++) {
                at[1 - turn % 2] += turn % 4 < 2 ? 1 : -1;
                cells[at[0]][at[1]] = '.';
            }
        }
        cells[0][0] = 'R';
        cells[at[0]][at[1]] = 'G';
        return rows(cells);
    }

    /**
     * Open rows from edge to edge, each above a zigzag that gives it a stop at every fourth cell, so that a cell-by-cell
     * search walks the row again from each of them. The goal is walled in, so the search has to visit them all.
     */
    public static String[] corridors(int side) {
        String[] band = {"....", ".DDD", ".D..", "...D", "DDDD"};
        char[][] cells = filled(side, 'D');
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                boolean door = row % 5 == 4 && column == side / 4 * 4 - 2;
                cells[row][column] = door ? '.' : band[row % 5].charAt(column % 4);
            }
        }
        cells[0][0] = 'R';
        cells[side - 1][side - 1] = 'G';
        cells[side - 2][side - 1] = 'D';
        cells[side - 1][side - 2] = 'D';
        return rows(cells);
    }

    /** The usual record. */
    public static String record(String id, String... rows) {
        return "{\"id\":\"" + id + "\",\"board\":[\"" + String.join("\",\"", rows) + "\"]}";
    }

    private static char[][] filled(int side, char cell) {
        char[][] cells = new char[side][side];
        for (char[] row : cells) {
            Arrays.fill(row, cell);
        }
        return cells;
    }

    private static String[] rows(char[][] cells) {
        return Arrays.stream(cells).map(String::new).toArray(String[]::new);
    }
}
