package ricochet.job.generate;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import ricochet.game.generate.Maker;

/** A generated candidate as plain bytes, which any of Spark's serializers stores cheaply: a header, then its board. */
final class Candidate {
    /** The header's longs: the id, the two halves of the canonical id (0 if no board was found), the longest solution. */
    static final int KEY_LONGS = 4;

    private static final int BOARD_AT = KEY_LONGS * Long.BYTES;

    private Candidate() {}

    static byte[] pack(long id, Maker.Made made) {
        String canonicalId = made.canonicalId();
        return ByteBuffer.allocate(BOARD_AT + made.board().remaining())
                .putLong(id)
                .put(
                        canonicalId == null
                                ? new byte[2 * Long.BYTES]
                                : HexFormat.of().parseHex(canonicalId))
                .putLong(made.longest().moves())
                .put(made.board())
                .array();
    }

    static long[] key(byte[] candidate) {
        long[] key = new long[KEY_LONGS];
        ByteBuffer.wrap(candidate).asLongBuffer().get(key);
        return key;
    }

    static long id(byte[] candidate) {
        return ByteBuffer.wrap(candidate).getLong();
    }

    /** The most moves of any solution that the candidate's search saw. */
    static long longest(byte[] candidate) {
        return key(candidate)[KEY_LONGS - 1];
    }

    static String board(byte[] candidate) {
        return new String(candidate, BOARD_AT, candidate.length - BOARD_AT, StandardCharsets.UTF_8);
    }
}
