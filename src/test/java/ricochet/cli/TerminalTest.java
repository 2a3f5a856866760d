package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalTest {
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private int second;

    @Test
    void aPipeGetsAPlainLineNowAndThen() {
        runTenSeconds(terminal(false));

        assertThat(shown()).isEqualTo("Solving: 40%, 4 s\nSolving: 90%, 9 s\n");
    }

    @Test
    void progressWaitsForTheWorkAndNeverSaysZeroPercent() {
        Terminal terminal = terminal(false);
        for (second = 8; second <= 12; second++) {
            terminal.progress("Solving", 0, null);
        }

        assertThat(shown()).isEqualTo("Solving: 12 s\n");
    }

    @Test
    void aScreenGetsABarThatIsWipedAtTheEnd() {
        runTenSeconds(terminal(true));

        assertThat(shown())
                .contains("\rSolving " + "█".repeat(15) + "░".repeat(15) + " 50%, 5 s")
                .matches("[^\n]*\r +\r");
    }

    @ParameterizedTest
    @CsvSource({"119, 119 s", "120, 2 min", "7199, 119 min", "93900, 26 h 5 min"})
    void theTimeLeftIsGivenRoughly(int seconds, String words) {
        Terminal terminal = terminal(false);
        terminal.progress("Counting", 0, null);
        second = 5;

        terminal.progress("Counting", 0.01, Duration.ofSeconds(seconds));

        assertThat(shown()).isEqualTo("Counting: 1%, 5 s, about " + words + " left\n");
    }

    @Test
    void quietHidesProgressButNotWarningsWhoseEscapeCodesAreSpelledOut() {
        Terminal terminal = terminal(true);
        terminal.hideProgress();
        runTenSeconds(terminal);

        terminal.warn("a\u001b[2J", List.of("b\r\u009b\u202e"));

        assertThat(shown()).isEqualTo("warning: a\\u001b[2J\nb\\r\\u009b\\u202e\n");
    }

    private Terminal terminal(boolean screen) {
        return new Terminal(
                OutputStream.nullOutputStream(),
                err,
                new Terminal.Screens(screen, screen, false),
                () -> TimeUnit.SECONDS.toNanos(second));
    }

    private void runTenSeconds(Terminal terminal) {
        for (second = 0; second < 10; second++) {
            terminal.progress("Solving", second / 10.0, null);
        }
        terminal.endProgress();
    }

    private String shown() {
        return err.toString(StandardCharsets.UTF_8);
    }
}
