package ricochet.core;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A valid board: a rectangle of empty cells and obstacles with one robot and one goal. Immutable. */
@DefaultSerializer(JavaSerializer.class)
public final class Board implements Serializable {
    /** The most rows, and the most columns, that a board can have. */
    public static final int MAX_SIDE = 4096;

    private static final long serialVersionUID = 1L;

    /** The rows, each followed by '\n'. More '\n' pad the end, so that eight bytes can be read at any cell. */
    final byte[] text;

    private final int height;
    private final int width;
    private final int obstacles;
    private final Cell robot;
    private final Cell goal;

    private Board(byte[] text, int height, int width, int obstacles, int robot, int goal) {
        this.text = text;
        this.height = height;
        this.width = width;
        this.obstacles = obstacles;
        this.robot = new Cell(robot / (width + 1), robot % (width + 1));
        this.goal = new Cell(goal / (width + 1), goal % (width + 1));
    }

    /**
     * Reads rows of {@code .DRG}, in either letter case.
     *
     * @throws InvalidBoardException if they are no board
     */
    public static Board of(String... rows) {
        return of(Arrays.asList(rows), Symbols.STANDARD);
    }

    /**
     * Reads rows. White space around a row, or between all its cells, is ignored.
     *
     * @throws InvalidBoardException if they are no board
     */
    public static Board of(List<? extends @Nullable String> rows, Symbols symbols) {
        return new BoardParser(symbols).parse(rows);
    }

    /**
     * Reads rows of {@code .DRG} that are ended by line breaks or {@code /}.
     *
     * @throws InvalidBoardException if they are no board
     */
    public static Board parse(String text) {
        return parse(text, Symbols.STANDARD);
    }

    /**
     * Reads rows that are ended by line breaks or {@code /}.
     *
     * @throws InvalidBoardException if they are no board
     */
    public static Board parse(String text, Symbols symbols) {
        BoardParser parser = new BoardParser(symbols);
        return parser.parse(parser.split(text));
    }

    /**
     * Copies a board from the start of {@code ascii}, where it must stand exactly as {@link #toString()} would give it.
     * This is the fastest way to make a board, and is empty for any other text. {@link #parse(String)} accepts more,
     * and says what is wrong.
     */
    public static Optional<Board> ofExact(byte[] ascii, int height, int width) {
        if (height < 1 || height > MAX_SIDE || width < 1 || width > MAX_SIDE) {
            return Optional.empty();
        }
        int length = height * (width + 1) - 1;
        if (length > ascii.length) {
            return Optional.empty();
        }
        byte[] text = Arrays.copyOf(ascii, length + Long.BYTES);
        EightCells.store(text, length, '\n' * EightCells.ONES);
        for (int end = width; end < length; end += width + 1) {
            if (text[end] != '\n') {
                return Optional.empty();
            }
        }
        return Optional.ofNullable(scan(text, height, width));
    }

    /** As {@link #ofExact(byte[], int, int)}, for an array that holds nothing but the board. */
    public static Optional<Board> ofExact(byte[] ascii) {
        int width = 0;
        while (width < ascii.length && ascii[width] != '\n') {
            width++;
        }
        return (ascii.length + 1) % (width + 1) == 0
                ? ofExact(ascii, (ascii.length + 1) / (width + 1), width)
                : Optional.empty();
    }

    /**
     * Checks every cell, counts the obstacles, and finds the robot and the goal. Gives null if the text is no board.
     */
    private static @Nullable Board scan(byte[] text, int height, int width) {
        int length = text.length - Long.BYTES;
        int obstacles = 0;
        int rowEnds = 0;
        int robot = -1;
        int goal = -1;
        for (int i = 0; i < length; i += Long.BYTES) {
            long word = EightCells.load(text, i);
            long obstacleFlags = EightCells.obstacles(word);
            long rowEndFlags = EightCells.rowEnds(word);
            obstacles += Long.bitCount(obstacleFlags);
            rowEnds += Long.bitCount(rowEndFlags);
            // Rebuilding the word from its flags gives back every '.', 'D' and '\n', so only other bytes differ.
            long others = word ^ ('.' * EightCells.ONES) ^ (('.' ^ 'D') * obstacleFlags) ^ (('.' ^ '\n') * rowEndFlags);
            while (others != 0 || (obstacleFlags & rowEndFlags) != 0) {
                int place = Long.numberOfTrailingZeros(others | (obstacleFlags & rowEndFlags)) / Byte.SIZE;
                if (text[i + place] == 'R' && robot < 0) {
                    robot = i + place;
                } else if (text[i + place] == 'G' && goal < 0) {
                    goal = i + place;
                } else {
                    return null;
                }
                others &= ~(0xFFL << (place * Byte.SIZE));
            }
        }
        // The flags of row ends count the line breaks between the rows, the robot, and the padding in the last word.
        boolean valid = robot >= 0 && goal >= 0 && rowEnds == height + (-length & (Long.BYTES - 1));
        return valid ? new Board(text, height, width, obstacles, robot, goal) : null;
    }

    public int height() {
        return height;
    }

    public int width() {
        return width;
    }

    /** How many cells are obstacles. */
    public int obstacles() {
        return obstacles;
    }

    /** Where the robot starts. */
    public Cell robot() {
        return robot;
    }

    public Cell goal() {
        return goal;
    }

    /** Whether the robot can't enter a cell: it is an obstacle or off the board. */
    public boolean isBlocked(int row, int column) {
        return row < 0 || row >= height || column < 0 || column >= width || text[row * (width + 1) + column] == 'D';
    }

    /** The rows, top first, drawn in the given symbols. */
    public List<String> rows(Symbols symbols) {
        Function<String, String> spelled =
                row -> row.chars().mapToObj(symbols::spell).collect(Collectors.joining());
        Stream<String> rows = toString().lines();
        return (symbols.equals(Symbols.STANDARD) ? rows : rows.map(spelled)).toList();
    }

    /** A read-only view of the ASCII bytes of {@link #toString()}. */
    public ByteBuffer bytes() {
        return ByteBuffer.wrap(text, 0, length()).asReadOnlyBuffer();
    }

    /**
     * A name shared by this board's rotations and reflections: the first 32 hex digits of the SHA-256 of the bytewise
     * smallest text among them.
     */
    public String canonicalId() {
        return Symmetry.canonicalId(text, height, width);
    }

    /** Like {@link #canonicalId()}, but of the obstacles alone: the robot and the goal count as empty cells. */
    public String layoutId() {
        byte[] layout = text.clone();
        layout[robot.row() * (width + 1) + robot.column()] = '.';
        layout[goal.row() * (width + 1) + goal.column()] = '.';
        return Symmetry.canonicalId(layout, height, width);
    }

    int length() {
        return text.length - Long.BYTES;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && Arrays.equals(text, board.text);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(text);
    }

    /** The rows in {@code .DRG}, joined by {@code \n}. */
    @Override
    public String toString() {
        return new String(text, 0, length(), StandardCharsets.US_ASCII);
    }
}
