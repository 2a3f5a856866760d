package ricochet.bench;

import java.util.LinkedList;
import java.util.Queue;

/** The search as it is usually first written. */
final class TextbookBfs {
    private static final int[] ROW_STEPS = {1, 0, 0, -1};
    private static final int[] COLUMN_STEPS = {0, -1, 1, 0};

    private TextbookBfs() {}

    static int minMoves(String[] board) {
        int height = board.length;
        int width = board[0].length();
        boolean[][] visited = new boolean[height][width];
        Queue<int[]> queue = new LinkedList<>();
        for (int row = 0; row < height; row++) {
            int column = board[row].indexOf('R');
            if (column >= 0) {
                queue.add(new int[] {row, column, 0});
                visited[row][column] = true;
            }
        }
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            if (board[at[0]].charAt(at[1]) == 'G') {
                return at[2];
            }
            for (int direction = 0; direction < 4; direction++) {
                int row = at[0];
                int column = at[1];
                while (isFree(board, row + ROW_STEPS[direction], column + COLUMN_STEPS[direction])) {
                    row += ROW_STEPS[direction];
                    column += COLUMN_STEPS[direction];
                }
                if (!visited[row][column]) {
                    visited[row][column] = true;
                    queue.add(new int[] {row, column, at[2] + 1});
                }
            }
        }
        return -1;
    }

    private static boolean isFree(String[] board, int row, int column) {
        return row >= 0
                && row < board.length
                && column >= 0
                && column < board[row].length()
                && board[row].charAt(column) != 'D';
    }
}
