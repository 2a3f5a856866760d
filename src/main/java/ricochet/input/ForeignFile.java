package ricochet.input;

import java.io.IOException;
import java.util.Optional;

/** Recognizes files that people pass by mistake, so that each is one clear reject and not thousands of odd ones. */
final class ForeignFile {
    private static final int TAR_MAGIC_AT = 257;

    private ForeignFile() {}

    static Optional<String> describe(Window window) throws IOException {
        if (window.startsWith('P', 'A', 'R', '1')) {
            return Optional.of("this is a Parquet file; boards in tables are solved with the SQL functions");
        }
        if (window.startsWith('P', 'K', 3, 4) || window.startsWith('P', 'K', 5, 6)) {
            return Optional.of("this is a zip archive (or a spreadsheet); unpack it first");
        }
        if (window.startsWith(0xFD, '7', 'z', 'X', 'Z') || window.startsWith('7', 'z', 0xBC, 0xAF)) {
            return Optional.of("this is an xz or 7z archive; unpack it first, or use .gz, .bz2 or .zst");
        }
        if (isTar(window)) {
            return Optional.of("this is a tar archive; unpack it first");
        }
        if (window.startsWith(0xFF, 0xFE, 0, 0) || window.startsWith(0, 0, 0xFE, 0xFF)) {
            return Optional.of("this is UTF-32 text; save it as UTF-8");
        }
        if (isWideAscii(window, 0, 1) || isWideAscii(window, 1, 0)) {
            return Optional.of("this looks like UTF-16 without a byte-order mark; save it as UTF-8");
        }
        return Optional.empty();
    }

    private static boolean isTar(Window window) throws IOException {
        String magic = "ustar";
        for (int i = 0; i < magic.length(); i++) {
            if (window.peek(TAR_MAGIC_AT + i) != magic.charAt(i)) {
                return false;
            }
        }
        return window.peek(TAR_MAGIC_AT - 1) == 0; // In text, "mustard" may stand there.
    }

    private static boolean isWideAscii(Window window, int character, int zero) throws IOException {
        for (int i = 0; i < 6; i += 2) {
            if (window.peek(i + character) <= 0 || window.peek(i + zero) != 0) {
                return false;
            }
        }
        return true;
    }
}
