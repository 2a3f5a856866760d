package ricochet.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Objects;
import ricochet.support.Failure;

/** Standard output that ends the command when it can't be written, where {@code System.out} would carry on. */
final class StandardOutput extends OutputStream {
    private final OutputStream out = new FileOutputStream(FileDescriptor.out);

    /** The reader, such as {@code head}, has all that it wants. This is no failure. */
    static final class Closed extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            throw isBrokenPipe(e) ? new Closed() : Failure.failed("can't write the output", e);
        }
    }

    /** Java gives only the system's message, which is in the user's language. So this breaks a pipe, and compares. */
    private static boolean isBrokenPipe(IOException fault) {
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
            return false;
        } catch (IOException brokenPipe) {
            return Objects.equals(brokenPipe.getMessage(), fault.getMessage());
        }
    }
}
