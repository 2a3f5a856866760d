package ricochet.job.query;

import java.io.IOException;

/** Takes lines of text, without their line breaks. */
@FunctionalInterface
public interface LineSink {
    void accept(String line) throws IOException;
}
