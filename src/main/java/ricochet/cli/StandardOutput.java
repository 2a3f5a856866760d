package ricochet.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import ricochet.support.Failure;

/** Standard output that ends the command when it can't be written, where {@code System.out} would carry on. */
final class StandardOutput extends OutputStream {
    /** A stream would also throw if a pipe that does not block were merely full. A channel then writes nothing. */
    private final FileChannel out = new FileOutputStream(FileDescriptor.out).getChannel();

    /** The reader, such as {@code head}, has all that it wants. This is no failure. */
    static final class Closed extends RuntimeException {}

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        try {
            for (ByteBuffer rest = ByteBuffer.wrap(bytes, offset, length); rest.hasRemaining(); ) {
                out.write(rest);
            }
        } catch (IOException e) {
            // A pipe fails only when its reader has gone. A file fails when its disk is full.
            throw isPipe() ? new Closed() : Failure.failed("can't write the output", e);
        }
    }

    /** A file has a position, and a pipe has none. */
    private boolean isPipe() {
        try {
            out.position();
            return false;
        } catch (IOException noPosition) {
            return out.isOpen();
        }
    }
}
