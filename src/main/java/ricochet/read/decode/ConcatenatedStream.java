package ricochet.read.decode;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.InflaterInputStream;
import net.jpountz.lz4.LZ4Exception;
import net.jpountz.lz4.LZ4Factory;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;
import org.xerial.snappy.Snappy;

/**
 * Joins the parts of an archive, each of which a library unpacks. The JDK's and Hadoop's own streams take a part that
 * is cut off for the end of the file, and so lose records in silence.
 */
final class ConcatenatedStream extends InputStream {
    private static final int MAX_BLOCK = 64 << 20;

    private interface Codec {
        /** Gives the number of bytes that it unpacked. */
        int unpack(byte[] packed, byte[] target, int offset) throws IOException;
    }

    private final InputStream archive;

    /** Gives the part that starts here, or null after the last. */
    private final IOSupplier<@Nullable InputStream> opener;

    private @Nullable InputStream member = InputStream.nullInputStream();

    private ConcatenatedStream(InputStream archive, IOSupplier<@Nullable InputStream> opener) {
        this.archive = archive;
        this.opener = opener;
    }

    /** Like the gzip tool, it passes over zeros after a member, which tapes and some uploaders pad with. */
    static InputStream gzip(BufferedInputStream in) {
        return new ConcatenatedStream(in, () -> {
            while (peek(in) == 0) {
                in.skipNBytes(1);
            }
            return peek(in) < 0 ? null : new Gzipped(in);
        });
    }

    static InputStream deflate(BufferedInputStream in) {
        return new ConcatenatedStream(in, () -> peek(in) < 0 ? null : new Deflated(in));
    }

    static InputStream hadoopLz4(BufferedInputStream in) {
        return hadoopBlocks(in, (packed, target, offset) -> {
            try {
                return LZ4Factory.safeInstance()
                        .safeDecompressor()
                        .decompress(packed, 0, packed.length, target, offset);
            } catch (LZ4Exception | IndexOutOfBoundsException e) {
                throw new IOException("a block is not LZ4");
            }
        });
    }

    static InputStream hadoopSnappy(BufferedInputStream in) {
        return hadoopBlocks(in, (packed, target, offset) -> {
            // The native code does not check the target's bounds.
            if (Integer.toUnsignedLong(Snappy.uncompressedLength(packed)) > target.length - offset) {
                throw new IOException("a block is longer than its header says");
            }
            return Snappy.uncompress(packed, 0, packed.length, target, offset);
        });
    }

    /** A block is its unpacked length, and then packed chunks that each follow their own length. */
    private static InputStream hadoopBlocks(BufferedInputStream in, Codec codec) {
        DataInputStream data = new DataInputStream(in);
        return new ConcatenatedStream(in, () -> {
            if (peek(in) < 0) {
                return null;
            }
            byte[] block = new byte[readLength(data)];
            for (int filled = 0; filled < block.length; ) {
                filled += codec.unpack(IOUtils.readFully(data, readLength(data)), block, filled);
            }
            return new ByteArrayInputStream(block);
        });
    }

    private static int readLength(DataInputStream in) throws IOException {
        int length = in.readInt();
        if (length < 0 || length > MAX_BLOCK) {
            throw new IOException("it is not in Hadoop's block format, or has a block over 64 MiB");
        }
        return length;
    }

    private static int peek(BufferedInputStream in) throws IOException {
        in.mark(1);
        int next = in.read();
        in.reset();
        return next;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        while (member != null) {
            int count = member.read(bytes, offset, length);
            if (count >= 0) {
                return count;
            }
            member.close();
            member = InputStream.nullInputStream();
            member = opener.get();
        }
        return -1;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return readNBytes(one, 0, 1) == 1 ? one[0] & 0xFF : -1;
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(member, archive);
    }

    /** One gzip member. If a read meets damage, it first gives what it has unpacked, which the library would drop. */
    private static final class Gzipped extends GzipCompressorInputStream {
        private @Nullable IOException damage;

        Gzipped(BufferedInputStream in) throws IOException {
            super(CloseShieldInputStream.wrap(in));
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            if (damage != null) {
                throw damage;
            }
            long before = getBytesRead();
            try {
                return super.read(bytes, offset, length);
            } catch (IOException e) {
                damage = e;
                return getBytesRead() > before ? (int) (getBytesRead() - before) : read(bytes, offset, length);
            }
        }
    }

    /** One zlib stream, which hands back the bytes that it read past its end. */
    private static final class Deflated extends InflaterInputStream {
        Deflated(BufferedInputStream in) {
            super(CloseShieldInputStream.wrap(in));
        }

        @Override
        protected void fill() throws IOException {
            in.mark(buf.length);
            super.fill();
        }

        @Override
        public void close() throws IOException {
            in.reset();
            in.skipNBytes(len - inf.getRemaining());
            super.close();
        }
    }
}
