package ricochet.game.full;

import static ricochet.robots.InvalidPositionException.badPosition;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ricochet.core.Board;
import ricochet.core.Cell;
import ricochet.core.Reason;
import ricochet.core.Symbols;
import ricochet.read.record.Fields;
import ricochet.read.record.Format;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.RecordMaker;
import ricochet.robots.InvalidPositionException;
import ricochet.robots.Position;

/** Reads a position from the fields of a record, or from its JSON text. */
public final class PositionReader {
    /** The fields of a position, besides {@code board}. */
    static final List<String> FIELDS = List.of("height", "width", "robots", "goal", "walls", "obstacles", "any_robot");

    private static final Pattern OBJECT = Pattern.compile("\\s*+\\{\\s*+(?:}|[\"'][^\"']*+[\"']\\s*+:)");

    private PositionReader() {}

    /**
     * Reads a record's JSON, or a board that is drawn in {@code .DRG} and {@code H}.
     *
     * @throws InvalidPositionException if it is no position
     */
    public static Position parse(String text) {
        return parse(text, Symbols.STANDARD);
    }

    public static Position parse(String text, Symbols symbols) {
        return read(text, PositionFields.NONE, symbols);
    }

    /** Reads a record whose kept values start with those of {@link #FIELDS}. */
    static Position read(InputRecord record, Symbols symbols) {
        PositionFields fields = PositionFields.of(FIELDS, record.kept());
        if (record.board() != null) {
            return drawn(record.board(), List.of(), fields);
        }
        if (record.written() != null && !record.written().isBlank()) {
            return read(record.written(), fields, symbols);
        }
        if (record.reason() == Reason.NO_BOARD
                && Stream.of("height", "width", "robots", "goal").anyMatch(fields::has)) {
            return listed(fields);
        }
        throw fault(record);
    }

    private static Position read(String board, PositionFields beside, Symbols symbols) {
        if (!OBJECT.matcher(board).lookingAt()) {
            return drawn(board, beside, symbols);
        }
        // The other fields beside a whole position are left alone: in results, they hold counts.
        PositionFields fields = PositionFields.parse(board).orElse(beside, "walls", "any_robot");
        String inner = fields.text("board");
        return inner == null ? listed(fields) : read(inner, fields, symbols);
    }

    private static Position listed(PositionFields fields) {
        Position.Builder builder = Position.builder(fields.side("height"), fields.side("width"));
        if (fields.has("obstacles")) {
            fields.cells("obstacles").forEach(builder::obstacle);
        }
        return finish(builder, fields).build(fields.cells("robots"), fields.cell("goal"));
    }

    /** The other robots are the cells that differ when {@code H} is read once as empty and once as an obstacle. */
    private static Position drawn(String text, PositionFields fields, Symbols symbols) {
        RecordMaker maker = new RecordMaker(new ReadOptions(Format.AUTO, "board", "id", List.of(), symbols));
        String helper = symbols.cell('H') != 0 ? "(?!)" : symbols.equals(Symbols.STANDARD) ? "[Hh]" : "H";
        List<Board> readings = symbols.toString()
                .codePoints()
                .limit(2)
                .mapToObj(symbol -> text.replaceAll(helper, Matcher.quoteReplacement(Character.toString(symbol))))
                .map(reading -> board(maker.ofText(reading, Fields.ofId(null))))
                .toList();
        List<Cell> helpers = obstacles(readings.get(1));
        helpers.removeIf(cell -> readings.get(0).isBlocked(cell.row(), cell.column()));
        return drawn(readings.get(0), helpers, fields);
    }

    private static Position drawn(Board board, List<Cell> helpers, PositionFields fields) {
        Position.Builder builder = Position.builder(board.height(), board.width());
        obstacles(board).forEach(builder::obstacle);
        List<Cell> robots =
                Stream.concat(Stream.of(board.robot()), helpers.stream()).toList();
        Position position = finish(builder, fields).build(robots, board.goal());
        if (fields.isList("robots") && !fields.cells("robots").equals(robots)) {
            throw clash("robots", fields);
        }
        if (fields.isList("goal") && !fields.cell("goal").equals(board.goal())) {
            throw clash("goal", fields);
        }
        if (fields.isList("obstacles") && !fields.cells("obstacles").stream().allMatch(position::isObstacle)) {
            throw clash("obstacles", fields);
        }
        return position;
    }

    private static Position.Builder finish(Position.Builder builder, PositionFields fields) {
        if (fields.has("walls")) {
            fields.walls("walls", builder::wall);
        }
        return builder.anyRobot(fields.has("any_robot") && fields.flag("any_robot"));
    }

    private static Board board(InputRecord record) {
        if (record.board() == null) {
            throw fault(record);
        }
        return record.board();
    }

    private static List<Cell> obstacles(Board board) {
        Position.builder(board.height(), board.width()); // Refuses a large board before its cells are listed.
        return IntStream.range(0, board.height() * board.width())
                .mapToObj(cell -> new Cell(cell / board.width(), cell % board.width()))
                .filter(cell -> board.isBlocked(cell.row(), cell.column()))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static InvalidPositionException fault(InputRecord record) {
        Reason reason = Objects.requireNonNull(record.reason());
        String hint = switch (reason) {
            case BAD_SYMBOL, ROBOT_COUNT -> "; the other robots are drawn as H";
            case NO_BOARD -> "; in place of a board, a position can have height, width, robots and goal";
            default -> "";
        };
        return InvalidPositionException.of(reason, record.message() + hint);
    }

    private static InvalidPositionException clash(String name, PositionFields fields) {
        return badPosition(fields.quote(name) + ", which is not what the board shows; give one of the two");
    }
}
