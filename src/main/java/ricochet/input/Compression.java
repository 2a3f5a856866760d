package ricochet.input;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import ricochet.error.Failure;

/** The archives that can be read. A file's first bytes decide, since downloads often have the wrong name. */
enum Compression {
    GZIP(".gz"),
    BZIP2(".bz2"),
    ZSTD(".zst");

    private static final int BUFFER = 64 << 10;

    final String extension;

    Compression(String extension) {
        this.extension = extension;
    }

    static Optional<Compression> byName(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        return Arrays.stream(values()).filter(c -> name.endsWith(c.extension)).findFirst();
    }

    static Optional<Compression> byContent(Window window) throws IOException {
        if (window.startsWith(0x1F, 0x8B)) {
            return Optional.of(GZIP);
        }
        if (window.startsWith('B', 'Z', 'h') && Character.isDigit(window.peek(3))) {
            return Optional.of(BZIP2);
        }
        // The second is the skippable frame that pzstd starts with.
        boolean zstd = window.startsWith(0x28, 0xB5, 0x2F, 0xFD) || window.startsWith(0x50, 0x2A, 0x4D, 0x18);
        return zstd ? Optional.of(ZSTD) : Optional.empty();
    }

    /** Reads every member of an archive. The JDK's gzip stream would pass over a later one that is cut off. */
    InputStream open(InputStream raw) throws IOException {
        InputStream in = new BufferedInputStream(raw, BUFFER);
        InputStream decoded;
        try {
            decoded = switch (this) {
                case GZIP -> new GzipCompressorInputStream(in, true);
                case BZIP2 -> new BZip2CompressorInputStream(in, true);
                case ZSTD -> new ZstdInputStreamNoFinalizer(lastByteAlone(in));
            };
        } catch (IOException e) {
            throw damaged(Failure.explain(e));
        }
        return new FilterInputStream(decoded) {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                try {
                    return decoded.read(bytes, offset, length);
                } catch (IOException e) {
                    throw damaged(Failure.explain(e));
                }
            }
        };
    }

    /** The zstd stream notices a cut-off frame only if part of that frame came in a read of its own. */
    private static InputStream lastByteAlone(InputStream in) {
        return new PushbackInputStream(in) {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                int count = super.read(bytes, offset, length);
                if (count > 1) {
                    unread(bytes[offset + --count]);
                }
                return count;
            }
        };
    }

    IOException damaged(String cause) {
        return new IOException("the " + extension + " archive is cut off or damaged (" + cause + ")");
    }
}
