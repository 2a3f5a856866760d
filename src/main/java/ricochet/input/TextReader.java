package ricochet.input;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.InvalidBoardException;
import ricochet.core.Reason;
import ricochet.core.Symbols;

/** Reads boards that are drawn as rows, with blank lines between them and an optional {@code ; name} line above. */
final class TextReader extends RecordReader {
    private final String fileName;
    private final Symbols symbols;
    private @Nullable String nextName;
    private long boards;
    private long lineEnd;

    TextReader(Window window, String fileName, Symbols symbols) {
        super(window);
        this.fileName = fileName;
        this.symbols = symbols;
    }

    @Override
    public @Nullable InputRecord next() throws IOException {
        String first;
        do {
            window.skipByteOrderMark();
            if (window.peek(0) == Window.END) {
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
            if (row != null && !tooLong && rows.size() <= Board.MAX_SIDE) {
                rows.add(row);
            }
            window.skipByteOrderMark();
        }
        return tooLong ? InputRecord.invalid(id, Reason.TOO_LARGE, Limits.TOO_LONG) : toRecord(id, rows);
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

    private InputRecord toRecord(String id, List<String> rows) {
        try {
            return InputRecord.valid(id, Board.of(rows, symbols), List.of());
        } catch (InvalidBoardException fault) {
            String first = rows.get(0).strip();
            if (first.startsWith("{") || first.startsWith("[")) {
                String message = "this looks like JSON, not a drawn board; give --input-format jsonl or json";
                return InputRecord.invalid(id, fault.reason(), message);
            }
            return InputRecord.invalid(id, fault);
        }
    }

    /** Consumes a line and its break. Empty at the end of the file; null if it is longer than a record may be. */
    private @Nullable String readLine() throws IOException {
        int length = 0;
        for (int b = window.peek(0); b != Window.END && b != '\n' && b != '\r'; b = window.peek(length)) {
            if (++length > Limits.RECORD_BYTES) {
                break;
            }
        }
        String line = length > Limits.RECORD_BYTES
                ? null
                : new String(window.bytes, window.position, length, StandardCharsets.UTF_8);
        window.position += length;
        window.skipRestOfLine(Long.MAX_VALUE);
        lineEnd = window.offset();
        window.skipLineBreak();
        return line;
    }
}
