package ricochet.read.decode;

import java.io.IOException;

/** A file, or the rest of one, may hold records that can't be counted: it is a damaged archive, or of a kind that is not read. */
public final class CorruptFileException extends IOException {
    CorruptFileException(String message) {
        super(message);
    }
}
