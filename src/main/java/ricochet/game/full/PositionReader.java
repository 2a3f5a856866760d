package ricochet.game.full;

import static ricochet.robots.InvalidPositionException.badPosition;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.Cell;
import ricochet.core.InvalidPuzzleException;
import ricochet.core.Symbols;
import ricochet.read.record.InputRecord;
import ricochet.read.record.WrittenBoard;
import ricochet.robots.InvalidPositionException;
import ricochet.robots.Position;

/** Reads a position from the fields of a record, or from its JSON text. */
public final class PositionReader {
    /** The fields of a position, besides {@code board}. */
    static final List<String> FIELDS =
            List.of("height", "width", "robots", "goal", "walls", "obstacles", "any_robot", "target", "must_turn");

    /** A record that has no board, but one of these, lists its position's parts. */
    private static final List<String> LISTED = List.of("height", "width", "robots", "goal");

    private static final Pattern HELPER = Pattern.compile("H");
    private static final Pattern HELPER_IN_EITHER_CASE = Pattern.compile("[Hh]");

    private static final PositionFields MUST_TURN = new PositionFields(Map.of("must_turn", "true"));

    private PositionReader() {}

    /**
     * Reads a record's JSON, or a board that is drawn in {@code .DRG} and {@code H}.
     *
     * @throws InvalidPositionException if it is no position
     */
    public static Position parse(String text) {
        return read(WrittenBoard.ofText(text), PositionFields.NONE, Symbols.STANDARD);
    }

    /** Reads a record whose fields start with those of {@link #FIELDS}. {@code mustTurn} holds unless it says otherwise. */
    static Position read(InputRecord record, Symbols symbols, boolean mustTurn) {
        PositionFields fields = PositionFields.of(FIELDS, record.fields());
        return read(record.board(), mustTurn ? fields.orElse(MUST_TURN, "must_turn") : fields, symbols);
    }

    private static Position read(WrittenBoard board, PositionFields beside, Symbols symbols) {
        String json = board.json();
        if (json != null) {
            // The other fields beside a whole position are left alone: in results, they hold counts.
            PositionFields fields =
                    PositionFields.parse(json).orElse(beside, "walls", "any_robot", "target", "must_turn");
            String inner = fields.texts().get("board");
            return inner == null ? listed(fields) : read(WrittenBoard.ofText(inner), fields, symbols);
        }
        String drawing = board.drawing(symbols);
        boolean hasNoCells = drawing == null ? board instanceof WrittenBoard.Rows : drawing.isBlank();
        boolean hasNoBoard = board instanceof WrittenBoard.Absent || hasNoCells;
        return hasNoBoard && LISTED.stream().anyMatch(beside::has)
                ? listed(beside)
                : drawn(board, drawing, beside, symbols);
    }

    private static Position listed(PositionFields fields) {
        Position.Builder builder = Position.builder(fields.side("height"), fields.side("width"));
        if (fields.has("obstacles")) {
            fields.cells("obstacles").forEach(builder::obstacle);
        }
        return finish(builder, fields, fields.cells("robots"), fields.cell("goal"));
    }

    /** The other robots are the cells that differ when {@code H} is read once as empty and once as an obstacle. */
    private static Position drawn(
            WrittenBoard written, @Nullable String drawing, PositionFields fields, Symbols symbols) {
        Pattern helper = symbols.equals(Symbols.STANDARD) ? HELPER_IN_EITHER_CASE : HELPER;
        boolean isSymbol = symbols.cell('H') != 0;
        if (drawing == null || isSymbol || !helper.matcher(drawing).find()) {
            return drawn(toBoard(written, symbols), List.of(), fields);
        }
        List<Board> readings = symbols.asList().subList(0, 2).stream()
                .map(symbol -> helper.matcher(drawing).replaceAll(Matcher.quoteReplacement(symbol)))
                .map(reading -> toBoard(WrittenBoard.ofText(reading), symbols))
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
        Position position = finish(builder, fields, robots, board.goal());
        Predicate<String> clashes = name -> switch (name) {
            case "height" -> fields.has(name) && fields.side(name) != board.height();
            case "width" -> fields.has(name) && fields.side(name) != board.width();
            case "robots" -> fields.isList(name) && !fields.cells(name).equals(robots);
            case "goal" -> fields.isList(name) && !fields.cell(name).equals(board.goal());
            case "obstacles" ->
                fields.isList(name) && !fields.cells(name).stream().allMatch(position::isObstacle);
            default -> false;
        };
        FIELDS.stream().filter(clashes).findFirst().ifPresent(name -> {
            throw badPosition(fields.quote(name) + ", which is not what the board shows; give one of the two");
        });
        return position;
    }

    /** Adds the parts that a drawing can't show: the walls and the rules. */
    private static Position finish(Position.Builder builder, PositionFields fields, List<Cell> robots, Cell goal) {
        if (fields.has("walls")) {
            fields.walls("walls", builder::wall);
        }
        if (fields.has("target") && !robots.isEmpty()) {
            builder.target(fields.robot("target", robots.size()));
        }
        builder.anyRobot(fields.flag("any_robot")).mustTurn(fields.flag("must_turn"));
        return builder.build(robots, goal);
    }

    private static Board toBoard(WrittenBoard written, Symbols symbols) {
        try {
            return written.toBoard(symbols);
        } catch (InvalidPuzzleException fault) {
            String hint = switch (fault.reason()) {
                case BAD_SYMBOL, ROBOT_COUNT -> "; the other robots are drawn as H";
                case NO_BOARD -> "; in place of a board, a position can have height, width, robots and goal";
                default -> "";
            };
            throw new InvalidPositionException(fault.reason(), fault.getMessage() + hint);
        }
    }

    private static List<Cell> obstacles(Board board) {
        Position.builder(board.height(), board.width()); // Refuses a large board before its cells are listed.
        return IntStream.range(0, board.height() * board.width())
                .mapToObj(cell -> new Cell(cell / board.width(), cell % board.width()))
                .filter(cell -> board.isBlocked(cell.row(), cell.column()))
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
