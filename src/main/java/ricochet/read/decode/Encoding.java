package ricochet.read.decode;

import java.io.Serializable;
import java.nio.charset.Charset;

/** The value of {@code --encoding}: a charset that can travel to the executors. */
public record Encoding(String name) implements Serializable {
    public static final Encoding UTF_8 = new Encoding("UTF-8");

    /** Ends the message for a NUL inside a record, which is most often half of a character of UTF-16. */
    public static final String IF_WIDE = "; if the file is not UTF-8, name its encoding, as in --encoding UTF-16LE";

    /** Takes any name that Java knows the charset by. */
    public Encoding {
        try {
            name = Charset.forName(name).name();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "expected a name such as UTF-8, windows-1252 or EUC-KR, not '" + name + "'");
        }
    }

    Charset charset() {
        return Charset.forName(name);
    }

    /** Explains bytes that are not valid in a charset. */
    public static String explainMismatch(Charset charset) {
        return "the text is not " + charset + "; save it as UTF-8, or name its encoding, as in --encoding windows-1252";
    }
}
