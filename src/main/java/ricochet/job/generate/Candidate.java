package ricochet.job.generate;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.jspecify.annotations.Nullable;
import ricochet.game.generate.Recipe.Maker;
import ricochet.read.record.KeptField;

/**
 * A candidate as plain bytes, which any of Spark's serializers stores cheaply: a header, the length of its board, the
 * board, and the values of any kept columns as Spark holds them.
 */
public final class Candidate {
    /** The header's longs: the id, the two halves of the canonical id (0 if no board was found), the longest solution. */
    static final int KEY_LONGS = 4;

    private static final int LENGTH_AT = KEY_LONGS * Long.BYTES;
    private static final int BOARD_AT = LENGTH_AT + Integer.BYTES;

    private static final long BYTES_PER_TASK = 64 << 20;

    /** A candidate takes about this, and a byte for each cell. */
    private static final int HEADER_BYTES = 64;

    private Candidate() {}

    /** How many tasks it takes for none to hold too many of these candidates, whose boards have so many cells. */
    static int fewestTasks(long cells, long candidates) {
        return (int) Math.min(candidates, 1 + candidates * (cells + HEADER_BYTES) / BYTES_PER_TASK);
    }

    static byte[] pack(long id, Maker.Made made) {
        return pack(id, made.board(), new byte[0])
                .put(Long.BYTES, HexFormat.of().parseHex(Objects.requireNonNullElse(made.canonicalId(), "")))
                .putLong(LENGTH_AT - Long.BYTES, made.longest())
                .array();
    }

    /** A candidate whose header has only its id so far. */
    public static ByteBuffer pack(long id, ByteBuffer board, byte[] kept) {
        return ByteBuffer.allocate(BOARD_AT + board.remaining() + kept.length)
                .putLong(id)
                .position(LENGTH_AT)
                .putInt(board.remaining())
                .put(board)
                .put(kept);
    }

    static long[] key(byte[] candidate) {
        long[] key = new long[KEY_LONGS];
        ByteBuffer.wrap(candidate).asLongBuffer().get(key);
        return key;
    }

    static long id(byte[] candidate) {
        return ByteBuffer.wrap(candidate).getLong();
    }

    static String board(byte[] candidate) {
        return new String(candidate, BOARD_AT, boardLength(candidate), StandardCharsets.UTF_8);
    }

    /** The values as a {@link ricochet.result.ResultRow} holds them. */
    static List<@Nullable Object> kept(byte[] candidate, List<KeptField> columns) {
        byte[] bytes = Arrays.copyOfRange(candidate, BOARD_AT + boardLength(candidate), candidate.length);
        UnsafeRow row = new UnsafeRow(columns.size());
        row.pointTo(bytes, bytes.length);
        List<@Nullable Object> values = new ArrayList<>();
        for (KeptField column : columns) {
            Object value = row.get(values.size(), column.type());
            values.add(column.isText() ? Objects.toString(value, null) : value);
        }
        return values;
    }

    private static int boardLength(byte[] candidate) {
        return ByteBuffer.wrap(candidate).getInt(LENGTH_AT);
    }
}
