package ricochet.game.solo.generate;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import ricochet.core.Board;
import ricochet.core.Cell;
import ricochet.game.generate.SeededRandom;
import ricochet.robots.Side;

/** The text of a board, in which obstacles can be added and removed. Cells are indexes into the text. */
final class BoardDraft {
    private final Board original;
    private final byte[] text;

    BoardDraft(Board board) {
        ByteBuffer bytes = board.bytes();
        this.original = board;
        this.text = new byte[bytes.remaining()];
        bytes.get(text);
    }

    /** A cell's index in the text, or -1 if it is off the board. */
    int index(Cell cell) {
        boolean inColumns = cell.column() >= 0 && cell.column() < original.width();
        boolean inRows = cell.row() >= 0 && cell.row() < original.height();
        return inRows && inColumns ? cell.row() * (original.width() + 1) + cell.column() : -1;
    }

    int length() {
        return text.length;
    }

    boolean isObstacle(int cell) {
        return text[cell] == 'D';
    }

    boolean isEmpty(int cell) {
        return text[cell] == '.';
    }

    List<Integer> obstacles() {
        return IntStream.range(0, text.length).filter(this::isObstacle).boxed().toList();
    }

    /** Moves random obstacles to the empty sides of a cell. */
    void enclose(Cell cell, SeededRandom random) {
        List<Integer> obstacles = obstacles();
        for (Side side : Side.values()) {
            int gap = index(side.of(cell));
            int spare = obstacles.isEmpty() ? -1 : random.oneOf(obstacles);
            if (gap >= 0 && spare >= 0 && isEmpty(gap) && isObstacle(spare)) {
                flip(spare);
                flip(gap);
            }
        }
    }

    /** Moves the original's goal to an empty cell. */
    void moveGoal(int cell) {
        text[index(original.goal())] = '.';
        text[cell] = 'G';
    }

    /** The board as it would be with these cells flipped. */
    Board withFlipped(List<Integer> cells) {
        cells.forEach(this::flip);
        Board board = board();
        cells.forEach(this::flip);
        return board;
    }

    /** Turns an obstacle into an empty cell, or the reverse. */
    void flip(int cell) {
        text[cell] ^= '.' ^ 'D';
    }

    Board board() {
        return Board.ofExact(text, original.height(), original.width()).orElseThrow();
    }
}
