package ricochet.read.decode;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Recognizes files that people pass by mistake, so that each is one clear reject and not thousands of odd ones. */
final class ForeignFile {
    private static final String EXPORT = "; save its boards as JSON Lines, CSV or Parquet";
    private static final String UNPACK = "; unpack it first";

    private record Kind(Pattern signature, String description) {
        Kind(String signature, String description) {
            this(Pattern.compile(signature, Pattern.DOTALL), description);
        }
    }

    private static final List<Kind> KINDS = List.of(
            new Kind("PAR[1E]", "a Parquet file; give it uncompressed, with --input-format parquet"),
            new Kind("PK(\3\4|\5\6)", "a zip archive (or a spreadsheet)" + UNPACK),
            new Kind("7z\u00BC\u00AF|Rar!\u001A", "a 7z or RAR archive" + UNPACK),
            new Kind(".{256}\0ustar", "a tar archive" + UNPACK),
            new Kind("ORC[\0-\u001F]|Obj\1|ARROW1\0", "an ORC, Avro or Arrow file" + EXPORT),
            new Kind("SQLite format 3\0", "an SQLite database" + EXPORT),
            new Kind("\u0080[\2-\5]|\u0093NUMPY", "a Python pickle or NumPy file" + EXPORT),
            new Kind("\u00D0\u00CF\u0011\u00E0", "an Excel or Word file" + EXPORT),
            new Kind("%PDF-", "a PDF document" + EXPORT),
            new Kind("\u0089PNG|\u00FF\u00D8\u00FF|GIF8[79]a", "a picture" + EXPORT),
            new Kind("\u007FELF|MZ.\0|\u00CA\u00FE\u00BA\u00BE|\u00CF\u00FA\u00ED\u00FE", "a program, not text"));

    private static final Pattern WIDE_ASCII = Pattern.compile("([^\0]\0){3}|(\0[^\0]){3}");
    private static final Pattern RECORD = Pattern.compile("(?m)^(\u00EF\u00BB\u00BF)?[{\\[] ?\"[\\w.]");
    private static final int MIN_CONTROLS = 4;

    /** Text has next to no control characters, and random bytes have one in ten. */
    private static final int BYTES_PER_CONTROL = 50;

    private ForeignFile() {}

    /** Here and below, {@code head} has a character for each of the file's first bytes. */
    static Optional<String> bySignature(String head) {
        return KINDS.stream()
                .filter(kind -> kind.signature().matcher(head).lookingAt())
                .map(kind -> "this is " + kind.description())
                .findFirst();
    }

    /** Tells binary data from UTF-8 text by its control characters. A file with a record in it counts as damaged text. */
    static Optional<String> byControls(String head) {
        if (WIDE_ASCII.matcher(head).lookingAt()) {
            return Optional.of("this looks like UTF-16 without a byte-order mark; give --encoding "
                    + (head.charAt(0) == 0 ? "UTF-16BE" : "UTF-16LE"));
        }
        if (RECORD.matcher(head).find()) {
            return Optional.empty();
        }
        long controls = head.chars()
                .filter(c -> c < ' ' && "\t\n\r\f\u001B".indexOf(c) < 0)
                .count();
        return controls < Math.max(MIN_CONTROLS, head.length() / BYTES_PER_CONTROL)
                ? Optional.empty()
                : Optional.of("this is a binary file, not text" + EXPORT);
    }
}
