package ricochet.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads rows as people write them, and explains the first fault in the order of {@link Reason}. */
record BoardParser(Symbols symbols) {
    private static final int PLACES_NAMED = 2;

    /** Cuts one string into rows, without the blank ones around the board. Stops once there are too many. */
    List<String> split(String text) {
        List<String> rows = new ArrayList<>();
        boolean slashEndsRow = symbols.cell('/') == 0;
        int pendingBlanks = 0;
        int start = 0;
        for (int i = 0; i <= text.length() && rows.size() <= Board.MAX_SIDE; i++) {
            char c = i < text.length() ? text.charAt(i) : '\n';
            if (c != '\n' && c != '\r' && !(c == '/' && slashEndsRow)) {
                continue;
            }
            String row = trim(text.substring(start, i));
            if (!row.isEmpty()) {
                for (; pendingBlanks > 0 && rows.size() <= Board.MAX_SIDE; pendingBlanks--) {
                    rows.add("");
                }
                rows.add(row);
            } else if (!rows.isEmpty()) {
                pendingBlanks++;
            }
            if (text.startsWith("\r\n", i)) {
                i++;
            }
            start = i + 1;
        }
        return rows;
    }

    Board parse(List<? extends @Nullable String> written) {
        if (written.size() > Board.MAX_SIDE) {
            throw invalid(Reason.TOO_LARGE, "the board has more than the limit of %d rows", Board.MAX_SIDE);
        }
        List<String> rows = new ArrayList<>(written.size());
        for (String row : written) {
            rows.add(row == null ? "" : cells(row));
            int width = width(rows.get(rows.size() - 1));
            if (width > Board.MAX_SIDE) {
                throw invalid(
                        Reason.TOO_LARGE, "row %d has %d cells; the limit is %d", rows.size(), width, Board.MAX_SIDE);
            }
        }
        for (int row = 0; row < written.size(); row++) {
            if (written.get(row) == null) {
                throw invalid(Reason.NO_BOARD, "row %d is null; expected a string", row + 1);
            }
        }
        int width = commonWidth(rows);
        byte[] text = translate(rows, width);
        return Board.ofExact(text, rows.size(), width).orElseThrow(() -> pieceCountFault(text, width));
    }

    private int commonWidth(List<String> rows) {
        int width = rows.isEmpty() ? 0 : width(rows.get(0));
        for (int row = 1; row < rows.size(); row++) {
            int found = width(rows.get(row));
            if (found != width) {
                String rule = "all rows must be equally long" + noteOnStrayCharacter(rows, found > width ? row : 0);
                String cells = found + (found == 1 ? " cell" : " cells");
                throw invalid(Reason.RAGGED_ROWS, "row %d has %s, but row 1 has %d; %s", row + 1, cells, width, rule);
            }
        }
        if (width == 0) {
            throw invalid(Reason.NO_BOARD, "the board is empty; expected rows of %s", symbols);
        }
        return width;
    }

    /**
     * Names the first character of a row that is no symbol, since a row is often too long by one that can't be seen.
     */
    private String noteOnStrayCharacter(List<String> rows, int row) {
        return rows.get(row)
                .codePoints()
                .filter(c -> symbols.cell(c) == 0)
                .mapToObj(c -> " (row " + (row + 1) + " holds " + describe(c) + ", which is no symbol)")
                .findFirst()
                .orElse("");
    }

    private byte[] translate(List<String> rows, int width) {
        byte[] text = new byte[rows.size() * (width + 1)];
        int at = 0;
        for (int row = 0; row < rows.size(); row++) {
            String cells = rows.get(row);
            for (int i = 0, column = 0; i < cells.length(); column++) {
                int codePoint = cells.codePointAt(i);
                char cell = symbols.cell(codePoint);
                if (cell == 0) {
                    String found = "row " + (row + 1) + ", column " + (column + 1) + " is " + describe(codePoint);
                    throw invalid(
                            Reason.BAD_SYMBOL, "%s; expected one of %s (empty, obstacle, robot, goal)", found, symbols);
                }
                text[at++] = (byte) cell;
                i += Character.charCount(codePoint);
            }
            text[at++] = '\n';
        }
        return text;
    }

    private InvalidBoardException pieceCountFault(byte[] text, int width) {
        InvalidBoardException robots = pieceCountFault(text, width, 'R', "robot", Reason.ROBOT_COUNT);
        return robots != null
                ? robots
                : Objects.requireNonNull(pieceCountFault(text, width, 'G', "goal", Reason.GOAL_COUNT));
    }

    private @Nullable InvalidBoardException pieceCountFault(
            byte[] text, int width, char cell, String name, Reason reason) {
        List<String> places = new ArrayList<>();
        int count = 0;
        for (int i = 0; i < text.length; i++) {
            if (text[i] == cell && count++ < PLACES_NAMED) {
                places.add("row " + (i / (width + 1) + 1) + ", column " + (i % (width + 1) + 1));
            }
        }
        if (count == 1) {
            return null;
        }
        String where = String.join(" and ", places) + (count > PLACES_NAMED ? " are the first" : "");
        String found = count == 0 ? "no " + name : count + " " + name + "s (" + where + ")";
        return invalid(reason, "the board has %s; expected exactly one '%s'", found, symbols.spell(cell));
    }

    /** Takes the white space off the ends of a row. If there is white space between all of its cells, that goes too. */
    private String cells(String written) {
        String row = trim(written);
        StringBuilder cells = new StringBuilder();
        boolean afterCell = false;
        for (int i = 0; i < row.length(); ) {
            int codePoint = row.codePointAt(i);
            boolean isCell = !symbols.isSpace(codePoint);
            if (isCell && afterCell) {
                return row;
            }
            if (isCell) {
                cells.appendCodePoint(codePoint);
            }
            afterCell = isCell;
            i += Character.charCount(codePoint);
        }
        return cells.toString();
    }

    private String trim(String row) {
        int start = 0;
        int end = row.length();
        while (start < end && symbols.isSpace(row.charAt(start))) {
            start++;
        }
        while (start < end && symbols.isSpace(row.charAt(end - 1))) {
            end--;
        }
        return row.substring(start, end);
    }

    private static int width(String row) {
        return row.codePointCount(0, row.length());
    }

    /** Names a character in a message. Beyond ASCII it gives the code point, since many look alike or can't be seen. */
    private static String describe(int codePoint) {
        if (codePoint > ' ' && codePoint < 0x7F) {
            return "'" + (char) codePoint + "'";
        }
        String code = String.format(Locale.ROOT, "U+%04X", codePoint);
        return switch (Character.getType(codePoint)) {
            case Character.SPACE_SEPARATOR -> "a space (" + code + ")";
            case Character.CONTROL, Character.FORMAT, Character.SURROGATE -> code;
            case Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR -> code;
            default -> "'" + Character.toString(codePoint) + "' (" + code + ")";
        };
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would give this package a dependency.
    private static InvalidBoardException invalid(Reason reason, String format, Object... values) {
        return new InvalidBoardException(reason, String.format(Locale.ROOT, format, values));
    }
}
