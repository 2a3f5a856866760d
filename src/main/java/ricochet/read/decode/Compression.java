package ricochet.read.decode;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;
import ricochet.support.Failure;

/**
 * The archives that can be read. A file's first bytes decide, since downloads often have the wrong name; Hadoop's
 * formats have no signature, so for them the name does.
 */
public enum Compression {
    GZIP(".gz", "\u001F\u008B"),
    BZIP2(".bz2", "BZh[1-9]"),
    /** The second signature is the skippable frame that pzstd starts with. */
    ZSTD(".zst", "\\(\u00B5/\u00FD|P\\*M\u0018"),
    XZ(".xz", "\u00FD7zX"),
    LZ4_FRAMES(".lz4", "\u0004\"M\u0018"),
    HADOOP_LZ4(".lz4", null),
    HADOOP_SNAPPY(".snappy", null),
    DEFLATE(".deflate", null);

    private static final int BUFFER = 64 << 10;

    private static final int SHORTEST_HEADER = 4;

    /** The window of {@code zstd --long=31}; by default the library refuses one over 2^27 bytes. */
    private static final int ZSTD_WINDOW_BITS = 31;

    private final String extension;
    private final @Nullable Pattern signature;

    Compression(String extension, @Nullable String signature) {
        this.extension = extension;
        this.signature = signature == null ? null : Pattern.compile(signature);
    }

    /** A name in lower case, without an archive's extension. */
    public static String plainName(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        return isArchiveName(name) ? name.substring(0, name.lastIndexOf('.')) : name;
    }

    public static boolean isArchiveName(String fileName) {
        return Arrays.stream(values()).anyMatch(kind -> kind.matchesExtension(fileName));
    }

    /** A regular expression for the first bytes of any archive that has a signature. */
    static String signatures() {
        return Arrays.stream(values())
                .flatMap(kind -> Stream.ofNullable(kind.signature))
                .map(Pattern::pattern)
                .collect(Collectors.joining("|"));
    }

    /** {@code head} has a character for each of the file's first bytes. An empty file is no archive, whatever its name. */
    static Optional<Compression> of(String fileName, String head) {
        // A browser may unpack a file and keep its name.
        boolean unpacked = head.length() >= SHORTEST_HEADER && (head.startsWith("{\"") || head.startsWith("[\""));
        return Arrays.stream(values())
                .filter(kind -> !head.isEmpty())
                .filter(kind -> kind.signature == null
                        ? kind.matchesExtension(fileName) && !unpacked
                        : kind.signature.matcher(head).lookingAt()
                                || (kind.matchesExtension(fileName) && head.length() < SHORTEST_HEADER))
                .findFirst();
    }

    private boolean matchesExtension(String fileName) {
        return fileName.toLowerCase(Locale.ROOT).endsWith(extension);
    }

    /** Reads every member of an archive, and fails if any is cut off. */
    InputStream open(InputStream raw) throws IOException {
        InputStream decoded;
        try {
            decoded = decode(new BufferedInputStream(raw, BUFFER));
        } catch (IOException e) {
            throw damaged(e);
        }
        return new ProxyInputStream(decoded) {
            @Override
            protected void handleIOException(IOException e) throws IOException {
                throw damaged(e);
            }
        };
    }

    private InputStream decode(BufferedInputStream in) throws IOException {
        return switch (this) {
            case GZIP -> ConcatenatedStream.gzip(in);
            case BZIP2 -> new BZip2CompressorInputStream(in, true);
            case ZSTD -> new ZstdInputStreamNoFinalizer(lastByteAlone(in)).setLongMax(ZSTD_WINDOW_BITS);
            case XZ -> new XZCompressorInputStream(in, true);
            case LZ4_FRAMES -> lz4Frames(in);
            case HADOOP_LZ4 -> ConcatenatedStream.hadoopLz4(in);
            case HADOOP_SNAPPY -> ConcatenatedStream.hadoopSnappy(in);
            case DEFLATE -> ConcatenatedStream.deflate(in);
        };
    }

    /** The library takes a frame that is cut off just after a block's header for the end, and fails only if asked again. */
    private static InputStream lz4Frames(InputStream in) throws IOException {
        return new FramedLZ4CompressorInputStream(in, true) {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                int count = super.read(bytes, offset, length);
                return count < 0 ? super.read(bytes, offset, length) : count;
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

    private CorruptFileException damaged(IOException cause) {
        return new CorruptFileException(
                "the " + extension + " archive is cut off or damaged (" + Failure.explain(cause) + ")");
    }
}
