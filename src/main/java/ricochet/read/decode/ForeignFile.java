package ricochet.read.decode;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells by their signatures the files that are not text, so that each gets one clear message and not thousands of odd ones. */
final class ForeignFile {
    private static final String EXPORT = "; save its boards as JSON Lines, CSV or Parquet";
    private static final String UNPACK = "; unpack it first";

    private record Kind(Pattern signature, String description) {
        Kind(String signature, String description) {
            this(Pattern.compile(signature, Pattern.DOTALL), description);
        }
    }

    private static final List<Kind> MAY_HOLD_BOARDS = List.of(
            new Kind("PAR[1E]", "a Parquet file; give it uncompressed, with --input-format parquet"),
            new Kind("PK(\3\4|\5\6)", "a zip archive (or a spreadsheet)" + UNPACK),
            new Kind("7z\u00BC\u00AF|Rar!\u001A", "a 7z or RAR archive" + UNPACK),
            new Kind(".{256}\0ustar", "a tar archive" + UNPACK),
            new Kind(Compression.signatures(), "an archive inside an archive" + UNPACK),
            new Kind("ORC[\0-\u001F]|Obj\1|ARROW1\0|\u00FF{4}..\0\0", "an ORC, Avro or Arrow file" + EXPORT),
            new Kind("SQLite format 3\0|.{8}DUCK.\0", "an SQLite or DuckDB database" + EXPORT),
            new Kind("\u0080[\2-\5]|\u0093NUMPY", "a Python pickle or NumPy file" + EXPORT),
            new Kind("\u00D0\u00CF\u0011\u00E0", "an Excel or Word file" + EXPORT));

    private static final List<Kind> HOLD_NO_BOARDS = List.of(
            new Kind("%PDF-", "a PDF document"),
            new Kind("\u0089PNG|\u00FF\u00D8\u00FF|GIF8[79]a", "a picture"),
            new Kind("\u007FELF|MZ.\0|\u00CA\u00FE\u00BA\u00BE|\u00CF\u00FA\u00ED\u00FE", "a program"));

    private ForeignFile() {}

    /**
     * What the file is, if it is not text and holds no boards. {@code head} has a character for each of its first bytes,
     * once it is unpacked.
     *
     * @throws CorruptFileException if it is not text, but may hold boards
     */
    static Optional<String> check(String head) throws CorruptFileException {
        Optional<String> unread = find(MAY_HOLD_BOARDS, head);
        if (unread.isPresent()) {
            throw new CorruptFileException(unread.get());
        }
        return find(HOLD_NO_BOARDS, head).map(kind -> kind + ", not text");
    }

    private static Optional<String> find(List<Kind> kinds, String head) {
        return kinds.stream()
                .filter(kind -> kind.signature().matcher(head).lookingAt())
                .map(kind -> "this is " + kind.description())
                .findFirst();
    }
}
