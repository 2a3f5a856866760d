package ricochet.read.record;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;

/** The rows of a board in a table's cell, gathered with no object for each. Reused from board to board. */
public final class Utf8Rows {
    private static final int NULL = -1;

    /** Every row that is not null, followed by '\n'. */
    private byte[] text = new byte[1024];

    private int[] lengths = new int[64];
    private int size;
    private int count;

    public void clear() {
        size = 0;
        count = 0;
    }

    public void addNull() {
        addLength(NULL);
    }

    /** Takes the next so many bytes of a buffer. */
    public void add(ByteBuffer from, int length) {
        if (length < 0 || length > from.remaining()) {
            throw new IllegalArgumentException(
                    "a text of " + length + " bytes where " + from.remaining() + " are left");
        }
        if (text.length - size <= length) {
            text = Arrays.copyOf(text, Math.max(2 * text.length, size + length + 1));
        }
        from.get(text, size, length);
        size += length;
        text[size++] = '\n';
        addLength(length);
    }

    private void addLength(int length) {
        if (count == lengths.length) {
            lengths = Arrays.copyOf(lengths, 2 * count);
        }
        lengths[count++] = length;
    }

    /** The board, if the rows are nothing but its cells. */
    @Nullable
    Board exact() {
        for (int row = 1; row < count; row++) {
            if (lengths[row] != lengths[0]) {
                return null;
            }
        }
        return Board.ofExact(text, count, lengths[0]).orElse(null);
    }

    List<@Nullable String> toList() {
        List<@Nullable String> rows = new ArrayList<>(count);
        for (int row = 0, at = 0; row < count; at += lengths[row++] + 1) {
            rows.add(lengths[row] == NULL ? null : new String(text, at, lengths[row], StandardCharsets.UTF_8));
        }
        return rows;
    }
}
