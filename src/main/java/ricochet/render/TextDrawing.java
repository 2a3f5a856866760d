package ricochet.render;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ricochet.core.Board;
import ricochet.core.Cell;
import ricochet.core.Metrics;
import ricochet.core.Symbols;
import ricochet.schema.Column;
import ricochet.schema.ResultColumns;

/** Draws a board for the terminal: its path as arrows and numbered stops, or else everywhere the robot can get to. */
public final class TextDrawing {
    private static final char CROSSING = '+';
    private static final char STOP = 'o';

    /** Whether to use ANSI colours. */
    public enum Ink {
        PLAIN,
        COLOR
    }

    private final Picture picture;
    private final Ink ink;
    private final char[][] cells;
    private final Map<Cell, String> numbers = new HashMap<>();

    public TextDrawing(Picture picture, Ink ink) {
        this.picture = picture;
        this.ink = ink;
        this.cells = picture.board().rows(Symbols.STANDARD).stream()
                .map(String::toCharArray)
                .toArray(char[][]::new);
        List<Cell> stops = picture.stops();
        if (picture.isSolved()) {
            for (int move = 1; move < stops.size(); move++) {
                trace(stops.get(move - 1), stops.get(move), "←→↑↓");
                numbers.put(stops.get(move - 1), Integer.toString(move - 1));
            }
            numbers.remove(picture.board().robot());
        } else {
            picture.slides().forEach(run -> trace(run.first(), run.last(), "--||"));
            stops.stream().skip(1).forEach(stop -> cells[stop.row()][stop.column()] = STOP);
        }
    }

    /** Marks the cells between two, with the mark for left, right, up or down. */
    private void trace(Cell from, Cell to, String marks) {
        int down = Integer.signum(to.row() - from.row());
        int across = Integer.signum(to.column() - from.column());
        char mark = marks.charAt(down == 0 ? (across + 1) / 2 : 2 + (down + 1) / 2);
        int length = Math.abs(to.row() - from.row() + to.column() - from.column());
        for (int i = 1; i < length; i++) {
            char[] row = cells[from.row() + i * down];
            int column = from.column() + i * across;
            if (row[column] != 'R' && row[column] != 'G') {
                row[column] = row[column] == '.' ? mark : CROSSING;
            }
        }
    }

    public void writeTo(Appendable out) throws IOException {
        Board board = picture.board();
        String name = picture.id() == null ? "" : Text.printable(picture.id()) + ": ";
        out.append(paint("1", name + picture.size() + ", " + picture.verdict())).append("\n\n");
        int width = 1 + Integer.toString(numbers.size()).length();
        for (int row = 0; row < board.height(); row++) {
            StringBuilder line = new StringBuilder(" ");
            for (int column = 0; column < board.width(); column++) {
                String number = numbers.isEmpty() ? null : numbers.get(new Cell(row, column));
                String cell = number == null ? String.valueOf(cells[row][column]) : number;
                line.append(" ".repeat(width - cell.length())).append(paint(color(cell.charAt(0)), cell));
            }
            out.append(line).append('\n');
        }
        out.append('\n');
        if (picture.isSolved()) {
            out.append("path: ").append(picture.explanation()).append('\n');
        } else {
            out.append("The robot can stop on each o, and slide along - and |.\n");
            out.append(picture.explanation()).append('\n');
        }
        for (String line : metrics()) {
            out.append(line).append('\n');
        }
    }

    private List<String> metrics() {
        List<String> lines = new ArrayList<>();
        for (Column<Metrics> column : ResultColumns.METRICS) {
            Object value = column.value().apply(picture.metrics());
            if (value != null) {
                lines.add(column.name() + ": " + value);
            }
        }
        return lines;
    }

    private static String color(char cell) {
        return switch (cell) {
            case '.' -> "2";
            case 'D' -> "7";
            case 'R' -> "1;31";
            case 'G' -> "1;32";
            default -> cell == STOP || Character.isDigit(cell) ? "1;33" : "36";
        };
    }

    private String paint(String code, String text) {
        return ink == Ink.COLOR ? "\u001b[" + code + "m" + text + "\u001b[0m" : text;
    }
}
