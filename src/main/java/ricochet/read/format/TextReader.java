package ricochet.read.format;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.InvalidPuzzleException;
import ricochet.core.Reason;
import ricochet.core.Symbols;
import ricochet.read.decode.ByteWindow;
import ricochet.read.decode.Limits;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ListText;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.WrittenBoard;

/** Reads boards that are drawn as rows, with blank lines between them and an optional {@code ; name} line above. */
final class TextReader extends RecordReader {
    private static final Pattern SIZE = Pattern.compile("\\s*+(\\d{1,4})[\\s,x]++(\\d{1,4})\\s*+");

    private final String fileName;
    private final Symbols symbols;

    private @Nullable String nextName;
    private long boards;
    private long lineEnd;

    TextReader(ByteWindow window, String fileName, ReadOptions options) {
        super(window);
        this.fileName = fileName;
        this.symbols = options.symbols();
    }

    @Override
    public @Nullable InputRecord next() throws IOException {
        String first;
        do {
            window.skipByteOrderMark();
            if (window.peek(0) == ByteWindow.END) {
                return null;
            }
            markStart();
            first = readLine();
        } while (first != null && !isRow(first));
        boards++;
        String id = nextName == null ? fileName + "#" + boards : nextName;
        nextName = null;

        List<String> rows = new ArrayList<>();
        boolean tooLong = false;
        for (String row = first; row == null || isRow(row); row = readLine()) {
            tooLong |= lineEnd - offset() > Limits.RECORD_BYTES;
            if (row != null && !tooLong && rows.size() <= Board.MAX_SIDE + 1) {
                rows.add(row);
            }
            window.skipByteOrderMark();
        }
        return InputRecord.of(id, tooLong ? new WrittenBoard.Invalid(Reason.TOO_LARGE, Limits.TOO_LONG) : board(rows));
    }

    /** Takes note of a name line. Where ';' is a symbol, a line of nothing but symbols is a row all the same. */
    private boolean isRow(String line) {
        int first =
                line.codePoints().filter(c -> !symbols.isSpace(c)).findFirst().orElse(-1);
        if (first != ';') {
            return first != -1;
        }
        if (line.codePoints().allMatch(c -> symbols.cell(c) != 0 || symbols.isSpace(c))) {
            return true;
        }
        String name = line.substring(line.indexOf(';') + 1).strip();
        nextName = name.isEmpty() ? nextName : name;
        return false;
    }

    /** The lines may also be one list of rows, as a program prints it. */
    private WrittenBoard board(List<String> lines) {
        WrittenBoard rows = new WrittenBoard.Rows(withoutSize(lines));
        Reason fault = ListText.startsLikeOne(lines.get(0)) ? faultOf(rows) : null;
        if (fault == null) {
            return rows;
        }
        WrittenBoard list = WrittenBoard.ofText(String.join("\n", lines));
        String message = "this looks like JSON, not a drawn board; give --input-format jsonl or json";
        return faultOf(list) == null ? list : new WrittenBoard.Invalid(fault, message);
    }

    private @Nullable Reason faultOf(WrittenBoard board) {
        try {
            board.toBoard(symbols);
            return null;
        } catch (InvalidPuzzleException fault) {
            return fault.reason();
        }
    }

    /** Drops a first line of two numbers that give the size of the rest, unless that line is a valid row of digits. */
    private List<String> withoutSize(List<String> rows) {
        Matcher size = SIZE.matcher(rows.get(0));
        if (rows.size() < 2 || !size.matches()) {
            return rows;
        }
        int height = rows.size() - 1;
        long width = countCells(rows.get(1));
        long first = Long.parseLong(size.group(1));
        long second = Long.parseLong(size.group(2));
        boolean fits = (first == height && second == width) || (first == width && second == height);
        boolean isRow = countCells(rows.get(0)) == width && faultOf(new WrittenBoard.Rows(rows)) == null;
        return fits && !isRow ? rows.subList(1, rows.size()) : rows;
    }

    private long countCells(String row) {
        return row.codePoints().filter(c -> !symbols.isSpace(c)).count();
    }

    /** Consumes a line and its break. Empty at the end of the file; null if it is longer than a record may be. */
    private @Nullable String readLine() throws IOException {
        int length = window.lineLength(Limits.RECORD_BYTES);
        String line = length > Limits.RECORD_BYTES
                ? null
                : new String(window.bytes(), window.position(), length, StandardCharsets.UTF_8);
        window.consume(length);
        window.skipRestOfLine(Long.MAX_VALUE);
        lineEnd = window.offset();
        window.skipLineBreak();
        return line;
    }
}
