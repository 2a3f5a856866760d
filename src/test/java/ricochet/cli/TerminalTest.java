package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalTest {
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @Test
    void theEscapeCodesOfAWarningAreSpelledOut() {
        terminal(false).warn("a\u001b[2J", List.of("b\r\u009b\u202e"));

        assertThat(err.toString(StandardCharsets.UTF_8)).isEqualTo("warning: a\\u001b[2J\nb\\r\\u009b\\u202e\n");
    }

    @Test
    void onAScreenAnErrorFirstErasesSparksProgressBar() {
        terminal(true).error("no");

        assertThat(err.toString(StandardCharsets.UTF_8)).isEqualTo("\r\u001b[Kerror: no\n");
    }

    @ParameterizedTest
    @CsvSource({"true, true, true", "true, false, false", "false, true, false"})
    void sparkShowsItsProgressOnlyOnAScreenAndWithoutQuiet(boolean screen, boolean wanted, boolean shown)
            throws IOException {
        OwnSpark spark = new OwnSpark("test", 1, wanted, terminal(screen));

        assertThat(spark.conf.getBoolean("spark.ui.showConsoleProgress", !shown))
                .isEqualTo(shown);
    }

    private Terminal terminal(boolean screen) {
        return new Terminal(OutputStream.nullOutputStream(), err, new Terminal.Screens(screen, screen, false));
    }
}
