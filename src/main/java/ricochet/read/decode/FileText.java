package ricochet.read.decode;

import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_32BE;
import static org.apache.commons.io.ByteOrderMark.UTF_32LE;
import static org.apache.commons.io.ByteOrderMark.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/**
 * A file's text, whatever its compression and encoding.
 *
 * @param verbatim whether these are the stored bytes, so that a reader can start at any of them
 * @param foreign what the file is instead, if it is no text
 */
public record FileText(ByteWindow utf8, boolean verbatim, Optional<String> foreign) {
    private static final int HEAD_BYTES = 512;

    public static FileText of(String fileName, InputStream stored, Encoding encoding) throws IOException {
        ByteWindow bytes = new ByteWindow(stored);
        Optional<Compression> compression = Compression.of(fileName, bytes.lookAhead(HEAD_BYTES));
        if (compression.isPresent()) {
            bytes = new ByteWindow(compression.get().open(bytes));
        }
        String head = bytes.lookAhead(HEAD_BYTES);
        Optional<String> foreign = ForeignFile.check(head);
        Charset charset = byMark(head).orElse(encoding.charset());
        return charset.equals(StandardCharsets.UTF_8)
                ? new FileText(bytes, compression.isEmpty(), foreign)
                : new FileText(new ByteWindow(toUtf8(bytes, charset)), false, foreign);
    }

    /** The charset is named without its byte order, so that its decoder takes the mark off. */
    private static Optional<Charset> byMark(String head) throws IOException {
        try (BOMInputStream in = BOMInputStream.builder()
                .setByteArray(head.getBytes(StandardCharsets.ISO_8859_1))
                .setByteOrderMarks(UTF_8, UTF_16LE, UTF_16BE, UTF_32LE, UTF_32BE)
                .get()) {
            return Optional.ofNullable(in.getBOMCharsetName())
                    .map(name -> Charset.forName(name.replaceAll("[LB]E$", "")));
        }
    }

    private static InputStream toUtf8(InputStream in, Charset charset) throws IOException {
        InputStream utf8 = ReaderInputStream.builder()
                .setReader(new InputStreamReader(in, charset.newDecoder()))
                .setCharset(StandardCharsets.UTF_8)
                .get();
        return new ProxyInputStream(utf8) {
            @Override
            protected void handleIOException(IOException e) throws IOException {
                throw e instanceof CharacterCodingException ? new IOException(Encoding.explainMismatch(charset)) : e;
            }
        };
    }
}
