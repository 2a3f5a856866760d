package ricochet.game.solo;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.InvalidPuzzleException;
import ricochet.core.Reason;
import ricochet.core.Symbols;
import ricochet.read.record.InputRecord;
import ricochet.read.record.RecordMessages;
import ricochet.read.record.WrittenBoard;

/** A board whose robot or goal is not drawn, but given as {@code [row, column]} in a field of its own. */
final class BoardWithPlacedPieces {
    /** BigQuery writes a whole number in quotes, and a table with nulls in it may write one as 3.0. */
    private static final String NUMBER = "[\"']?(-?\\d{1,9})(?:\\.0*)?[\"']?";

    private static final Pattern CELL = Pattern.compile("[\\[{(]?\\s*+" + NUMBER + "[\\s,]++" + NUMBER + "\\s*+[]})]?");

    private final List<StringBuilder> rows = new ArrayList<>();

    /** The drawing is known to be a rectangle of symbols. */
    private BoardWithPlacedPieces(String drawing, Symbols symbols) {
        rows.add(new StringBuilder());
        drawing.codePoints().forEach(c -> {
            StringBuilder row = rows.get(rows.size() - 1);
            if (symbols.cell(c) != 0) {
                row.append(symbols.cell(c));
            } else if (c == '\n' || c == '/' || c == '\r') {
                rows.add(new StringBuilder());
            }
        });
        rows.removeIf(StringBuilder::isEmpty);
    }

    /**
     * Reads the record's drawing, and adds the robot and the goal where the game's fields say.
     *
     * @throws InvalidPuzzleException if that gives no valid board
     */
    static Board toBoard(InputRecord record, SoloGame game, Symbols symbols) {
        BoardWithPlacedPieces board = new BoardWithPlacedPieces(drawing(record.board(), symbols), symbols);
        board.place('R', Reason.ROBOT_COUNT, game.robotField(), record.field(0));
        board.place('G', Reason.GOAL_COUNT, game.goalField(), record.field(game.robotField() == null ? 0 : 1));
        return Board.parse(String.join("\n", board.rows));
    }

    /** The robots and goals are counted last, so a fault in their number means that all else is right. */
    private static String drawing(WrittenBoard written, Symbols symbols) {
        try {
            written.toBoard(symbols);
        } catch (InvalidPuzzleException fault) {
            if (fault.reason() != Reason.ROBOT_COUNT && fault.reason() != Reason.GOAL_COUNT) {
                throw fault;
            }
        }
        return Objects.requireNonNull(written.drawing(symbols));
    }

    private void place(char symbol, Reason reason, @Nullable String field, @Nullable String value) {
        String fault = tryToPlace(symbol, symbol == 'R' ? "robot" : "goal", field, value);
        if (fault != null) {
            throw new InvalidPuzzleException(reason, fault);
        }
    }

    /** Draws the robot or the goal where its field says, or tells why the board can't have exactly one. */
    private @Nullable String tryToPlace(char symbol, String name, @Nullable String field, @Nullable String value) {
        int drawn = StringUtils.countMatches(String.join("", rows), symbol);
        if (field == null) {
            return drawn == 1
                    ? null
                    : "the board has " + drawn + " " + name + "s; draw one, or give --" + name + "-field";
        }
        if (drawn > 0) {
            return "the board has a " + name + " drawn on it; with --" + name + "-field it must have none";
        }
        String found = "the " + name + "'s field " + RecordMessages.quote(field) + " is "
                + (value == null ? "missing or null" : RecordMessages.quote(value));
        Matcher cell = CELL.matcher(value == null ? "" : value.strip());
        if (!cell.matches()) {
            return found + "; expected [row, column]";
        }
        int row = Integer.parseInt(cell.group(1));
        int column = Integer.parseInt(cell.group(2));
        int width = rows.get(0).length();
        if (row < 0 || row >= rows.size() || column < 0 || column >= width) {
            return found + ", which is off the board; expected [row, column] from [0, 0] to [" + (rows.size() - 1)
                    + ", " + (width - 1) + "]";
        }
        char there = rows.get(row).charAt(column);
        if (there != '.') {
            return found + ", where " + (there == 'D' ? "an obstacle" : there == 'R' ? "the robot" : "the goal")
                    + " is; expected an empty cell's [row, column], counted from 0";
        }
        rows.get(row).setCharAt(column, symbol);
        return null;
    }
}
