package ricochet.read.decode;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/**
 * A file's text, whatever its compression and encoding.
 *
 * @param verbatim whether these are the stored bytes, so that a reader can start at any of them
 * @param foreign what the file is instead, if it is no text
 */
public record FileText(InputStream utf8, boolean verbatim, Optional<String> foreign) {
    private static final int HEAD_BYTES = 4096;

    public static FileText of(String fileName, InputStream stored, Encoding encoding) throws IOException {
        PushbackInputStream in = new PushbackInputStream(stored, HEAD_BYTES);
        String head = head(in);
        Optional<Compression> compression = Compression.of(fileName, head);
        if (compression.isPresent()) {
            in = new PushbackInputStream(compression.get().open(in), HEAD_BYTES);
            head = head(in);
        }
        Optional<String> foreign = ForeignFile.bySignature(head);
        Charset charset = byMark(head).orElse(encoding.charset());
        if (!charset.equals(StandardCharsets.UTF_8)) {
            return new FileText(toUtf8(in, charset), false, foreign);
        }
        return new FileText(in, compression.isEmpty(), foreign.isPresent() ? foreign : ForeignFile.byControls(head));
    }

    /** A character for each of the first bytes, which stay in the stream. */
    private static String head(PushbackInputStream in) throws IOException {
        byte[] head = in.readNBytes(HEAD_BYTES);
        in.unread(head);
        return new String(head, StandardCharsets.ISO_8859_1);
    }

    private static Optional<Charset> byMark(String head) {
        if (head.startsWith("\u00FF\u00FE\0\0") || head.startsWith("\0\0\u00FE\u00FF")) {
            return Optional.of(Charset.forName("UTF-32"));
        }
        if (head.startsWith("\u00FF\u00FE") || head.startsWith("\u00FE\u00FF")) {
            return Optional.of(StandardCharsets.UTF_16);
        }
        return head.startsWith("\u00EF\u00BB\u00BF") ? Optional.of(StandardCharsets.UTF_8) : Optional.empty();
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
